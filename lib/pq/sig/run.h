// SPDX-License-Identifier: MIT
// One whole signature operation, of any scheme. The library's calls and the plugin build on this.
#ifndef SHA3PL_SIG_RUN_H
#define SHA3PL_SIG_RUN_H

#include "ml_dsa.h"
#include "slh_dsa.h"

// The request is valid, and has its seed. The lengths of its keys, seed and signature are not read,
// and its status is not set. A failure leaves the outputs alone, except for -EFAULT.
static inline int sig_run(const struct sha3pl_sig_request *request)
{
    if (is_ml_dsa(request->sig)) {
        return sha3pl_dsa_run(request);
    }
    if (request->step == SHA3PL_SIG_KEYGEN) {
        return sha3pl_slh_keygen(request);
    }
    return request->step == SHA3PL_SIG_VERIFY ? sha3pl_slh_verify(request)
                                              : sha3pl_slh_sign(request);
}

#endif
