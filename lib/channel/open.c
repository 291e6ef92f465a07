// SPDX-License-Identifier: MIT
#include "open.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/if_alg.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

int sha3pl_open_socket(const char *type, const char *name)
{
    struct sockaddr_alg address = {.salg_family = AF_ALG};
    int bound = socket(AF_ALG, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    int fd = -1;

    if (bound < 0) {
        return -errno;
    }
    memcpy(address.salg_type, type, strnlen(type, sizeof(address.salg_type) - 1));
    memcpy(address.salg_name, name, strnlen(name, sizeof(address.salg_name) - 1));
    if (bind(bound, (const struct sockaddr *)&address, sizeof(address)) == 0) {
        fd = accept4(bound, NULL, NULL, SOCK_CLOEXEC);
    }
    if (fd < 0) {
        fd = -errno;
    }
    close(bound);
    return fd;
}

int sha3pl_open_device(void)
{
    int fd = open(DEVICE_PATH, O_RDWR | O_CLOEXEC | O_NOCTTY);

    return fd < 0 ? -errno : fd;
}
