// SPDX-License-Identifier: MIT
// liboqs's algorithms, by one program that is run on stock liboqs and with the plugin.
#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "count.h"
#include "libraries.h"
#include "poll_us.h"
#include "results.h"
#include "steps.h"
#include "suites.h"

enum contender { STOCK, PLUGIN, NO_POLL, UNPREDICTED, HASHING, AWS_LC };

static const char *const contender_names[] = {"stock",       "plugin",  "no-poll",
                                              "unpredicted", "hashing", "aws-lc"};

struct algorithm {
    const char *name;
    const char *const *steps;
    size_t step_count;
    unsigned int percent_of_keys; // with one key at least
    enum contender last_contender;
};

// The slower an algorithm, the less of it runs. Signing with SPHINCS+'s small forms takes
// billions of instructions.
static const struct algorithm algorithms[] = {
    {"ML-KEM-512", kem_steps, STEPS, 50, AWS_LC},
    {"ML-KEM-768", kem_steps, STEPS, 100, AWS_LC},
    {"ML-KEM-1024", kem_steps, STEPS, 50, AWS_LC},
    {"Kyber512", kem_steps, STEPS, 50, HASHING},
    {"Kyber768", kem_steps, STEPS, 50, HASHING},
    {"Kyber1024", kem_steps, STEPS, 50, HASHING},
    {"ML-DSA-44", signature_steps, STEPS, 10, AWS_LC},
    {"ML-DSA-65", signature_steps, STEPS, 200, AWS_LC},
    {"ML-DSA-87", signature_steps, STEPS, 10, AWS_LC},
    {"FrodoKEM-640-SHAKE", kem_steps, STEPS, 3, UNPREDICTED},
    {"FrodoKEM-976-SHAKE", kem_steps, STEPS, 0, NO_POLL},
    {"FrodoKEM-1344-SHAKE", kem_steps, STEPS, 0, NO_POLL},
    {"Falcon-512", signature_steps, STEPS, 4, NO_POLL},
    {"Falcon-1024", signature_steps, STEPS, 3, NO_POLL},
    {"Falcon-padded-512", signature_steps, STEPS, 4, NO_POLL},
    {"Falcon-padded-1024", signature_steps, STEPS, 3, NO_POLL},
    {"SPHINCS+-SHAKE-128f-simple", signature_steps, STEPS, 0, NO_POLL},
    {"SPHINCS+-SHAKE-192f-simple", signature_steps, STEPS, 0, PLUGIN},
    {"SPHINCS+-SHAKE-256f-simple", signature_steps, STEPS, 0, PLUGIN},
    {"SPHINCS+-SHAKE-128s-simple", signature_steps, 1, 0, PLUGIN},
    {"SPHINCS+-SHAKE-192s-simple", signature_steps, 1, 0, PLUGIN},
    {"SPHINCS+-SHAKE-256s-simple", signature_steps, 1, 0, PLUGIN},
};

static void run_as(enum contender contender, const char *const *argv,
                   const struct settings *settings)
{
    if (contender == AWS_LC && !settings->aws_lc) {
        return;
    }
    if (contender == STOCK || contender == AWS_LC) {
        libraries_choose(settings->stock_liboqs);
    } else if (contender != UNPREDICTED) {
        libraries_choose_plugin();
    }
    if (contender == AWS_LC) {
        setenv("LD_PRELOAD", settings->aws_lc, 1);
    } else if (contender == HASHING) {
        setenv("SHA3PL_PQ", "hashing", 1);
    }

    if (contender != NO_POLL) {
        results_add_from(argv, settings->patterns);
    } else if (poll_us_turn_off()) {
        results_add_from(argv, settings->patterns);
        poll_us_restore();
    } else {
        warn("cannot set poll_us, so a no-poll row is left out");
    }
    libraries_choose_default();
    unsetenv("SHA3PL_PQ");
}

static void measure(const struct algorithm *algorithm, enum contender contender,
                    const struct settings *settings)
{
    const char *name = contender_names[contender];
    unsigned int keys = settings->keys * algorithm->percent_of_keys / 100;
    size_t steps_needed = 0;
    char keys_text[16];
    char steps_text[24];

    for (size_t i = 0; i < algorithm->step_count; i++) {
        struct row row = row_named("pq/%s/%s/%s", algorithm->name, algorithm->steps[i], name);

        steps_needed = row_is_selected(&row, settings->patterns) ? i + 1 : steps_needed;
    }
    if (steps_needed == 0) {
        return;
    }
    snprintf(keys_text, sizeof(keys_text), "%u", keys ? keys : 1);
    snprintf(steps_text, sizeof(steps_text), "%zu", steps_needed);
    const char *argv[] = {"sha3pl-bench-pq", name, algorithm->name, keys_text, steps_text, NULL};
    run_as(contender, argv, settings);
}

static void measure_rate(enum contender contender, const char *name,
                         const struct settings *settings)
{
    const struct row row = row_named("rate/ML-KEM-768/%s", name);
    char keys[16];
    const char *argv[] = {"sha3pl-bench-pq", name, "rate", keys, NULL};

    snprintf(keys, sizeof(keys), "%u", settings->keys);
    if (row_is_selected(&row, settings->patterns)) {
        run_as(contender, argv, settings);
    }
}

void suite_pq(const struct settings *settings)
{
    for (size_t i = 0; i < COUNT(algorithms); i++) {
        for (enum contender each = STOCK; each <= algorithms[i].last_contender; each++) {
            measure(&algorithms[i], each, settings);
        }
    }
    measure_rate(STOCK, contender_names[STOCK], settings);
    measure_rate(AWS_LC, contender_names[AWS_LC], settings);
    measure_rate(PLUGIN, contender_names[PLUGIN], settings);
    measure_rate(STOCK, "batched", settings);
    for (enum contender each = STOCK; each <= PLUGIN; each++) {
        const char *argv[] = {"sha3pl-bench-pq", contender_names[each], "memory", NULL};
        struct row row = row_named("memory/thread/%s", contender_names[each]);

        if (row_is_selected(&row, settings->patterns)) {
            run_as(each, argv, settings);
        }
    }
}

static bool find_kem_rows(enum contender contender, struct row rows[STEPS])
{
    for (size_t i = 0; i < STEPS; i++) {
        rows[i] = row_named("pq/ML-KEM-768/%s/%s", kem_steps[i], contender_names[contender]);
        const struct row *found = results_find(rows[i].name);

        if (!found) {
            return false;
        }
        rows[i] = *found;
    }
    return true;
}

void print_kem_summary(void)
{
    struct row plugin[STEPS];
    struct row stock[STEPS];

    if (find_kem_rows(PLUGIN, plugin) && find_kem_rows(STOCK, stock)) {
        printf(",\n  \"kem\": {\"algorithm\": \"ML-KEM-768\", \"keys\": %" PRIu64
               ",\n    \"plugin\": ",
               plugin->operations);
        print_exchange(plugin);
        printf(",\n    \"stock\": ");
        print_exchange(stock);
        printf("}");
    }
}
