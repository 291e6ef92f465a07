// SPDX-License-Identifier: MIT
#include "inventory.h"

#include <glob.h>
#include <libgen.h>
#include <linux/sha3pl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "kernel_log.h"
#include "node.h"
#include "report.h"
#include "routes.h"

#define DRIVER_FOLDER "/sys/bus/platform/drivers/sha3pl"

static void show_system(void)
{
    struct utsname system;

    if (uname(&system) == 0) {
        report(PASSED, "system", "sha3pl %s on Linux %s, %s", SELFTEST_VERSION, system.release,
               system.machine);
    }
}

static bool check_node(void)
{
    const struct node *node = node_find();

    if (!node) {
        report(FAILED, "node",
               "the device tree has no \"" NODE_COMPATIBLE "\" node: "
               "did the bitstream load, and was the accelerator's tree or overlay applied?");
    } else if (!node->enabled) {
        report(FAILED, "node", "%s is disabled in the device tree", node->path);
    } else if (!node->has_interrupt) {
        report(FAILED, "node", "%s has no interrupt in the device tree", node->path);
    } else {
        report(PASSED, "node", "%s", node->path);
        return true;
    }
    return false;
}

static bool check_module(void)
{
    if (access(DRIVER_FOLDER, F_OK) != 0) {
        report(FAILED, "module", "sha3pl is not loaded: run `modprobe sha3pl`");
        return false;
    }
    report(PASSED, "module", "sha3pl is loaded");
    return true;
}

static void explain_unbound_driver(void)
{
    char reason[256];
    int error = kernel_log_refusal(reason, sizeof(reason));

    if (error) {
        report(FAILED, "driver",
               "not bound to the node; run as root to see why (the kernel's log: %s)",
               strerror(error));
    } else if (reason[0]) {
        report(FAILED, "driver", "refused the device: %s", reason);
    } else {
        report(FAILED, "driver",
               "not bound to the node, and the kernel's log has no refusal: "
               "was it unbound, or is it waiting for its clock?");
    }
}

static bool check_binding(void)
{
    glob_t links;
    bool bound = glob(DRIVER_FOLDER "/*/driver", 0, NULL, &links) == 0;

    if (bound) {
        report(PASSED, "driver", "bound to %s", basename(dirname(links.gl_pathv[0])));
        globfree(&links);
    } else {
        explain_unbound_driver();
    }
    return bound;
}

bool inventory_ask(struct sha3pl_info *info)
{
    int fd = route_open_batch_call();

    if (fd < 0) {
        return false;
    }
    *info = (struct sha3pl_info){.size = sizeof(*info)};
    bool answered = ioctl(fd, SHA3PL_IOC_INFO, info) == 0;

    close(fd);
    return answered;
}

static void show_hardware(void)
{
    struct sha3pl_info info;

    if (inventory_ask(&info)) {
        report(PASSED, "hardware", "version %u.%u, %u bits, %u round%s a clock, %.1f MHz, %s",
               info.hw_version >> 16, info.hw_version & 0xffff, info.data_bytes * 8, info.rounds,
               info.rounds == 1 ? "" : "s", info.clock_hz / 1e6,
               info.hw_schemes ? "with the post-quantum engine" : "no post-quantum engine");
    } else {
        char reason[256];

        sha3pl_route_reason(reason, sizeof(reason));
        report(FAILED, "hardware", "out of reach: %s", reason);
    }
}

bool check_inventory(void)
{
    show_system();
    bool has_node = check_node();

    if (!check_module() || !has_node || !check_binding()) {
        return false;
    }
    show_hardware();
    return true;
}
