// SPDX-License-Identifier: MIT
// ML-KEM's encapsulation and decapsulation.
#ifndef SHA3PL_PROVIDER_KEM_H
#define SHA3PL_PROVIDER_KEM_H

#include "key.h"

void *kem_new(struct software *software);
OSSL_FUNC_kem_freectx_fn kem_free;
OSSL_FUNC_kem_dupctx_fn kem_duplicate;
OSSL_FUNC_kem_set_ctx_params_fn kem_set_params;
OSSL_FUNC_kem_encapsulate_init_fn kem_begin_encapsulating;
OSSL_FUNC_kem_encapsulate_fn kem_encapsulate;
OSSL_FUNC_kem_decapsulate_init_fn kem_begin_decapsulating;
OSSL_FUNC_kem_decapsulate_fn kem_decapsulate;

#endif
