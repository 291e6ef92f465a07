// SPDX-License-Identifier: MIT
#include "boot.h"

#include <glob.h>
#include <net/if.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "fault.h"
#include "link.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* 2026-12-25, 00:00 UTC. It is fixed, so that runs repeat: the date stirs the random numbers. */
#define DEFAULT_DATE 1798156800

static const struct {
    const char *type;
    const char *path;
} file_systems[] = {
    {"proc", "/proc"}, {"sysfs", "/sys"},     {"debugfs", "/sys/kernel/debug"},
    {"tmpfs", "/tmp"}, {"tmpfs", "/dev/shm"}, {"devpts", "/dev/pts"},
};

static const struct {
    const char *path;
    const char *target;
} links[] = {
    {"/dev/fd", "/proc/self/fd"},         {"/dev/stdin", "/proc/self/fd/0"},
    {"/dev/stdout", "/proc/self/fd/1"},   {"/dev/stderr", "/proc/self/fd/2"},
    {"/usr/bin/" FAULT_COMMAND, "/init"},
};

/* Its messages go to the console, and so into the log that a failure shows. */
static void run_busybox(char *first, char *second)
{
    char *argv[] = {"busybox", first, second, NULL};
    pid_t child;
    int status;

    if (posix_spawn(&child, "/usr/bin/busybox", NULL, NULL, argv, environ) != 0 ||
        waitpid(child, &status, 0) < 0 || status != 0) {
        link_finish("error `%s %s` failed on the board\n", first, second);
    }
}

static void require_accelerator(void)
{
    /* The kernel's command line sets this, for a boot that is meant to have no accelerator. */
    if (!getenv("VBOARD_UNBOUND") && access("/dev/sha3pl", F_OK) != 0) {
        link_finish("error the driver did not bind to the accelerator\n");
    }
}

/* A kernel without AF_ALG gets no module for our socket type. */
static bool is_built(const char *pattern)
{
    glob_t found;
    bool matched = glob(pattern, 0, NULL, &found) == 0;

    globfree(&found);
    return matched;
}

/* `vboard --date` puts the variable on the kernel's command line. */
static void set_date(void)
{
    const char *chosen = getenv("VBOARD_DATE");
    const struct timespec date = {.tv_sec = chosen ? strtol(chosen, NULL, 10) : DEFAULT_DATE};

    must(clock_settime(CLOCK_REALTIME, &date), "setting the date");
    unsetenv("VBOARD_DATE");
}

/* The kernel itself gives the interface the address 127.0.0.1 as it comes up. */
static void start_loopback(void)
{
    struct ifreq request = {.ifr_name = "lo", .ifr_flags = IFF_UP};
    int control = must(socket(AF_INET, SOCK_DGRAM, 0), "starting the loopback");

    must(ioctl(control, SIOCSIFFLAGS, &request), "starting the loopback");
    close(control);
}

void boot(void)
{
    /* With --images, the image's own init has done the rest. */
    if (getpid() != 1) {
        link_open();
        set_date();
        require_accelerator();
        return;
    }

    /* If this fails, so does link_open(). */
    mount("devtmpfs", "/dev", "devtmpfs", 0, NULL);
    link_open();

    for (size_t i = 0; i < COUNT(file_systems); i++) {
        mkdir(file_systems[i].path, 0755);
        must(mount(file_systems[i].type, file_systems[i].path, file_systems[i].type, 0, NULL),
             file_systems[i].path);
    }
    for (size_t i = 0; i < COUNT(links); i++) {
        must(symlink(links[i].target, links[i].path), links[i].path);
    }
    must(sethostname("vboard", strlen("vboard")), "naming the board");
    set_date();
    start_loopback();
    must(setenv("PATH", "/usr/sbin:/usr/bin", 1), "setting PATH");
    must(setenv("HOME", "/root", 1), "setting HOME");

    /* An applet never replaces a file, so the project's sha3sum wins. */
    run_busybox("--install", "-s");
    run_busybox("modprobe", "sha3pl");
    require_accelerator();
    if (is_built("/lib/modules/*/algif_xof.ko")) {
        run_busybox("modprobe", "algif_xof");
    }
}

static bool make_new_folder(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0755);
        *slash = '/';
    }
    return mkdir(path, 0755) == 0;
}

void enter_host_folder(char *path)
{
    const char *place = path;

    /* Mounting over / or /tmp would hide the board's own. */
    if (!make_new_folder(path)) {
        place = "/host";
        mkdir(place, 0755);
    }
    must(mount("host", place, "9p", 0, "trans=virtio,version=9p2000.L,msize=512000,access=any"),
         "mounting the current directory");
    must(chdir(place), "entering the current directory");
}
