// SPDX-License-Identifier: MIT
#include "steps.h"

#include <inttypes.h>

const char *const kem_steps[STEPS] = {"keygen", "encaps", "decaps"};
const char *const signature_steps[STEPS] = {"keygen", "sign", "verify"};

void print_exchange(const struct row rows[STEPS])
{
    printf("{");
    for (size_t i = 0; i < STEPS; i++) {
        printf("\"%s_ns\": %" PRIu64 ", ", kem_steps[i], rows[i].ns / rows[i].operations);
    }
    printf("\"checksum\": \"%016" PRIx64 "\"}", rows[STEPS - 1].checksum);
}
