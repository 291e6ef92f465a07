// SPDX-License-Identifier: MIT
#include "fault.h"

#include <ctype.h>
#include <err.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "link.h"

enum { BAD_USAGE = 2 };

static const char *const names[LINK_FAULT_KINDS] = {
    [LINK_FAULT_CLEAR] = "clear",
    [LINK_FAULT_LOST_INTERRUPT] = "lost-interrupt",
    [LINK_FAULT_REPEATED_INTERRUPT] = "repeated-interrupt",
    [LINK_FAULT_READ_ERROR] = "read-error",
    [LINK_FAULT_WRITE_ERROR] = "write-error",
    [LINK_FAULT_WRONG_DATA] = "wrong-data",
    [LINK_FAULT_STALL] = "stall",
    [LINK_FAULT_WRONG_IDENTITY] = "wrong-identity",
    [LINK_FAULT_WRONG_VERSION] = "wrong-version",
    [LINK_FAULT_RESET] = "reset",
    [LINK_FAULT_CLOCK_OFF] = "clock-off",
};

static _Noreturn void usage(void)
{
    fputs("usage: " FAULT_COMMAND " FAULT [AFTER [AMOUNT]]\n"
          "       " FAULT_COMMAND " count\n"
          "FAULT is one of:",
          stderr);
    for (int fault = 0; fault < LINK_FAULT_KINDS; fault++) {
        fprintf(stderr, " %s", names[fault]);
    }
    fputs("\n", stderr);
    exit(BAD_USAGE);
}

static uint32_t number(const char *text)
{
    char *end;
    unsigned long long value = strtoull(text, &end, 10);

    if (!isdigit((unsigned char)*text) || *end || value >= LINK_FOR_GOOD) {
        errx(BAD_USAGE, "%s is not a number below %u", text, LINK_FOR_GOOD);
    }
    return (uint32_t)value;
}

int fault_main(int argc, char **argv)
{
    if (argc < 2 || argc > 4) {
        usage();
    }
    volatile uint32_t *registers = link_map_registers();

    if (!registers) {
        err(EXIT_FAILURE, "opening the link to the host");
    }
    if (strcmp(argv[1], "count") == 0) {
        printf("%u\n", registers[LINK_FAULTS_STRUCK]);
        return 0;
    }
    for (int fault = 0; fault < LINK_FAULT_KINDS; fault++) {
        if (strcmp(argv[1], names[fault]) == 0) {
            registers[LINK_FAULT_AFTER] = argc > 2 ? number(argv[2]) : 0;
            registers[LINK_FAULT_AMOUNT] = argc > 3 ? number(argv[3]) : LINK_FOR_GOOD;
            registers[LINK_FAULT] = fault;
            return 0;
        }
    }
    usage();
}
