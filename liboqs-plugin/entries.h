// SPDX-License-Identifier: MIT
// A function's entries in liboqs's tables of callbacks, from NAME_hash, NAME_init and so on.
#ifndef SHA3PL_OQS_ENTRIES_H
#define SHA3PL_OQS_ENTRIES_H

#define ENTRIES(name)                                                                              \
    .SHA3_##name = name##_hash, .SHA3_##name##_inc_init = name##_init,                             \
    .SHA3_##name##_inc_absorb = name##_absorb, .SHA3_##name##_inc_finalize = name##_finalize,      \
    .SHA3_##name##_inc_ctx_release = name##_release, .SHA3_##name##_inc_ctx_reset = name##_reset,  \
    .SHA3_##name##_inc_ctx_clone = name##_clone
#define SHAKE_ENTRIES(name) ENTRIES(name), .SHA3_##name##_inc_squeeze = name##_squeeze

#endif
