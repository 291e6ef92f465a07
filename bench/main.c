// SPDX-License-Identifier: MIT
// sha3pl-bench: times the accelerator and its software peers on this board, and prints JSON.
#include <err.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "count.h"
#include "suites.h"

static const char usage[] =
    "Usage: sha3pl-bench [OPTION...]\n"
    "Time the sha3pl accelerator and its software peers, and print JSON.\n"
    "\n"
    "  --directory DIR     where to make the file that is hashed (/tmp)\n"
    "  --file-mib N        that file's size (64)\n"
    "  --keys N            key exchanges to average over (100)\n"
    "  --stock-liboqs DIR  where an unmodified liboqs.so is (/opt/liboqs-stock/lib)\n";

static struct settings parse_settings(int argc, char **argv)
{
    static const struct option options[] = {
        {"directory", required_argument, NULL, 'd'},
        {"file-mib", required_argument, NULL, 'm'},
        {"keys", required_argument, NULL, 'k'},
        {"stock-liboqs", required_argument, NULL, 's'},
        {"help", no_argument, NULL, 'h'},
        {NULL, 0, NULL, 0},
    };
    struct settings settings = {
        .directory = "/tmp",
        .file_mib = 64,
        .keys = 100,
        .stock_liboqs = "/opt/liboqs-stock/lib",
    };
    int option = 0;

    while ((option = getopt_long(argc, argv, "h", options, NULL)) != -1) {
        switch (option) {
        case 'd':
            settings.directory = optarg;
            break;
        case 'm':
            settings.file_mib = parse_count("--file-mib", optarg);
            break;
        case 'k':
            settings.keys = parse_count("--keys", optarg);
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
    if (optind < argc) {
        errx(EXIT_FAILURE, "unexpected argument '%s'", argv[optind]);
    }
    return settings;
}

static unsigned long read_poll_us(void)
{
    static const char path[] = "/sys/module/sha3pl/parameters/poll_us";
    char text[32];
    FILE *file = fopen(path, "re");

    if (!file || !fgets(text, sizeof(text), file)) {
        err(EXIT_FAILURE, "is the sha3pl module loaded? %s", path);
    }
    fclose(file);
    return strtoul(text, NULL, 10);
}

int main(int argc, char **argv)
{
    const struct settings settings = parse_settings(argc, argv);

    // Each contender runs as it does by default, whatever the caller has set.
    unsetenv("SHA3PL_OFFLOAD");
    unsetenv("LD_PRELOAD");

    printf("{\n  \"poll_us\": %lu,\n  \"file\": ", read_poll_us());
    suite_file(&settings);
    printf(",\n  \"kem\": ");
    suite_kem(&settings);
    printf("\n}\n");
    if (fflush(stdout) != 0 || ferror(stdout)) {
        err(EXIT_FAILURE, "write error");
    }
    return EXIT_SUCCESS;
}
