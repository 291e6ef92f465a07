// SPDX-License-Identifier: MIT
#include "options.h"

#include <ctype.h>
#include <err.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>

const char options_help[] =
    "Usage: sha3sum [-a ALGORITHM] [-l BITS] [--route ROUTE] [FILE...]\n"
    "Print the SHA-3 or SHAKE digest of each FILE, using the sha3pl accelerator.\n"
    "Standard input is read for a FILE of -, or if none is given.\n"
    "\n"
    "  -a, --algorithm ALGORITHM  224 (the default), 256, 384 or 512 for SHA-3;\n"
    "                             128000 for SHAKE128; 256000 for SHAKE256\n"
    "  -l, --length BITS          SHAKE's output length, a multiple of 8\n"
    "                             (default: 1344 for SHAKE128, 1088 for SHAKE256)\n"
    "      --route ROUTE          auto      the fastest way that works (the default)\n"
    "                             kcapi     the accelerator, by the kernel crypto API\n"
    "                             batch     the accelerator, by the driver's batch call\n"
    "                             software  the CPU\n"
    "  -h, --help                 show this text\n"
    "  -v, --version              show the version\n";

enum { OPTION_ROUTE = 256 };

static const struct option long_options[] = {
    {"algorithm", required_argument, NULL, 'a'},
    {"length", required_argument, NULL, 'l'},
    {"route", required_argument, NULL, OPTION_ROUTE},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {NULL, 0, NULL, 0},
};

// `text` is the value of -l, or NULL.
static bool set_length(struct options *options, const char *text)
{
    const struct algorithm *algorithm = options->algorithm;

    options->output_bytes = algorithm->default_bytes;
    if (!text) {
        return true;
    }

    char *end = NULL;
    errno = 0;
    uintmax_t bits = strtoumax(text, &end, 10);
    // strtoumax would also take a sign and leading spaces.
    if (!isdigit((unsigned char)text[0]) || *end != '\0') {
        warnx("length '%s' is not a number of bits", text);
        return false;
    }
    if (errno == ERANGE) {
        warnx("length '%s' is too large", text);
        return false;
    }
    if (bits == 0 || bits % 8 != 0) {
        warnx("length '%s' is not a positive multiple of 8", text);
        return false;
    }
    if (!algorithm_is_extendable(algorithm) && bits / 8 != algorithm->default_bytes) {
        warnx("%s always gives %zu bits; for other lengths use SHAKE, -a 128000 or -a 256000",
              algorithm->name, algorithm->default_bytes * 8);
        return false;
    }
    options->output_bytes = bits / 8;
    return true;
}

static void set_files(struct options *options, char *const *files, int count)
{
    static char *const standard_input[] = {"-"};

    options->files = count > 0 ? files : standard_input;
    options->file_count = count > 0 ? count : 1;
}

static enum action refuse(void)
{
    fputs("See 'sha3sum --help'.\n", stderr);
    return ACTION_REFUSE;
}

enum action options_parse(struct options *options, int argc, char **argv)
{
    const char *length = NULL;
    int option = 0;

    *options = (struct options){.algorithm = algorithm_default(), .route = ROUTE_AUTO};
    while ((option = getopt_long(argc, argv, "a:l:hv", long_options, NULL)) != -1) {
        switch (option) {
        case 'a':
            options->algorithm = algorithm_find(optarg);
            if (!options->algorithm) {
                warnx("unknown algorithm '%s': use 224, 256, 384, 512, 128000 or 256000", optarg);
                return refuse();
            }
            break;
        case 'l':
            length = optarg;
            break;
        case OPTION_ROUTE:
            if (!route_find(optarg, &options->route)) {
                warnx("unknown route '%s': use auto, kcapi, batch or software", optarg);
                return refuse();
            }
            break;
        case 'h':
            return ACTION_HELP;
        case 'v':
            return ACTION_VERSION;
        default:
            return refuse();
        }
    }
    set_files(options, argv + optind, argc - optind);
    return set_length(options, length) ? ACTION_HASH : refuse();
}
