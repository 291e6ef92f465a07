// SPDX-License-Identifier: MIT
// Stands in for PQClean's header: the calls that its Kyber makes, on the bus's accelerator.
#ifndef FIPS202_H
#define FIPS202_H

#include "host.h"
#include "sha3pl_obi.h"

#define SHAKE128_RATE 168
#define SHAKE256_RATE 136

typedef struct sha3pl_obi_sponge shake128ctx, shake256incctx;

#define sha3_256(out, in, length)                                                                  \
    sha3pl_obi_hash(ACCELERATOR, SHA3PL_OBI_SHA3_256, in, length, out, 32)
#define sha3_512(out, in, length)                                                                  \
    sha3pl_obi_hash(ACCELERATOR, SHA3PL_OBI_SHA3_512, in, length, out, 64)
#define shake256(out, out_len, in, length)                                                         \
    sha3pl_obi_hash(ACCELERATOR, SHA3PL_OBI_SHAKE256, in, length, out, out_len)

#define shake128_absorb(sponge, in, length)                                                        \
    (sha3pl_obi_init(sponge, ACCELERATOR, SHA3PL_OBI_SHAKE128),                                    \
     sha3pl_obi_absorb(sponge, in, length))
#define shake128_squeezeblocks(out, blocks, sponge)                                                \
    sha3pl_obi_squeeze(sponge, out, (blocks) * SHAKE128_RATE)
#define shake128_ctx_release(sponge) ((void)(sponge))

#define shake256_inc_init(sponge) sha3pl_obi_init(sponge, ACCELERATOR, SHA3PL_OBI_SHAKE256)
#define shake256_inc_absorb sha3pl_obi_absorb
#define shake256_inc_finalize(sponge) ((void)(sponge))
#define shake256_inc_squeeze(out, length, sponge) sha3pl_obi_squeeze(sponge, out, length)
#define shake256_inc_ctx_release(sponge) ((void)(sponge))

#endif
