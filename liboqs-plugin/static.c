// SPDX-License-Identifier: MIT
// The entry point of libsha3pl-oqs.a. Link with -Wl,-u,sha3pl_oqs_static, before liboqs.
#include "install.h"

void sha3pl_oqs_static(void);

// Ahead of the program's own constructors, which may use liboqs.
__attribute__((constructor(101))) void sha3pl_oqs_static(void)
{
    sha3pl_oqs_install(&(struct oqs_setters){OQS_SHA3_set_callbacks, OQS_SHA3_x4_set_callbacks});
}
