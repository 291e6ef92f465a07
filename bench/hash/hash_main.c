// SPDX-License-Identifier: MIT
// sha3pl-bench-hash [PATTERN...]: sha3pl-bench's suites that hash from memory. Prints a row a line.
#include <stdlib.h>
#include <unistd.h>

#include "allocate.h"
#include "behind_signing.h"
#include "count.h"
#include "evp.h"
#include "hasher.h"
#include "latency.h"
#include "random.h"
#include "row.h"

enum { KIB = 1 << 10, MIB = 1 << 20, DIGEST_SIZE = 32 };
// A timer tick would swamp a short run, so such a run is repeated and the fastest round is kept.
enum { SHORT_RUN_BYTES = 64 * KIB, ROUNDS = 3 };
// Enough to touch every page of any contender's buffers.
enum { WARM_UP_BYTES = 256 * KIB };
enum { SWEEP_BYTES_A_ROUND = 4 * KIB, SWEEP_MOST_MESSAGES = 8, NULL_CALLS = 10000 };

// Cost steps at each multiple of the rate, 136, so the sizes lie on both sides of the early ones.
static const size_t sweep_sizes[] = {
    16,   32,   64,   100,  135,  136,   200,   271,    272,     407,     408,
    543,  544,  679,  680,  815,  816,   952,   1088,   1224,    1360,    1496,
    1768, 2048, 3072, 4096, 8192, 16384, 65536, 262144, 1048576, 4194304, 16777216,
};

struct work {
    enum sha3pl_function function;
    size_t messages;
    size_t in_size;
    size_t out_size;
    struct evp_use evp; // If it names a digest, the contenders are evp_open's.
};

static char *const *patterns;

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static struct row fastest_round(struct row row, struct hasher *hasher,
                                const struct sha3pl_request *requests, size_t count)
{
    const int rounds = row.bytes * count <= SHORT_RUN_BYTES ? ROUNDS : 1;
    struct sha3pl_request warm_up = requests[0];
    struct row fastest = row;

    warm_up.in_len = smaller(warm_up.in_len, WARM_UP_BYTES);
    warm_up.out_len = smaller(warm_up.out_len, SHORT_RUN_BYTES);
    hasher->hash(hasher, &warm_up, 1);
    for (int round = 1; round <= rounds; round++) {
        snprintf(row.region, sizeof(row.region), "%.80s#%d", row.name, round);
        explicit_bzero(requests->out, count * requests->out_len);
        row_start(&row);
        hasher->hash(hasher, requests, count);
        row_stop(&row);
        if (round == 1 || row.ns < fastest.ns) {
            fastest = row;
            row_add_output(&fastest, requests->out, count * requests->out_len);
        }
    }
    return fastest;
}

static void compare(const char *suite, struct work work, const char *const *names, size_t count)
{
    const size_t bytes = work.out_size == MIB ? work.out_size : work.in_size;
    struct sha3pl_request *requests = allocate(work.messages * sizeof(*requests));
    uint8_t *in = NULL;
    uint8_t *out = NULL;

    for (size_t i = 0; i < count; i++) {
        struct row row = row_named("%s/%zu/%s", suite, bytes, names[i]);

        if (!row_is_selected(&row, patterns)) {
            continue;
        }
        if (!in) {
            in = allocate(work.messages * work.in_size);
            out = allocate(work.messages * work.out_size);
            random_restart(bytes);
            random_fill(in, work.messages * work.in_size);
        }
        for (size_t j = 0; j < work.messages; j++) {
            requests[j] =
                (struct sha3pl_request){work.function, in + (j * work.in_size), work.in_size,
                                        out + (j * work.out_size), work.out_size};
        }
        row.operations = work.messages;
        row.bytes = bytes;
        struct hasher hasher =
            work.evp.digest ? evp_open(names[i], work.evp) : hasher_open(names[i], work.function);
        row = fastest_round(row, &hasher, requests, work.messages);
        hasher.close(&hasher);
        row_print_line(&row);
    }
    free(in);
    free(out);
    free(requests);
}

static struct work messages_of(enum sha3pl_function function, size_t size)
{
    return (struct work){
        .function = function,
        .messages = smaller(1 + (SWEEP_BYTES_A_ROUND / (size ? size : 1)), SWEEP_MOST_MESSAGES),
        .in_size = size,
        .out_size = function == SHA3PL_SHAKE128 ? DIGEST_SIZE : sha3pl_digest_size(function),
    };
}

struct evp_suite {
    const char *name;
    enum sha3pl_function function;
    size_t rate;
    struct evp_use use;
};

static void compare_evp(const struct evp_suite *suite, size_t size)
{
    static const char *const contenders[] = {"provider", "openssl"};
    struct work work = messages_of(suite->function, size);

    work.evp = suite->use;
    compare(suite->name, work, contenders, COUNT(contenders));
}

// The provider, on both sides of each early block, and past each of its two buffers.
static void sweep_evp(void)
{
    static const struct evp_suite suites[] = {
        {"evp/sha3-256", SHA3PL_SHA3_256, 136, {.digest = "SHA3-256"}},
        {"evp/sha3-512", SHA3PL_SHA3_512, 72, {.digest = "SHA3-512"}},
        {"evp/shake128", SHA3PL_SHAKE128, 168, {.digest = "SHAKE128"}},
        {"evp/hmac", SHA3PL_SHA3_256, 136, {.digest = "SHA3-256", .is_hmac = true}},
        {"evp/by-64", SHA3PL_SHA3_256, 136, {.digest = "SHA3-256", .piece = 64}},
        {"evp/by-8192", SHA3PL_SHA3_256, 0, {.digest = "SHA3-256", .piece = 8192}},
    };
    static const size_t sizes[] = {0, 1, 2 * KIB, (2 * KIB) + 1, 4 * KIB, 40 * KIB, 64 * KIB, MIB};
    enum { EARLY_BLOCKS = 8 };

    for (const struct evp_suite *suite = suites; suite < suites + COUNT(suites); suite++) {
        for (size_t blocks = 1; suite->rate && blocks <= EARLY_BLOCKS; blocks++) {
            compare_evp(suite, (blocks * suite->rate) - 1);
            compare_evp(suite, blocks * suite->rate);
        }
        for (size_t i = 0; i < COUNT(sizes); i++) {
            if (!suite->use.piece || sizes[i] > suite->use.piece) {
                compare_evp(suite, sizes[i]);
            }
        }
    }
}

// What a user who is free to choose the function would otherwise run.
static void sweep_sha256(void)
{
    static const size_t sizes[] = {64, 4 * KIB, 64 * KIB, MIB};

    for (size_t i = 0; i < COUNT(sizes); i++) {
        struct work work = messages_of(SHA3PL_SHA3_256, sizes[i]);

        work.evp.digest = "SHA256";
        compare("sha256", work, (const char *[]){"openssl"}, 1);
    }
}

// The estimate's weight for kernel code is compared with this call's published time.
static void time_null_call(struct row *row)
{
    row->operations = NULL_CALLS;
    getppid();
    row_start(row);
    for (int i = 0; i < NULL_CALLS; i++) {
        getppid();
    }
    row_stop(row);
}

int main(int argc, char **argv)
{
    static const char *const routes[] = {"auto",  "always", "software", "ahash",
                                         "shash", "xof",    "openssl",  "kernel"};
    static const char *const shakes[] = {"auto", "xof", "software", "openssl"};
    static const char *const batches[] = {"batched", "always", "software", "openssl", "kernel"};
    struct row latency = row_named("latency/behind-bulk/always");
    struct row null_call = row_named("syscall/null/getppid");

    patterns = argv + (argc > 0);
    compare("shake", (struct work){SHA3PL_SHAKE128, 1, 32, MIB, {0}}, shakes, COUNT(shakes));
    compare("batch", (struct work){SHA3PL_SHA3_256, 1000, 64, DIGEST_SIZE, {0}}, batches,
            COUNT(batches));
    for (size_t i = 0; i < COUNT(sweep_sizes); i++) {
        compare("sweep", messages_of(SHA3PL_SHA3_256, sweep_sizes[i]), routes, COUNT(routes));
    }
    sweep_evp();
    sweep_sha256();
    if (row_is_selected(&latency, patterns)) {
        latency_measure(&latency);
        row_print_line(&latency);
    }
    for (int is_kem = 0; is_kem < 2; is_kem++) {
        struct row row = row_named("fairness/%s/behind-signing", is_kem ? "ML-KEM-768" : "hash");

        if (row_is_selected(&row, patterns) && behind_signing_measure(&row, is_kem)) {
            row_print_line(&row);
        }
    }
    if (row_is_selected(&null_call, patterns)) {
        time_null_call(&null_call);
        row_print_line(&null_call);
    }
    flush_output();
    return EXIT_SUCCESS;
}
