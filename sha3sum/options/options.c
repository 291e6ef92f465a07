// SPDX-License-Identifier: MIT
#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <sha3pl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "arguments.h"
#include "output/progress.h"

// What -a, -l and the command's own name say. Each part may be missing.
struct choice {
    const struct algorithm *algorithm;
    bool is_alias;  // the command's name chose the algorithm
    bool is_family; // -a sha3, as in coreutils, where -l says which SHA-3
    uint64_t bytes;
};

static bool read_length(const char *text, uint64_t *bytes)
{
    char *end = NULL;

    errno = 0;
    uintmax_t bits = strtoumax(text, &end, 10);
    // strtoumax would also take a sign and leading spaces.
    if (!isdigit((unsigned char)text[0]) || *end != '\0') {
        complain("length '%s' is not a number of bits", text);
        return false;
    }
    if (errno == ERANGE) {
        complain("length '%s' is too large", text);
        return false;
    }
    if (bits == 0 || bits % 8 != 0) {
        complain("length '%s' is not a positive multiple of 8", text);
        return false;
    }
    *bytes = bits / 8;
    return true;
}

static bool read_algorithm(const char *text, struct choice *choice)
{
    char *end = NULL;
    unsigned long number = strtoul(text, &end, 10);

    choice->is_family = strcasecmp(text, "sha3") == 0;
    choice->algorithm = *end ? algorithm_named(text, strlen(text)) : algorithm_numbered(number);
    if (!choice->algorithm && !choice->is_family) {
        complain("unknown algorithm '%s': use 224, 256, 384, 512, 128000, 256000, "
                 "or a name such as sha3-256 or shake128",
                 text);
        return false;
    }
    return true;
}

// The algorithm in a name such as sha3-256sum or shake128sum; NULL for sha3sum.
static const struct algorithm *algorithm_of_command(void)
{
    const char *name = program_invocation_short_name;
    const char *suffix = strstr(name, "sum");

    return suffix ? algorithm_named(name, (size_t)(suffix - name)) : NULL;
}

static bool read_choice(const struct arguments *arguments, struct choice *choice)
{
    *choice = (struct choice){0};
    if (!arguments->algorithm) {
        choice->algorithm = algorithm_of_command();
        choice->is_alias = choice->algorithm != NULL;
    } else if (!read_algorithm(arguments->algorithm, choice)) {
        return false;
    }
    if (arguments->length && !read_length(arguments->length, &choice->bytes)) {
        return false;
    }
    const struct algorithm *algorithm = choice->algorithm;

    if (algorithm && !algorithm_is_extendable(algorithm) && choice->bytes &&
        choice->bytes != algorithm->default_bytes) {
        complain("%s always gives %zu bits; for other lengths use SHAKE, -a 128000 or -a 256000",
                 algorithm->name, algorithm->default_bytes * 8);
        return false;
    }
    // When printing, -l alone chooses the SHA-3 of that length. With -c, it only sets the shortest
    // SHAKE digest, and -a sha3 needs no -l, since each line shows its own length.
    bool length_chooses = arguments->given['c'] ? choice->is_family && choice->bytes
                                                : choice->is_family || choice->bytes;

    if (!algorithm && length_chooses) {
        choice->algorithm = choice->bytes <= 64 ? algorithm_numbered(8 * choice->bytes) : NULL;
        if (!choice->algorithm) {
            complain("SHA-3 needs -l 224, 256, 384 or 512; for other lengths use SHAKE, "
                     "-a 128000 or -a 256000");
            return false;
        }
    }
    return true;
}

static bool flags_agree(const int *given)
{
    static const struct {
        int flag;
        const char *name;
    } check_only[] = {
        {'w', "warn"},           {'s', "status"},
        {'q', "quiet"},          {FLAG_IGNORE_MISSING, "ignore-missing"},
        {FLAG_STRICT, "strict"},
    };

    // -b and -t count as one mode here, because BusyBox's sha3sum takes them together.
    if ((given['b'] || given['t']) + (given['U'] > 0) + (given['0'] > 0) > 1) {
        complain("Ambiguous file mode");
        return false;
    }
    for (size_t i = 0; i < sizeof(check_only) / sizeof(check_only[0]); i++) {
        if (given[check_only[i].flag] && !given['c']) {
            complain("--%s option used only when verifying checksums", check_only[i].name);
            return false;
        }
    }
    if (given[FLAG_TAG] > given[FLAG_UNTAGGED] && (given['t'] || given['U'] || given['0'])) {
        complain("--tag does not support %s mode",
                 given['t'] ? "--text" : (given['U'] ? "Universal Newlines" : "BITS"));
        return false;
    }
    if (given['u'] && given[FLAG_BASE64]) {
        complain("--upper-case is for hexadecimal, not --base64");
        return false;
    }
    return true;
}

static bool read_route(const struct arguments *arguments, struct route_request *request)
{
    *request = (struct route_request){
        .route = ROUTE_AUTO,
        .require_hardware = arguments->given[FLAG_REQUIRE_HARDWARE],
        .verbose = arguments->given[FLAG_VERBOSE],
    };
    if (arguments->route && !route_find(arguments->route, &request->route)) {
        complain("unknown route '%s': use auto, kcapi, batch or software", arguments->route);
        return false;
    }
    if (request->require_hardware && request->route == ROUTE_SOFTWARE) {
        complain("--require-hardware contradicts --route software");
        return false;
    }
    // SHA3PL_REQUIRE_HARDWARE=1 stands for the option. sha3sum gives the digests before it fails,
    // so the library's own calls must not.
    request->require_hardware |= request->route != ROUTE_SOFTWARE && sha3pl_hardware_required();
    sha3pl_require_hardware(0);
    return true;
}

static enum mode mode_of(const int *given)
{
    if (given['U'] || given['0']) {
        return given['U'] ? MODE_UNIVERSAL : MODE_BITS;
    }
    return given['b'] && !given['t'] ? MODE_BINARY : MODE_TEXT;
}

static struct format format_of(const int *given, const struct choice *choice)
{
    const struct algorithm *algorithm = choice->algorithm ? choice->algorithm : &algorithms[0];
    size_t usual_bytes = choice->is_alias ? algorithm->alias_bytes : algorithm->default_bytes;
    enum encoding hex = given['u'] ? ENCODING_UPPER_HEX : ENCODING_HEX;

    return (struct format){
        .algorithm = algorithm,
        .output_bytes = choice->bytes ? choice->bytes : usual_bytes,
        .mode = mode_of(given),
        .encoding = given[FLAG_BASE64] ? ENCODING_BASE64 : hex,
        .tagged = given[FLAG_TAG] > given[FLAG_UNTAGGED],
        .zero = given['z'],
        .escape_return = given[FLAG_UNTAGGED] || given[FLAG_BASE64] || choice->is_family,
    };
}

static struct check_options check_options_of(const int *given, const struct choice *choice)
{
    bool is_for_shake = !choice->algorithm || algorithm_is_extendable(choice->algorithm);

    return (struct check_options){
        .rules.algorithm = choice->algorithm,
        .rules.min_shake_bytes =
            is_for_shake && choice->bytes ? choice->bytes : ENTRY_MIN_SHAKE_BYTES,
        .zero = given['z'],
        .ignore_missing = given[FLAG_IGNORE_MISSING],
        .quiet = given['q'],
        .status = given['s'],
        .strict = given[FLAG_STRICT],
        .warn = given['w'],
    };
}

enum action options_parse(struct options *options, int argc, char **argv)
{
    static char *const standard_input[] = {"-"};
    struct arguments arguments;
    const int *given = arguments.given;
    struct choice choice;

    if (!arguments_read(&arguments, argc, argv)) {
        return ACTION_REFUSE;
    }
    if (given['h'] || given['v']) {
        return given['h'] ? ACTION_HELP : ACTION_VERSION;
    }
    if (!flags_agree(given) || !read_choice(&arguments, &choice) ||
        !read_route(&arguments, &options->route)) {
        return ACTION_REFUSE;
    }
    options->format = format_of(given, &choice);
    options->check = check_options_of(given, &choice);
    options->progress = !given[FLAG_NO_PROGRESS] && !given['s'];
    options->files = arguments.file_count ? arguments.files : standard_input;
    options->file_count = arguments.file_count ? arguments.file_count : 1;
    return given['c'] ? ACTION_CHECK : ACTION_HASH;
}
