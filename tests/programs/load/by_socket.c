// SPDX-License-Identifier: MIT
// Hashes by send and recv, each on a socket of its own.
#include <err.h>
#include <errno.h>
#include <linux/if_alg.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "worker.h"

int worker_open_socket(struct worker *worker, const char *type, const struct function *function,
                       const char *suffix)
{
    struct sockaddr_alg address = {.salg_family = AF_ALG};
    int bound = socket(AF_ALG, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    int fd = -1;

    (void)snprintf((char *)address.salg_type, sizeof(address.salg_type), "%s", type);
    (void)snprintf((char *)address.salg_name, sizeof(address.salg_name), "%s-sha3pl%s",
                   function->name, suffix);
    if (bound >= 0 &&
        !TEMP_FAILURE_RETRY(bind(bound, (struct sockaddr *)&address, sizeof(address)))) {
        fd = accept4(bound, NULL, NULL, SOCK_CLOEXEC);
    }
    if (fd < 0) {
        worker_refused(worker, "opening a socket");
    }
    if (bound >= 0) {
        close(bound);
    }
    return fd;
}

// Goes on after a short count, as libkcapi does.
static bool send_all(int fd, const struct hash *hash)
{
    for (size_t sent = 0; sent < hash->len;) {
        ssize_t count = send(fd, hash->message + sent, hash->len - sent, MSG_MORE);

        if (count < 0) {
            return false;
        }
        sent += count;
    }
    return true;
}

static void by_socket(struct worker *worker, bool xof, const char *suffix)
{
    const struct hash *hash = cases_any(&worker->seed);
    size_t len = xof ? hash->out_len : hash->function->digest_size;
    int fd = worker_open_socket(worker, xof ? "xof" : "hash", hash->function, suffix);
    uint8_t out[MAX_OUTPUT] = {0};

    if (fd < 0) {
        return;
    }
    if (send_all(fd, hash) && recv(fd, out, len, 0) >= 0) {
        worker_check(worker, hash, out, len);
    } else if (errno == EIO || errno == ENODEV) {
        err(1, "%s: the device's trouble reached a socket", worker->way);
    } else {
        worker_refused(worker, "send or recv");
    }
    close(fd);
}

void by_ahash(struct worker *worker)
{
    by_socket(worker, false, "");
}

void by_shash(struct worker *worker)
{
    by_socket(worker, false, "-sync");
}

void by_xof(struct worker *worker)
{
    by_socket(worker, true, "");
}
