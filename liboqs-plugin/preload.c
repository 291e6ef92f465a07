// SPDX-License-Identifier: MIT
// The entry points of libsha3pl-oqs.so, which catch a liboqs while it is being loaded.
//
// The plugin does not link liboqs, whose soname changes with its version. Nor does it wrap dlopen,
// which would then search the plugin's RUNPATH and not its caller's. Instead it defines
// __gmon_start__: the start-up code that glibc's toolchains put in every shared object calls that,
// if anyone defines it, before the object's constructors and so before anyone can use the object.
#include <dlfcn.h>
#include <errno.h>
#include <stdbool.h>
#include <string.h>

#include "install.h"
#include "whole/found.h"

#define EXPORT __attribute__((visibility("default")))

// A name to look for in the global scope.
EXPORT const char sha3pl_oqs_plugin[] = "sha3pl-oqs";

static bool found_liboqs;

static bool find_setters(void *handle, struct oqs_setters *setters)
{
    *(void **)&setters->one_lane = dlsym(handle, "OQS_SHA3_set_callbacks");
    *(void **)&setters->four_lanes = dlsym(handle, "OQS_SHA3_x4_set_callbacks");
    // A failed lookup is not the program's error to find.
    if (!setters->one_lane || !setters->four_lanes) {
        dlerror();
        return false;
    }
    return true;
}

static void install_if_liboqs(const Dl_info *object)
{
    const char *slash = strrchr(object->dli_fname, '/');
    const char *name = slash ? slash + 1 : object->dli_fname;
    struct oqs_setters setters;
    Dl_info owner;

    if (!strstr(name, "oqs")) {
        return;
    }
    void *handle = dlopen(object->dli_fname, RTLD_LAZY | RTLD_NOLOAD);

    if (!handle) {
        dlerror();
        return;
    }
    // An object that merely depends on liboqs finds the setters too, and that one may be in use.
    if (find_setters(handle, &setters) && dladdr(*(void **)&setters.one_lane, &owner) &&
        owner.dli_fbase == object->dli_fbase) {
        sha3pl_oqs_install(&setters);
        found_liboqs = true;
    }
    dlclose(handle);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
EXPORT void __gmon_start__(void);

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void __gmon_start__(void)
{
    int saved_errno = errno;
    Dl_info object;

    sha3pl_oqs_forget_originals();
    if (dladdr(__builtin_return_address(0), &object) && object.dli_fname) {
        install_if_liboqs(&object);
    }
    errno = saved_errno;
}

// For a linked liboqs that made no such call, as with musl, or in a program built for gprof.
__attribute__((constructor)) static void install_into_linked_liboqs(void)
{
    int saved_errno = errno;
    void *program = found_liboqs ? NULL : dlopen(NULL, RTLD_LAZY);
    struct oqs_setters setters;

    if (found_liboqs) {
        sha3pl_oqs_note_linked();
    }
    if (!program) {
        return;
    }
    // A library that is being opened by dlopen is not yet in the global scope.
    if (!dlsym(program, "sha3pl_oqs_plugin")) {
        dlerror();
        sha3pl_oqs_explain("it was opened after the program had started; use LD_PRELOAD");
    } else if (find_setters(program, &setters)) {
        sha3pl_oqs_install(&setters);
        sha3pl_oqs_note_linked();
    }
    dlclose(program);
    errno = saved_errno;
}
