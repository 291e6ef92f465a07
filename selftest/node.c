// SPDX-License-Identifier: MIT
#include "node.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define TREE "/sys/firmware/devicetree/base"
#define PROPERTY_MAX 256
#define OPEN_FOLDERS_MAX 16

// nftw passes no argument to its callback.
static struct node found;

// The property's length, or -1 if the node lacks it. The value is cut to fit, and terminated.
static ssize_t read_property(int node, const char *name, char value[PROPERTY_MAX])
{
    int fd = openat(node, name, O_RDONLY | O_CLOEXEC);
    ssize_t len = -1;

    if (fd >= 0) {
        len = read(fd, value, PROPERTY_MAX - 1);
        close(fd);
    }
    value[len < 0 ? 0 : len] = '\0';
    return len;
}

static bool is_compatible(int node)
{
    char list[PROPERTY_MAX];
    ssize_t len = read_property(node, "compatible", list);

    for (const char *name = list; name - list < len; name += strlen(name) + 1) {
        if (strcmp(name, NODE_COMPATIBLE) == 0) {
            return true;
        }
    }
    return false;
}

static int visit(const char *path, const struct stat *status, int type, struct FTW *place)
{
    int node = type == FTW_D ? open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    char value[PROPERTY_MAX];

    (void)status;
    (void)place;
    if (node < 0) {
        return 0;
    }
    if (is_compatible(node)) {
        snprintf(found.path, sizeof(found.path), "%s", path + strlen(TREE));
        found.enabled = read_property(node, "status", value) < 0 || strcmp(value, "okay") == 0 ||
                        strcmp(value, "ok") == 0;
        found.has_interrupt = read_property(node, "interrupts", value) > 0 ||
                              read_property(node, "interrupts-extended", value) > 0;
    }
    close(node);
    return found.enabled;
}

const struct node *node_find(void)
{
    nftw(TREE, visit, OPEN_FOLDERS_MAX, FTW_PHYS);
    return found.path[0] ? &found : NULL;
}
