// SPDX-License-Identifier: MIT
#ifndef SHA3PL_OQS_INSTALL_H
#define SHA3PL_OQS_INSTALL_H

#include "callbacks.h"

struct oqs_setters {
    void (*one_lane)(struct OQS_SHA3_callbacks *);
    void (*four_lanes)(struct OQS_SHA3_x4_callbacks *);
};

// Installs both tables, if there is an accelerator. Call it only while that liboqs is being loaded:
// later, a context made by its own code could reach ours.
void sha3pl_oqs_install(const struct oqs_setters *setters);

// For the report, in case no liboqs is ever installed into.
void sha3pl_oqs_explain(const char *why);

#endif
