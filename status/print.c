// SPDX-License-Identifier: MIT
#include "print.h"

#include <inttypes.h>
#include <stdio.h>

static double load_of(const struct status *status)
{
    return status->rates[BUSY_US] < 1e6 ? status->rates[BUSY_US] / 1e6 : 1;
}

// The driver numbers schemes as the library does, except for SPHINCS+, whose numbers are KEMs'
// here.
static const char *name_of(int number)
{
    // NOLINTBEGIN(clang-analyzer-optin.core.EnumCastOutOfRange): they give NULL for any other
    return sha3pl_kem_name(number) ? sha3pl_kem_name(number) : sha3pl_sig_name(number);
    // NOLINTEND(clang-analyzer-optin.core.EnumCastOutOfRange)
}

static void print_schemes(uint32_t schemes, const char *quote)
{
    const char *separator = "";

    for (int number = 0; schemes; number++, schemes >>= 1) {
        if (schemes & 1 && name_of(number)) {
            printf("%s%s%s%s", separator, quote, name_of(number), quote);
            separator = ", ";
        }
    }
}

static void print_device(const struct status *status)
{
    const uint32_t turned_off = status->built_schemes & ~status->schemes;

    if (!*status->device) {
        printf("device      none: %s\n",
               status->has_driver ? "the driver is not bound to one"
                                  : "the module sha3pl is not loaded, or is too old to say");
        return;
    }
    printf("device      %s, version %s, %.1f MHz, %s\n", status->device, status->version,
           (double)status->clock_hz / 1e6, status->in_service ? "in service" : "OUT OF SERVICE");
    printf("schemes     %s", status->schemes ? "" : "none: it only hashes");
    print_schemes(status->schemes, "");
    if (turned_off) {
        printf("\nturned off  ");
        print_schemes(turned_off, "");
    }
    printf("\n");
}

void print_text(const struct status *status)
{
    static const char *const titles[STATISTICS] = {
        [HASH_JOBS] = "hash jobs",   [KEM_JOBS] = "KEM jobs",
        [BYTES] = "bytes",           [SIGNATURE_JOBS] = "signature jobs",
        [INTERRUPTS] = "interrupts", [FALLBACKS] = "kernel fallbacks",
        [ERRORS] = "errors",         [RESETS] = "resets",
    };

    print_device(status);
    printf("route       %s (%s)\n", sha3pl_route_name(status->route), status->reason);
    if (!status->has_driver) {
        return;
    }
    printf("load        %.1f%%\n\n%-16s %14s %20s\n", 100 * load_of(status), "", "a second",
           "in all");
    for (int i = 0; i < STATISTICS; i++) {
        if (titles[i]) {
            printf("%-16s %14.0f %20" PRIu64 "\n", titles[i], status->rates[i], status->totals[i]);
        }
    }
}

static void print_string(const char *name, const char *text)
{
    printf("\"%s\": \"", name);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\' || (unsigned char)*text < ' ') {
            printf("\\u%04x", *text);
        } else {
            putchar(*text);
        }
    }
    printf("\", ");
}

void print_json(const struct status *status)
{
    printf("{\"driver_loaded\": %s, \"device\": ", status->has_driver ? "true" : "false");
    if (*status->device) {
        printf("{");
        print_string("name", status->device);
        print_string("version", status->version);
        printf("\"clock_hz\": %" PRIu64 ", \"in_service\": %s, \"schemes\": [", status->clock_hz,
               status->in_service ? "true" : "false");
        print_schemes(status->schemes, "\"");
        printf("], \"turned_off\": [");
        print_schemes(status->built_schemes & ~status->schemes, "\"");
        printf("]}, ");
    } else {
        printf("null, ");
    }
    print_string("route", sha3pl_route_name(status->route));
    print_string("reason", status->reason);
    printf("\"load\": %.4f, \"totals\": {", load_of(status));
    for (int i = 0; i < STATISTICS; i++) {
        printf("%s\"%s\": %" PRIu64, i ? ", " : "", statistic_names[i], status->totals[i]);
    }
    printf("}, \"per_second\": {");
    for (int i = 0; i < STATISTICS; i++) {
        printf("%s\"%s\": %.1f", i ? ", " : "", statistic_names[i], status->rates[i]);
    }
    printf("}}\n");
}
