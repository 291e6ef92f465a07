// SPDX-License-Identifier: MIT
// For the functions that a program reaches in place of liboqs's. The shared plugin exports them by
// liboqs's own names. In the archive each is named __wrap_NAME, for the linker's --wrap=NAME.
#ifndef SHA3PL_OQS_STAND_IN_H
#define SHA3PL_OQS_STAND_IN_H

#include "originals.h"

#ifdef SHA3PL_OQS_WRAP
#define PUBLIC(name, function) extern __typeof__(function) __wrap_##name ALIAS(function);
// wrapped.c's references are weak, and draw nothing out of liboqs's archive. This one does.
#define NEEDS(name)                                                                                \
    any_function __real_##name;                                                                    \
    __attribute__((used)) static any_function *const needs_##name = __real_##name;
#else
#define PUBLIC(name, function)                                                                     \
    __attribute__((visibility("default"))) extern __typeof__(function) name ALIAS(function);
#define NEEDS(name)
#endif
#define ALIAS(function) __attribute__((alias(#function)))
#define CALLER __builtin_return_address(0)

// For the pointers in an OQS_KEM or OQS_SIG. A liboqs that is static, or linked with
// -Bsymbolic-functions, puts its own functions there whatever the plugin defines. Any other has put
// the stand-ins there already. So only a member that holds the very original is replaced.
static inline void replace_member(any_function **members, int count, any_function *original,
                                  any_function *stand_in)
{
    for (int i = 0; original && i < count; i++) {
        if (members[i] == original) {
            members[i] = stand_in;
        }
    }
}

#endif
