// SPDX-License-Identifier: MIT
// The signature schemes' names, lengths and parameters.
#ifndef SHA3PL_SIG_SCHEMES_H
#define SHA3PL_SIG_SCHEMES_H

#include "pq/engine.h"

#define SIG_FIRST SHA3PL_ML_DSA_44
#define SIG_SCHEMES (SHA3PL_SPHINCS_SHAKE_256F - SIG_FIRST + 1)

// The largest n of any SLH-DSA set, and the most trees that one has side by side.
#define SLH_MAX_N 32
#define SLH_MAX_TREES 35

// A row of FIPS 205's table 2, and the programmer's guide's t and b.
struct slh_parameters {
    uint8_t n;
    uint8_t layers;
    uint8_t xmss_height;
    uint8_t fors_height;
    uint8_t fors_trees;
    uint8_t tree_job_height;
    uint8_t fors_job_height;
};

struct sig_scheme {
    const char *name;
    struct sha3pl_sig_sizes sizes;
    // The driver's number. SPHINCS+ uses SLH-DSA's jobs.
    uint8_t in_engine;
    struct slh_parameters slh;
};

extern const struct sig_scheme sha3pl_sig_schemes[SIG_SCHEMES];

static inline bool is_sig(enum sha3pl_sig sig)
{
    return sig >= SIG_FIRST && sig < SIG_FIRST + SIG_SCHEMES;
}

static inline const struct sig_scheme *sig_scheme(enum sha3pl_sig sig)
{
    return &sha3pl_sig_schemes[sig - SIG_FIRST];
}

static inline bool is_ml_dsa(enum sha3pl_sig sig)
{
    return sig <= SHA3PL_ML_DSA_87;
}

static inline bool is_sphincs(enum sha3pl_sig sig)
{
    return sig >= SHA3PL_SPHINCS_SHAKE_128S;
}

static inline size_t sig_seed_len(const struct sha3pl_sig_request *request)
{
    const struct sha3pl_sig_sizes *sizes = &sig_scheme(request->sig)->sizes;

    if (request->step == SHA3PL_SIG_KEYGEN) {
        return sizes->keygen_seed;
    }
    return request->step == SHA3PL_SIG_SIGN ? sizes->sign_seed : 0;
}

#endif
