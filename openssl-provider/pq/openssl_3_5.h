// SPDX-License-Identifier: MIT
// The parts of OpenSSL's interface that are newer than the oldest headers which the module builds
// with. OpenSSL never changes a function's number or a parameter's name.
#ifndef SHA3PL_PROVIDER_OPENSSL_3_5_H
#define SHA3PL_PROVIDER_OPENSSL_3_5_H

#include <openssl/core_dispatch.h>
#include <openssl/core_names.h>
#include <openssl/params.h>

enum {
    SIGN_MESSAGE_INIT = 27,
    SIGN_MESSAGE_UPDATE = 28,
    SIGN_MESSAGE_FINAL = 29,
    VERIFY_MESSAGE_INIT = 30,
    VERIFY_MESSAGE_UPDATE = 31,
    VERIFY_MESSAGE_FINAL = 32,
};

#define PARAM_SEED "seed"
#define PARAM_SECURITY_CATEGORY "security-category"
#define PARAM_IKME "ikme"
#define PARAM_CONTEXT "context-string"
#define PARAM_DETERMINISTIC "deterministic"
#define PARAM_ENCODING "message-encoding"
#define PARAM_MU "mu"
#define PARAM_SIGNATURE "signature"
#define PARAM_TEST_ENTROPY "test-entropy"

#endif
