// SPDX-License-Identifier: MIT
#include "kernel_log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// /dev/kmsg gives a record a read, and refuses a buffer that is too small for it.
#define RECORD_MAX 8192

// What the driver said, in a record such as "3,215,1024,-;sha3pl a0000000.crypto: TEXT\n".
static const char *driver_text(char *record)
{
    static const char prefix[] = ";sha3pl ";
    const char *message = strchr(record, ';');

    record[strcspn(record, "\n")] = '\0';
    if (!message || strncmp(message, prefix, strlen(prefix)) != 0) {
        return NULL;
    }
    const char *colon = strstr(message, ": ");

    return colon ? colon + 2 : NULL;
}

int kernel_log_refusal(char *reason, size_t size)
{
    int fd = open("/dev/kmsg", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    char record[RECORD_MAX];
    ssize_t len;

    reason[0] = '\0';
    if (fd < 0) {
        return errno;
    }
    // EPIPE says that older records were overwritten.
    while ((len = read(fd, record, sizeof(record) - 1)) > 0 || (len < 0 && errno == EPIPE)) {
        record[len < 0 ? 0 : len] = '\0';
        const char *text = driver_text(record);

        if (text && strstr(text, "error ") == text) {
            snprintf(reason, size, "%s", text);
        } else if (text && strstr(text, "version ") == text) {
            reason[0] = '\0';
        }
    }
    close(fd);
    return 0;
}
