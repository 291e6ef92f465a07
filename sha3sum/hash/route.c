// SPDX-License-Identifier: MIT
#include "route.h"

#include <errno.h>
#include <glob.h>
#include <inttypes.h>
#include <sha3pl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "output/progress.h"

#define DRIVER_DIRECTORY "/sys/bus/platform/drivers/sha3pl"
#define RESTRICTION_SETTING "/proc/sys/crypto/af_alg_restrict"

enum { REASON_BYTES = 256 };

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

// The driver's algorithms stay registered after its device is unbound, and then hash in software.
// So a socket that binds proves nothing, and we look for the device in sysfs.
static bool device_is_gone(void)
{
    glob_t devices;

    // If sysfs is hidden, as in some containers, assume that the device is there.
    if (access(DRIVER_DIRECTORY, R_OK | X_OK) != 0) {
        return false;
    }
    int result = glob(DRIVER_DIRECTORY "/*/driver", GLOB_NOSORT, NULL, &devices);
    globfree(&devices);
    return result == GLOB_NOMATCH;
}

// From Linux 7.3, a setting limits which algorithms AF_ALG offers, and by default ours are not.
static bool af_alg_is_restricted(void)
{
    FILE *setting = fopen(RESTRICTION_SETTING, "re");

    if (!setting) {
        return false;
    }
    int level = fgetc(setting);
    fclose(setting);
    return level != '0' && level != EOF;
}

static const char *explain_kcapi_error(int error)
{
    if ((error == ENOENT || error == EAFNOSUPPORT) && af_alg_is_restricted()) {
        return "the kernel restricts AF_ALG (" RESTRICTION_SETTING "); try --route batch";
    }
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

static void describe_library_route(void)
{
    enum sha3pl_route route = sha3pl_route();
    char reason[REASON_BYTES];

    sha3pl_route_reason(reason, sizeof(reason));
    if (route == SHA3PL_ROUTE_DEVICE) {
        complain("route batch, through /dev/sha3pl: %s (%s)", reason,
                 af_alg_is_restricted() ? "the kernel restricts AF_ALG: " RESTRICTION_SETTING
                                        : "AF_ALG or the algif_xof module is not available");
    } else {
        complain("route %s: %s",
                 route == SHA3PL_ROUTE_AF_ALG ? "batch, through AF_ALG" : "software", reason);
    }
}

static bool start_library(struct router *router)
{
    const struct route_request *request = &router->request;

    if (request->route == ROUTE_SOFTWARE) {
        sha3pl_set_offload(SHA3PL_OFFLOAD_NEVER);
    } else if (request->route != ROUTE_AUTO || request->require_hardware) {
        char reason[REASON_BYTES];

        sha3pl_set_offload(SHA3PL_OFFLOAD_ALWAYS);
        if (sha3pl_route() == SHA3PL_ROUTE_SOFTWARE) {
            sha3pl_route_reason(reason, sizeof(reason));
            complain("route %s cannot reach the accelerator: %s", route_names[request->route],
                     reason);
            return false;
        }
    }
    if (request->verbose && request->route == ROUTE_SOFTWARE) {
        complain("route software: --route asks for it");
    } else if (request->verbose) {
        if (request->route == ROUTE_KCAPI) {
            complain("the crypto API has no long SHAKE output and no partial bytes");
        }
        describe_library_route();
    }
    router->uses_library = true;
    return true;
}

static struct hasher *open_library(struct router *router, const struct algorithm *algorithm)
{
    if (!router->uses_library && !start_library(router)) {
        return NULL;
    }
    struct hasher *hasher = library_hasher_create(algorithm);

    if (!hasher) {
        complain("cannot start: %s", strerror(errno));
    }
    return hasher;
}

static struct hasher *open_kcapi(const struct router *router, const struct algorithm *algorithm)
{
    bool is_gone = device_is_gone();
    struct hasher *hasher = is_gone ? NULL : kcapi_hasher_create(algorithm);

    if (!hasher) {
        complain("route kcapi cannot reach the accelerator: %s: %s", algorithm->driver_name,
                 is_gone ? "no device is bound to the sha3pl driver" : explain_kcapi_error(errno));
    } else if (router->request.verbose) {
        complain("route kcapi, through %s: --route asks for it", algorithm->driver_name);
    }
    return hasher;
}

struct hasher *router_hasher(struct router *router, const struct algorithm *algorithm,
                             uint64_t output_bytes, enum mode mode)
{
    // libkcapi is used only when it is asked for and can do the work. libsha3pl's batch call is
    // faster, since the accelerator idles between the crypto API's short requests.
    bool by_kcapi = router->request.route == ROUTE_KCAPI &&
                    output_bytes <= algorithm->driver_bytes && mode != MODE_BITS;
    struct hasher **hasher = &router->hashers[algorithm - algorithms][by_kcapi];

    if (!*hasher) {
        *hasher = by_kcapi ? open_kcapi(router, algorithm) : open_library(router, algorithm);
    }
    return *hasher;
}

bool router_close(struct router *router)
{
    uint64_t in_software = sha3pl_count(SHA3PL_COUNT_SOFTWARE);
    bool used_kcapi = false;

    for (size_t i = 0; i < ALGORITHM_COUNT; i++) {
        used_kcapi |= router->hashers[i][true] != NULL;
        for (size_t by_kcapi = 0; by_kcapi < 2; by_kcapi++) {
            struct hasher *hasher = router->hashers[i][by_kcapi];

            if (hasher) {
                hasher->destroy(hasher);
            }
        }
    }
    if (router->request.verbose && router->uses_library) {
        const char *cause = "";

        if (in_software && sha3pl_route() != SHA3PL_ROUTE_SOFTWARE) {
            cause = sha3pl_count(SHA3PL_COUNT_FAILURES) ? ", as the accelerator failed"
                                                        : ", which is faster for short pieces";
        }
        complain("%" PRIu64 " permutations in hardware, %" PRIu64 " in software%s",
                 sha3pl_count(SHA3PL_COUNT_HARDWARE), in_software, cause);
    }
    if (router->request.require_hardware && (in_software || (used_kcapi && device_is_gone()))) {
        complain("--require-hardware: the accelerator failed, and software finished the work");
        return false;
    }
    return true;
}
