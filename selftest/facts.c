// SPDX-License-Identifier: MIT
#include "facts.h"

#include <sha3pl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "clock.h"
#include "report.h"

#define CPU "/sys/devices/system/cpu/"
#define TIMED_KEM SHA3PL_ML_KEM_768
#define ROUNDS 20

static const struct {
    const char *subject;
    const char *path;
} settings[] = {
    {"board", "/sys/firmware/devicetree/base/model"},
    {"cpu kHz", CPU "cpu0/cpufreq/scaling_cur_freq"},
    {"cpu max kHz", CPU "cpu0/cpufreq/cpuinfo_max_freq"},
    {"governor", CPU "cpu0/cpufreq/scaling_governor"},
    {"idle driver", CPU "cpuidle/current_driver"},
    {"poll_us", "/sys/module/sha3pl/parameters/poll_us"},
};

void show_board(void)
{
    for (size_t i = 0; i < sizeof(settings) / sizeof(settings[0]); i++) {
        FILE *file = fopen(settings[i].path, "re");
        char line[128];
        const char *value = file && fgets(line, sizeof(line), file) ? line : "unknown";

        report(FACT, settings[i].subject, "%.*s", (int)strcspn(value, "\n"), value);
        if (file) {
            fclose(file);
        }
    }
    report(FACT, "cpus", "%ld, with %lld MiB", sysconf(_SC_NPROCESSORS_ONLN),
           (long long)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) >> 20);
}

void show_engine_times(void)
{
    const struct sha3pl_kem_sizes size = *sha3pl_kem_sizes(TIMED_KEM);
    uint8_t public_key[SHA3PL_KEM_MAX_PUBLIC_KEY];
    uint8_t secret_key[SHA3PL_KEM_MAX_SECRET_KEY];
    uint8_t ciphertext[SHA3PL_KEM_MAX_CIPHERTEXT];
    uint8_t shared[SHA3PL_KEM_SHARED_SECRET];
    double ends[4] = {seconds_now()};
    int status = 0;

    sha3pl_set_offload(SHA3PL_OFFLOAD_ALWAYS);
    for (int i = 0; i < ROUNDS && status == 0; i++) {
        status =
            sha3pl_kem_keygen(TIMED_KEM, public_key, size.public_key, secret_key, size.secret_key);
    }
    ends[1] = seconds_now();
    for (int i = 0; i < ROUNDS && status == 0; i++) {
        status = sha3pl_kem_encaps(TIMED_KEM, public_key, size.public_key, ciphertext,
                                   size.ciphertext, shared, sizeof(shared));
    }
    ends[2] = seconds_now();
    for (int i = 0; i < ROUNDS && status == 0; i++) {
        status = sha3pl_kem_decaps(TIMED_KEM, secret_key, size.secret_key, ciphertext,
                                   size.ciphertext, shared, sizeof(shared));
    }
    ends[3] = seconds_now();
    if (status == 0) {
        report(FACT, sha3pl_kem_name(TIMED_KEM), "keygen %.1f us, encaps %.1f us, decaps %.1f us",
               (ends[1] - ends[0]) * 1e6 / ROUNDS, (ends[2] - ends[1]) * 1e6 / ROUNDS,
               (ends[3] - ends[2]) * 1e6 / ROUNDS);
    }
}
