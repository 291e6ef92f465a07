// SPDX-License-Identifier: MIT
#include "route.h"

#include <errno.h>
#include <glob.h>
#include <inttypes.h>
#include <sha3pl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "output/progress.h"

#define DRIVER_DIRECTORY "/sys/bus/platform/drivers/sha3pl"
#define FALLBACK_COUNT DRIVER_DIRECTORY "/fallbacks"
#define RESTRICTION_SETTING "/proc/sys/crypto/af_alg_restrict"

#define ACCELERATOR_FAILED "the accelerator failed"
#define SOFTWARE_FINISHED ", and software finished the work"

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

    // If the folder cannot be read, assume that the device is there. A container may hide it, or
    // we may be out of descriptors, which GLOB_ERR tells apart from an empty folder.
    if (access(DRIVER_DIRECTORY, R_OK | X_OK) != 0) {
        return false;
    }
    int result = glob(DRIVER_DIRECTORY "/*/driver", GLOB_ERR | GLOB_NOSORT, NULL, &devices);
    globfree(&devices);
    return result == GLOB_NOMATCH;
}

// How many requests, of all programs, the driver has finished in software; or a negative errno.
static int64_t count_fallbacks(void)
{
    char text[32];
    FILE *file = fopen(FALLBACK_COUNT, "re");

    if (!file) {
        return -errno;
    }
    int64_t count = fgets(text, sizeof(text), file) ? strtoll(text, NULL, 10) : -EIO;

    fclose(file);
    return count;
}

static bool wants_report(const struct route_request *request)
{
    return request->require_hardware || request->verbose;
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

static struct hasher *open_kcapi(struct router *router, const struct algorithm *algorithm)
{
    if (!router->uses_kcapi && wants_report(&router->request)) {
        router->first_fallbacks = count_fallbacks();
    }
    bool is_gone = device_is_gone();
    struct hasher *hasher = is_gone ? NULL : kcapi_hasher_create(algorithm);

    if (!hasher) {
        complain("route kcapi cannot reach the accelerator: %s: %s", algorithm->driver_name,
                 is_gone ? "no device is bound to the sha3pl driver" : explain_kcapi_error(errno));
    } else if (router->request.verbose) {
        complain("route kcapi, through %s: --route asks for it", algorithm->driver_name);
    }
    router->uses_kcapi |= hasher != NULL;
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

// Why libsha3pl left work to software, though it has a route to the accelerator.
static const char *explain_refusal(void)
{
    switch (sha3pl_last_failure()) {
    case EDQUOT:
        return "this user's quota in the driver was used up";
    case ENOMEM:
        return "the kernel was short of memory";
    default:
        return ACCELERATOR_FAILED;
    }
}

// Says what --verbose and --require-hardware ask to know. True if software did none of the work.
static bool report_on_library(const struct route_request *request)
{
    uint64_t in_software = sha3pl_count(SHA3PL_COUNT_SOFTWARE);

    if (request->verbose) {
        bool was_refused = in_software && sha3pl_count(SHA3PL_COUNT_FAILURES);
        bool was_short = in_software && sha3pl_route() != SHA3PL_ROUTE_SOFTWARE;

        complain("%" PRIu64 " permutations in hardware, %" PRIu64 " in software%s%s",
                 sha3pl_count(SHA3PL_COUNT_HARDWARE), in_software,
                 was_refused ? ", as " : (was_short ? ", which is faster for short pieces" : ""),
                 was_refused ? explain_refusal() : "");
    }
    if (request->require_hardware && in_software) {
        complain("--require-hardware: %s" SOFTWARE_FINISHED, explain_refusal());
    }
    return !in_software;
}

// The same for libkcapi, whose callers the driver never tells when it uses software.
static bool report_on_kcapi(const struct router *router)
{
    const char *option = router->request.require_hardware ? "--require-hardware" : "route kcapi";

    if (device_is_gone()) {
        complain("%s: " ACCELERATOR_FAILED SOFTWARE_FINISHED, option);
        return false;
    }
    // The first release of the driver has no such count, and a container may hide it.
    if (router->first_fallbacks == -ENOENT || router->first_fallbacks == -EACCES) {
        return true;
    }
    int64_t now = router->first_fallbacks < 0 ? router->first_fallbacks : count_fallbacks();

    if (now < 0) {
        complain("%s: cannot read " FALLBACK_COUNT ": %s", option, strerror((int)-now));
    } else if (now != router->first_fallbacks) {
        complain("%s: the driver fell back to software, for this program or another; see dmesg",
                 option);
    }
    return now >= 0 && now == router->first_fallbacks;
}

bool router_close(struct router *router)
{
    const struct route_request *request = &router->request;
    bool all_in_hardware = true;

    for (size_t i = 0; i < ALGORITHM_COUNT; i++) {
        for (size_t by_kcapi = 0; by_kcapi < 2; by_kcapi++) {
            struct hasher *hasher = router->hashers[i][by_kcapi];

            if (hasher) {
                hasher->destroy(hasher);
            }
        }
    }
    if (router->uses_library) {
        all_in_hardware &= report_on_library(request);
    }
    if (router->uses_kcapi && wants_report(request)) {
        all_in_hardware &= report_on_kcapi(router);
    }
    return all_in_hardware || !request->require_hardware;
}
