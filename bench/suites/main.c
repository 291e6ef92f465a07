// SPDX-License-Identifier: MIT
// sha3pl-bench: times the accelerator and its software peers on this board, and prints JSON.
#include <err.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "allocate.h"
#include "count.h"
#include "poll_us.h"
#include "results.h"
#include "suites.h"

static const char usage[] =
    "Usage: sha3pl-bench [OPTION...] [PATTERN...]\n"
    "Time the sha3pl accelerator and its software peers, and print JSON.\n"
    "Rows are named SUITE/WORK/CONTENDER. A PATTERN selects those whose names start with it, as\n"
    "in file/large or 'pq/ML-KEM-*/plugin'.\n"
    "The suites are file, dgst, shake, batch, sweep, evp, sha256, latency, fairness, syscall, pq,\n"
    "rate, memory, pkey, tls and job.\n"
    "\n"
    "  --aws-lc FILE       the library that puts AWS-LC's code into liboqs (none)\n"
    "  --directory DIR     where to make the files that are hashed (/tmp)\n"
    "  --file-mib N        the large file's size (64)\n"
    "  --keys N            keys for ML-KEM-768; slower algorithms get fewer (100)\n"
    "  --openssl DIR       where a libssl of 3.5 or later is (/opt/openssl-pq/lib)\n"
    "  --stock-liboqs DIR  where an unmodified liboqs.so is (/opt/liboqs-stock/lib)\n";

static struct settings parse_settings(int argc, char **argv)
{
    static const struct option options[] = {
        {"aws-lc", required_argument, NULL, 'a'},   {"directory", required_argument, NULL, 'd'},
        {"file-mib", required_argument, NULL, 'm'}, {"keys", required_argument, NULL, 'k'},
        {"openssl", required_argument, NULL, 'o'},  {"stock-liboqs", required_argument, NULL, 's'},
        {"help", no_argument, NULL, 'h'},           {NULL, 0, NULL, 0},
    };
    struct settings settings = {
        .directory = "/tmp",
        .file_mib = 64,
        .keys = 100,
        .later_openssl = "/opt/openssl-pq/lib",
        .stock_liboqs = "/opt/liboqs-stock/lib",
    };
    int option = 0;

    while ((option = getopt_long(argc, argv, "h", options, NULL)) != -1) {
        switch (option) {
        case 'a':
            // The loader would pass over a missing library, and liboqs be timed in its place.
            if (access(optarg, R_OK) != 0) {
                err(EXIT_FAILURE, "--aws-lc %s", optarg);
            }
            settings.aws_lc = optarg;
            break;
        case 'd':
            settings.directory = optarg;
            break;
        case 'm':
            settings.file_mib = parse_count("--file-mib", optarg);
            break;
        case 'k':
            settings.keys = parse_count("--keys", optarg);
            break;
        case 'o':
            settings.later_openssl = optarg;
            break;
        case 's':
            settings.stock_liboqs = optarg;
            break;
        case 'h':
            fputs(usage, stdout);
            exit(EXIT_SUCCESS);
        default:
            fputs(usage, stderr);
            exit(EXIT_FAILURE);
        }
    }
    settings.patterns = argv + optind;
    return settings;
}

// In a program of its own, so that this one stays small and needs no library.
static void suites_in_memory(const struct settings *settings)
{
    size_t count = 0;

    while (settings->patterns[count]) {
        count++;
    }
    const char **argv = (const char **)allocate((count + 2) * sizeof(*argv));
    argv[0] = "sha3pl-bench-hash";
    for (size_t i = 0; i < count; i++) {
        argv[i + 1] = settings->patterns[i];
    }
    results_add_from(argv, settings->patterns);
    free((void *)argv);
}

int main(int argc, char **argv)
{
    const struct settings settings = parse_settings(argc, argv);
    const unsigned long poll_us = poll_us_read();

    // Each contender runs as it does by default, whatever the caller has set.
    unsetenv("SHA3PL_OFFLOAD");
    unsetenv("SHA3PL_PQ");
    unsetenv("SHA3PL_REQUIRE_HARDWARE");
    unsetenv("SHA3PL_THRESHOLD");
    unsetenv("LD_PRELOAD");
    setenv("OPENSSL_CONF", NO_CONFIGURATION, 1);
    // Under another prefix than OpenSSL's, the provider would not be found.
    setenv("OPENSSL_MODULES", PROVIDER_FOLDER, 0);

    suite_file(&settings);
    suites_in_memory(&settings);
    suite_pq(&settings);
    suite_tls(&settings);
    suite_firmware(&settings);
    suite_verity(&settings);
    for (char *const *pattern = settings.patterns; *pattern; pattern++) {
        if (!results_have(*pattern)) {
            errx(EXIT_FAILURE, "no row is named '%s'", *pattern);
        }
    }

    printf("{\n  \"poll_us\": %lu,\n  \"rows\": ", poll_us);
    results_print();
    print_file_summary();
    print_kem_summary();
    printf("\n}\n");
    flush_output();
    return EXIT_SUCCESS;
}
