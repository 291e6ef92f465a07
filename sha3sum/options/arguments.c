// SPDX-License-Identifier: MIT
#include "arguments.h"

#include <ctype.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

const char arguments_help[] =
    "Usage: sha3sum [OPTION]... [FILE]...\n"
    "Print or check SHA-3 and SHAKE digests, using the sha3pl accelerator.\n"
    "Standard input is read for a FILE of -, or if none is given.\n"
    "\n"
    "  -a, --algorithm NAME    224 (the default), 256, 384, 512, 128000 or 256000;\n"
    "                          or a name such as sha3-256 or shake128\n"
    "  -l, --length BITS       the output's length; for SHAKE, any multiple of 8\n"
    "                          (default: 1344 for SHAKE128, 1088 for SHAKE256)\n"
    "  -t, --text              hash the bytes as they are (the default)\n"
    "  -b, --binary            the same, and mark each name with *\n"
    "  -U, --UNIVERSAL         in a text file, take CR and CRLF as LF\n"
    "  -0, --01                take the characters 0 and 1 as bits, and drop the rest\n"
    "      --tag               print SHA3-256 (FILE) = DIGEST\n"
    "      --untagged          print DIGEST  FILE (the default)\n"
    "      --base64            print digests in base64\n"
    "  -u, --upper-case        print digests in upper-case hexadecimal\n"
    "  -z, --zero              end lines with a zero byte, and do not escape names\n"
    "\n"
    "  -c, --check             check the files that each FILE lists;\n"
    "                          a PGP signature around the list is NOT verified\n"
    "      --ignore-missing    skip listed files that do not exist\n"
    "  -q, --quiet             do not print OK\n"
    "  -s, --status            print no verdicts; the exit status tells\n"
    "      --strict            fail if any line cannot be read\n"
    "  -w, --warn              give the number of each line that cannot be read\n"
    "\n"
    "      --route ROUTE       auto      the fastest way that works (the default)\n"
    "                          kcapi     the accelerator, by the kernel crypto API\n"
    "                          batch     the accelerator, by the driver's batch call\n"
    "                          software  the CPU\n"
    "      --require-hardware  fail unless the accelerator does all the hashing\n"
    "      --verbose           say which route is in use, and why\n"
    "      --no-progress       show no progress on the terminal\n"
    "  -h, --help              show this text\n"
    "  -v, --version           show the version\n";

#define SHORT_OPTIONS "0Ua:bchl:qstuvwz"

// getopt returns this for a file's name, if its string of options starts with '-'.
enum { OPERAND = 1 };

static const struct option long_options[] = {
    {"01", no_argument, NULL, '0'},
    {"algorithm", required_argument, NULL, 'a'},
    {"base64", no_argument, NULL, FLAG_BASE64},
    {"binary", no_argument, NULL, 'b'},
    {"check", no_argument, NULL, 'c'},
    {"help", no_argument, NULL, 'h'},
    {"ignore-missing", no_argument, NULL, FLAG_IGNORE_MISSING},
    {"length", required_argument, NULL, 'l'},
    {"no-progress", no_argument, NULL, FLAG_NO_PROGRESS},
    {"quiet", no_argument, NULL, 'q'},
    {"require-hardware", no_argument, NULL, FLAG_REQUIRE_HARDWARE},
    {"route", required_argument, NULL, FLAG_ROUTE},
    {"status", no_argument, NULL, 's'},
    {"strict", no_argument, NULL, FLAG_STRICT},
    {"tag", no_argument, NULL, FLAG_TAG},
    {"text", no_argument, NULL, 't'},
    {"universal", no_argument, NULL, 'U'},
    {"untagged", no_argument, NULL, FLAG_UNTAGGED},
    {"upper-case", no_argument, NULL, 'u'},
    {"verbose", no_argument, NULL, FLAG_VERBOSE},
    {"version", no_argument, NULL, 'v'},
    {"warn", no_argument, NULL, 'w'},
    {"zero", no_argument, NULL, 'z'},
    // Scripts may use these abbreviations. Each starts several of the options above, so getopt
    // would refuse it if it were not listed.
    {"b", no_argument, NULL, 'b'},
    {"r", required_argument, NULL, FLAG_ROUTE},
    {"s", no_argument, NULL, 's'},
    {"t", no_argument, NULL, 't'},
    {"u", no_argument, NULL, 'U'},
    {"un", no_argument, NULL, 'U'},
    {"v", no_argument, NULL, 'v'},
    {"ve", no_argument, NULL, 'v'},
    {"ver", no_argument, NULL, 'v'},
    {NULL, 0, NULL, 0},
};

// Perl's sha3sum takes long options in either case, so make them lower case for getopt.
static void fold_long_option(char *word)
{
    if (word[0] == '-' && word[1] == '-') {
        for (; *word && *word != '='; word++) {
            *word = (char)tolower((unsigned char)*word);
        }
    }
}

// Gives the value of -a. Perl's sha3sum lets more flags follow the number, as in -a256c. Then the
// value is "256", and the word is rewritten to "-c" for getopt to read next.
static const char *take_algorithm(char **argv)
{
    static char number[sizeof("128000")];
    const char *word = argv[optind - 1];
    size_t digits = strspn(optarg, "0123456789");
    bool is_bundled = optarg != word && word[1] != '-';

    if (!is_bundled || !digits || digits >= sizeof(number) ||
        !isalpha((unsigned char)optarg[digits])) {
        return optarg;
    }
    memcpy(number, optarg, digits);
    number[digits] = '\0';
    optarg[digits - 1] = '-';
    argv[--optind] = optarg + digits - 1;
    return number;
}

bool arguments_read(struct arguments *arguments, int argc, char **argv)
{
    // '+' stops at the first file, and '-' returns files among the options. With either, getopt
    // does not reorder argv, so the next word is always argv[optind].
    const char *letters = getenv("POSIXLY_CORRECT") ? "+" SHORT_OPTIONS : "-" SHORT_OPTIONS;

    // The files' names are collected in argv itself, over words that were already read.
    *arguments = (struct arguments){.files = argv + 1};
    for (int position = 1; optind < argc; position++) {
        fold_long_option(argv[optind]);
        int flag = getopt_long(argc, argv, letters, long_options, NULL);

        if (flag == -1) {
            break;
        }
        arguments->given[flag] = position;
        switch (flag) {
        case OPERAND:
            arguments->files[arguments->file_count++] = optarg;
            break;
        case 'a':
            arguments->algorithm = take_algorithm(argv);
            break;
        case 'l':
            arguments->length = optarg;
            break;
        case FLAG_ROUTE:
            arguments->route = optarg;
            break;
        case 'h':
        case 'v':
            return true;
        case '?':
            return false;
        default:
            break;
        }
    }
    while (optind < argc) {
        arguments->files[arguments->file_count++] = argv[optind++];
    }
    return true;
}
