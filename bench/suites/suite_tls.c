// SPDX-License-Identifier: MIT
// OpenSSL's post-quantum operations and TLS handshakes, with the provider and without.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "count.h"
#include "libraries.h"
#include "results.h"
#include "steps.h"
#include "suites.h"

// An algorithm and its steps, or a group and a certificate.
static const struct work {
    const char *name;
    const char *certificate;
    const char *const *steps;
    unsigned int percent_of_keys; // with one at least
} works[] = {
    {"ML-KEM-768", NULL, kem_steps, 50},
    {"ML-DSA-65", NULL, signature_steps, 100},
    {"SLH-DSA-SHAKE-128f", NULL, signature_steps, 0},
    {"X25519MLKEM768", "ML-DSA-65", NULL, 100},
    {"X25519MLKEM768", "ECDSA", NULL, 20},
    {"X25519", "ECDSA", NULL, 20},
};

static bool is_selected(const struct work *work, const char *contender, char *const *patterns)
{
    bool found = false;

    for (size_t step = 0; step < STEPS; step++) {
        const struct row row =
            work->certificate
                ? row_named("tls/%s/%s/%s", work->name, work->certificate, contender)
                : row_named("pkey/%s/%s/%s", work->name, work->steps[step], contender);

        found |= row_is_selected(&row, patterns);
    }
    return found;
}

static void measure(const struct work *work, bool with_provider, const struct settings *settings)
{
    const char *contender = with_provider ? "provider" : "openssl";
    const unsigned int count = settings->keys * work->percent_of_keys / 100;
    char text[16];
    const char *argv[] = {"sha3pl-bench-tls", contender, text, work->name, work->certificate, NULL};

    if (!is_selected(work, contender, settings->patterns)) {
        return;
    }
    snprintf(text, sizeof(text), "%u", count ? count : 1);
    // Without that folder, the system's own OpenSSL may be new enough.
    if (access(settings->later_openssl, X_OK) == 0) {
        libraries_choose(settings->later_openssl);
    }
    setenv("OPENSSL_CONF", with_provider ? PROVIDER_CONFIGURATION : NO_CONFIGURATION, 1);
    results_add_from(argv, settings->patterns);
    setenv("OPENSSL_CONF", NO_CONFIGURATION, 1);
    libraries_choose_default();
}

void suite_tls(const struct settings *settings)
{
    for (const struct work *work = works; work < works + COUNT(works); work++) {
        measure(work, true, settings);
        measure(work, false, settings);
    }
}
