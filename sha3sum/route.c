// SPDX-License-Identifier: MIT
#include "route.h"

#include <err.h>
#include <errno.h>
#include <glob.h>
#include <sha3pl.h>
#include <string.h>
#include <unistd.h>

#define DRIVER_DIRECTORY "/sys/bus/platform/drivers/sha3pl"

static const char *const route_names[] = {
    [ROUTE_AUTO] = "auto",
    [ROUTE_KCAPI] = "kcapi",
    [ROUTE_BATCH] = "batch",
    [ROUTE_SOFTWARE] = "software",
};

bool route_find(const char *name, enum route *route)
{
    for (size_t i = 0; i < sizeof(route_names) / sizeof(route_names[0]); i++) {
        if (strcmp(route_names[i], name) == 0) {
            *route = (enum route)i;
            return true;
        }
    }
    return false;
}

static struct hasher *open_library(const struct algorithm *algorithm)
{
    struct hasher *hasher = library_hasher_create(algorithm);

    if (!hasher) {
        warn("cannot start");
    }
    return hasher;
}

static struct hasher *open_library_on_hardware(enum route route, const struct algorithm *algorithm)
{
    char reason[256];

    sha3pl_set_offload(SHA3PL_OFFLOAD_ALWAYS);
    if (sha3pl_route() != SHA3PL_ROUTE_SOFTWARE) {
        return open_library(algorithm);
    }
    sha3pl_route_reason(reason, sizeof(reason));
    warnx("route %s cannot reach the accelerator: %s", route_names[route], reason);
    return NULL;
}

// The driver's algorithms outlive its device, and then answer in software.
static bool device_is_gone(void)
{
    glob_t devices;

    // Where sysfs is hidden there is no telling.
    if (access(DRIVER_DIRECTORY, R_OK | X_OK) != 0) {
        return false;
    }
    int result = glob(DRIVER_DIRECTORY "/*/driver", GLOB_NOSORT, NULL, &devices);
    globfree(&devices);
    return result == GLOB_NOMATCH;
}

static const char *explain_kcapi_error(int error)
{
    switch (error) {
    case ENOENT:
        return "the kernel does not offer it; is the sha3pl module loaded?";
    case EAFNOSUPPORT:
        return "the kernel has no AF_ALG (CONFIG_CRYPTO_USER_API_HASH)";
    case EPROTONOSUPPORT:
        return "libkcapi needs the kernel's CONFIG_CRYPTO_USER";
    default:
        return strerror(error);
    }
}

static struct hasher *open_kcapi(const struct algorithm *algorithm)
{
    const char *reason = "no device is bound to the sha3pl driver";

    if (!device_is_gone()) {
        struct hasher *hasher = kcapi_hasher_create(algorithm);

        if (hasher) {
            return hasher;
        }
        reason = explain_kcapi_error(errno);
    }
    warnx("route kcapi cannot reach the accelerator: %s: %s", algorithm->driver_name, reason);
    return NULL;
}

struct hasher *route_open(enum route route, const struct algorithm *algorithm,
                          uint64_t output_bytes)
{
    switch (route) {
    case ROUTE_KCAPI:
        if (output_bytes <= algorithm->driver_bytes) {
            return open_kcapi(algorithm);
        }
        return open_library_on_hardware(route, algorithm);
    case ROUTE_BATCH:
        return open_library_on_hardware(route, algorithm);
    case ROUTE_SOFTWARE:
        sha3pl_set_offload(SHA3PL_OFFLOAD_NEVER);
        break;
    case ROUTE_AUTO:
        // The batch call keeps the accelerator busier than the crypto API's short requests can.
        break;
    }
    return open_library(algorithm);
}
