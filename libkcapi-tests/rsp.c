// SPDX-License-Identifier: MIT
#include "rsp.h"

#include <ctype.h>
#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "status.h"

static const struct {
    const char *title;
    const char *function;
    long digest_bits; // 0 for SHAKE
} functions[] = {
    {"\"SHA3-224 ", "sha3-224", 224}, {"\"SHA3-256 ", "sha3-256", 256},
    {"\"SHA3-384 ", "sha3-384", 384}, {"\"SHA3-512 ", "sha3-512", 512},
    {"\"SHAKE128 ", "shake128", 0},   {"\"SHAKE256 ", "shake256", 0},
};

static _Noreturn void reject(const struct rsp *rsp, const char *reason)
{
    errx(STATUS_TROUBLE, "%s:%lu: %s", rsp->path, rsp->line_number, reason);
}

// The comment that names the file's contents looks like: #  "SHA3-256 Monte" information for ...
static void parse_comment(struct rsp *rsp, const char *comment)
{
    for (size_t i = 0; i < sizeof(functions) / sizeof(functions[0]) && !rsp->function; i++) {
        if (strstr(comment, functions[i].title)) {
            rsp->function = functions[i].function;
            rsp->is_shake = functions[i].digest_bits == 0;
            rsp->is_monte_carlo = strstr(comment, " Monte\"") != NULL;
            rsp->output_bits = rsp->is_shake ? -1 : functions[i].digest_bits;
        }
    }
}

static long parse_bits(const struct rsp *rsp, const char *text)
{
    char *end = NULL;
    unsigned long bits = strtoul(text, &end, 10);

    if (!isdigit((unsigned char)text[0]) || *end != '\0') {
        reject(rsp, "the length is not a number");
    }
    if (bits > 8UL * RSP_MAX_BYTES) {
        reject(rsp, "the length is above 64 KiB");
    }
    return (long)bits;
}

static long parse_whole_byte_bits(const struct rsp *rsp, const char *text)
{
    long bits = parse_bits(rsp, text);

    if (bits % 8 != 0) {
        reject(rsp, "the length is not whole bytes; use NIST's byte-oriented vectors");
    }
    return bits;
}

static int parse_digit(const struct rsp *rsp, char digit)
{
    int lower = tolower((unsigned char)digit);

    if (!isxdigit(lower)) {
        reject(rsp, "the value is not hexadecimal");
    }
    return isdigit(lower) ? lower - '0' : lower - 'a' + 10;
}

static void parse_hex(const struct rsp *rsp, const char *text, struct bytes *bytes)
{
    size_t digits = strlen(text);

    if (digits == 0 || digits % 2 != 0) {
        reject(rsp, "the value is not a whole number of bytes");
    }
    if (digits / 2 > RSP_MAX_BYTES) {
        reject(rsp, "the value is above 64 KiB");
    }
    bytes->size = digits / 2;
    for (size_t i = 0; i < bytes->size; i++) {
        bytes->data[i] =
            (uint8_t)(parse_digit(rsp, text[2 * i]) << 4 | parse_digit(rsp, text[2 * i + 1]));
    }
}

static void parse_message(struct rsp *rsp, const char *text)
{
    if (rsp->has_message) {
        reject(rsp, "the message before this one has no answer");
    }
    parse_hex(rsp, text, &rsp->message);
    // The empty message is written as 00.
    if (rsp->message_bits == 0) {
        rsp->message.size = 0;
    }
    if (rsp->message_bits >= 0 && rsp->message.size != (size_t)rsp->message_bits / 8) {
        reject(rsp, "the message does not have its stated length");
    }
    rsp->has_message = true;
}

static void parse_answer(struct rsp *rsp, const char *text)
{
    if (!rsp->function) {
        reject(rsp, "no header has named a SHA-3 or SHAKE function");
    }
    if (!rsp->has_message) {
        reject(rsp, "the answer has no message");
    }
    parse_hex(rsp, text, &rsp->expected);
    if (rsp->output_bits < 0 || rsp->expected.size != (size_t)rsp->output_bits / 8) {
        reject(rsp, "the answer does not have its stated length");
    }
    // The chain takes its next length from the last two bytes of an output.
    if (rsp->is_monte_carlo && rsp->is_shake &&
        (rsp->min_output_bytes < 2 || rsp->min_output_bytes > rsp->max_output_bytes)) {
        reject(rsp, "the header gives no usable range of output lengths");
    }
    rsp->has_message = rsp->is_monte_carlo;
    rsp->message_bits = -1;
}

// True if the field completes a vector.
static bool parse_field(struct rsp *rsp, const char *key, const char *value)
{
    if (strcmp(key, "MD") == 0 || strcmp(key, "Output") == 0) {
        parse_answer(rsp, value);
        return true;
    }
    if (strcmp(key, "Msg") == 0 || strcmp(key, "Seed") == 0) {
        parse_message(rsp, value);
    } else if (strcmp(key, "Len") == 0) {
        rsp->message_bits = parse_whole_byte_bits(rsp, value);
    } else if (strcmp(key, "Outputlen") == 0 && rsp->is_shake) {
        rsp->output_bits = parse_whole_byte_bits(rsp, value);
    } else if (strcmp(key, "Minimum Output Length (bits)") == 0) {
        rsp->min_output_bytes = (size_t)(parse_bits(rsp, value) + 7) / 8;
    } else if (strcmp(key, "Maximum Output Length (bits)") == 0) {
        rsp->max_output_bytes = (size_t)parse_bits(rsp, value) / 8;
    } else if (strcmp(key, "COUNT") != 0 && strcmp(key, "L") != 0 &&
               strcmp(key, "Input Length") != 0) {
        reject(rsp, "unknown field");
    }
    return false;
}

// True if the line completes a vector.
static bool parse_line(struct rsp *rsp, char *line)
{
    bool bracketed = line[0] == '[';

    line[strcspn(line, bracketed ? "]" : "\r\n")] = '\0';
    if (line[0] == '#') {
        parse_comment(rsp, line);
        return false;
    }

    char *equals = strstr(line, " = ");
    if (!equals) {
        if (line[0] != '\0' && !bracketed) {
            reject(rsp, "the line is not of the form NAME = VALUE");
        }
        return false;
    }
    *equals = '\0';
    return parse_field(rsp, bracketed ? line + 1 : line, equals + strlen(" = "));
}

struct rsp *rsp_open(const char *path)
{
    struct rsp *rsp = calloc(1, sizeof(*rsp));

    if (!rsp) {
        err(STATUS_TROUBLE, "%s", path);
    }
    rsp->path = path;
    rsp->message_bits = -1;
    rsp->output_bits = -1;
    rsp->file = fopen(path, "re");
    if (!rsp->file) {
        err(STATUS_TROUBLE, "%s", path);
    }
    return rsp;
}

bool rsp_next(struct rsp *rsp)
{
    while (getline(&rsp->line, &rsp->line_capacity, rsp->file) >= 0) {
        rsp->line_number++;
        if (parse_line(rsp, rsp->line)) {
            return true;
        }
    }
    if (!feof(rsp->file)) {
        err(STATUS_TROUBLE, "%s", rsp->path);
    }
    if (rsp->has_message && !rsp->is_monte_carlo) {
        reject(rsp, "the last message has no answer");
    }
    return false;
}

void rsp_close(struct rsp *rsp)
{
    fclose(rsp->file);
    free(rsp->line);
    free(rsp);
}
