// SPDX-License-Identifier: MIT
#include "poll_us.h"

#include <err.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char path[] = "/sys/module/sha3pl/parameters/poll_us";
static char original[32];

unsigned long poll_us_read(void)
{
    char text[sizeof(original)];
    FILE *file = fopen(path, "re");

    if (!file || !fgets(text, sizeof(text), file)) {
        err(EXIT_FAILURE, "is the sha3pl module loaded? %s", path);
    }
    fclose(file);
    return strtoul(text, NULL, 10);
}

static bool set(const char *text)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC);

    if (fd < 0) {
        return false;
    }
    bool written = write(fd, text, strlen(text)) > 0;
    close(fd);
    return written;
}

void poll_us_restore(void)
{
    set(original);
}

static void restore_and_die(int number)
{
    poll_us_restore();
    signal(number, SIG_DFL);
    raise(number);
}

bool poll_us_turn_off(void)
{
    if (!original[0]) {
        snprintf(original, sizeof(original), "%lu", poll_us_read());
        atexit(poll_us_restore);
        signal(SIGINT, restore_and_die);
        signal(SIGTERM, restore_and_die);
    }
    return set("0");
}
