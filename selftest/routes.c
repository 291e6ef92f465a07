// SPDX-License-Identifier: MIT
#include "routes.h"

#include <errno.h>
#include <linux/if_alg.h>
#include <linux/sha3pl.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "channel/open.h"

// Opens one of our driver's implementations of a hash, whose name is the hash's and a suffix.
static int open_hash_socket(const char *name, const char *suffix)
{
    char driver[sizeof(((struct sockaddr_alg *)NULL)->salg_name)];

    snprintf(driver, sizeof(driver), "%s%s", name, suffix);
    return sha3pl_open_socket("hash", driver);
}

int route_open_batch_call(void)
{
    int fd = sha3pl_open_socket("xof", "shake256");

    return fd < 0 ? sha3pl_open_device() : fd;
}

static int error_unless(ssize_t result, size_t expected)
{
    if (result < 0) {
        return errno;
    }
    return (size_t)result == expected ? 0 : EIO;
}

// These two take a descriptor, which they close, or the negated errno of opening it.
static int send_and_receive(int fd, const struct request *request)
{
    if (fd < 0) {
        return -fd;
    }
    int error = error_unless(send(fd, request->in, request->in_len, 0), request->in_len);

    if (!error) {
        error = error_unless(recv(fd, request->out, request->out_len, 0), request->out_len);
    }
    close(fd);
    return error;
}

static int run_batch(int fd, const struct request *request)
{
    const struct sha3pl_job job = {
        .opcode = SHA3PL_OP_SPONGE,
        .rate = request->function->rate,
        .pad = request->function->pad,
        .flags = SHA3PL_JOB_FINISH,
        .in_len = request->in_len,
        .out_len = request->out_len,
        .in = (uintptr_t)request->in,
        .out = (uintptr_t)request->out,
    };
    struct sha3pl_batch batch = {
        .size = sizeof(batch),
        .job_size = sizeof(job),
        .job_count = 1,
        .jobs = (uintptr_t)&job,
    };

    if (fd < 0) {
        return -fd;
    }
    int error = error_unless(ioctl(fd, SHA3PL_IOC_RUN, &batch), batch.job_count);

    close(fd);
    return error;
}

static int call_library(enum sha3pl_offload offload, const struct request *request)
{
    sha3pl_set_offload(offload);
    return -sha3pl_hash(request->function->id, request->in, request->in_len, request->out,
                        request->out_len);
}

static int by_ahash(const struct request *request)
{
    return send_and_receive(open_hash_socket(request->function->name, "-sha3pl"), request);
}

static int by_shash(const struct request *request)
{
    return send_and_receive(open_hash_socket(request->function->name, "-sha3pl-sync"), request);
}

static int by_xof_socket(const struct request *request)
{
    return send_and_receive(sha3pl_open_socket("xof", request->function->name), request);
}

static int by_socket_batch(const struct request *request)
{
    return run_batch(sha3pl_open_socket("xof", request->function->name), request);
}

static int by_device_batch(const struct request *request)
{
    return run_batch(sha3pl_open_device(), request);
}

static int by_library(const struct request *request)
{
    return call_library(SHA3PL_OFFLOAD_ALWAYS, request);
}

static int by_software(const struct request *request)
{
    return call_library(SHA3PL_OFFLOAD_NEVER, request);
}

static struct obstacle explain_socket(int error)
{
    if (error == EAFNOSUPPORT) {
        return (struct obstacle){"the kernel has no AF_ALG", true};
    }
    if (error == EACCES || error == EPERM) {
        return (struct obstacle){"this process may not use AF_ALG", true};
    }
    return (struct obstacle){0};
}

// A bound driver has registered its algorithms, so what is unknown is the socket's type.
static struct obstacle explain_hash_socket(int error)
{
    if (error == ENOENT) {
        return (struct obstacle){"the kernel has no algif_hash", true};
    }
    return explain_socket(error);
}

static struct obstacle explain_xof_socket(int error)
{
    if (error == ENOENT) {
        return (struct obstacle){"the module algif_xof is not loaded, and did not load", false};
    }
    return explain_socket(error);
}

static struct obstacle explain_device(int error)
{
    if (error == EACCES || error == EPERM) {
        return (struct obstacle){DEVICE_PATH " is for root and the group sha3pl", true};
    }
    if (error == ENOENT) {
        return (struct obstacle){"the node " DEVICE_PATH " is missing: is devtmpfs mounted?",
                                 false};
    }
    return (struct obstacle){0};
}

const struct route routes[] = {
    {"ahash", by_ahash, explain_hash_socket, WITNESS_KERNEL, true},
    {"shash", by_shash, explain_hash_socket, WITNESS_KERNEL, true},
    {"xof socket", by_xof_socket, explain_xof_socket, WITNESS_KERNEL, false},
    {"socket batch", by_socket_batch, explain_xof_socket, WITNESS_CALL, false},
    {"device batch", by_device_batch, explain_device, WITNESS_CALL, false},
    {"library", by_library, NULL, WITNESS_LIBRARY, false},
    {"software", by_software, NULL, WITNESS_NOBODY, false},
};
const size_t route_count = sizeof(routes) / sizeof(*routes);
