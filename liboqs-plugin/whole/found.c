// SPDX-License-Identifier: MIT
// The shared plugin's originals: the functions that a call would have reached without the plugin.
//
// The plugin's names capture the calls of every liboqs in the process. That includes one that was
// opened with RTLD_LOCAL, or built into some other library, and RTLD_NEXT finds neither of those.
#include "found.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <link.h>
#include <stdatomic.h>
#include <string.h>

#include "originals.h"

#define KEM_ROW(name, kem, call) [KEM_ORIGINAL(kem, KEM_##call)] = "OQS_KEM_" #name "_" #call,
#define SIG_ROW(name, sig, call) [SIG_ORIGINAL(sig, SIG_##call)] = "OQS_SIG_" #name "_" #call,

static const char *const names[ORIGINALS] = {
    [ORIGINAL_VERSION] = "OQS_version",  [ORIGINAL_KEM_NEW] = "OQS_KEM_new",
    [ORIGINAL_SIG_NEW] = "OQS_SIG_new",  [ORIGINAL_RANDOMBYTES] = "OQS_randombytes",
    [ORIGINAL_DRAW] = "OQS_randombytes", EACH_KEM_CALL(KEM_ROW) EACH_SIG_CALL(SIG_ROW)};

// Each entry is NULL until it has been looked up. Then it is the function, or one of these two.
static void *_Atomic known[ORIGINALS];
static char nowhere;
static char several;

static atomic_uint loads;
static atomic_bool is_linked;

void sha3pl_oqs_forget_originals(void)
{
    loads++;
    for (int number = 0; number < ORIGINALS; number++) {
        known[number] = NULL;
    }
}

void sha3pl_oqs_note_linked(void)
{
    is_linked = true;
}

// Gives NULL in place of one of the plugin's own functions.
static void *foreign(void *function)
{
    Dl_info theirs;
    Dl_info ours;

    return function && dladdr(function, &theirs) && dladdr(&nowhere, &ours) &&
                   theirs.dli_fbase != ours.dli_fbase
               ? function
               : NULL;
}

// Looks in a loaded object, and in those that it depends on.
static void *find_in(const char *path, const char *name)
{
    void *handle = *path ? dlopen(path, RTLD_LAZY | RTLD_NOLOAD) : NULL;
    void *function = handle ? foreign(dlsym(handle, name)) : NULL;

    // If the loader does not tell us of each load, as with musl or gprof, we could not tell when
    // what we remember has gone. So there the object stays loaded.
    if (handle && (loads || !function)) {
        dlclose(handle);
    }
    return function;
}

struct nth_object {
    size_t left_to_skip;
    char path[PATH_MAX];
};

// It only copies the path, since calling dlopen from here could deadlock.
static int copy_nth_path(struct dl_phdr_info *object, size_t size, void *data)
{
    struct nth_object *nth = data;

    (void)size;
    if (nth->left_to_skip-- > 0) {
        return 0;
    }
    if (!memccpy(nth->path, object->dlpi_name, '\0', sizeof(nth->path))) {
        nth->path[0] = '\0';
    }
    return 1;
}

// The first definition in the order of loading, or NULL. Sets `has_others` if there are more.
static void *find_anywhere(const char *name, bool *has_others)
{
    struct nth_object nth;
    void *first = NULL;

    for (size_t n = 0; nth.left_to_skip = n, dl_iterate_phdr(copy_nth_path, &nth); n++) {
        void *function = find_in(nth.path, name);

        first = first ? first : function;
        *has_others |= function && function != first;
    }
    return first;
}

// As the loader would choose: a global liboqs, or else the one that the caller depends on. A caller
// that depends on none, as it came by dlsym, gets the first.
static void *choose_for(const void *caller, const char *name)
{
    void *function = dlsym(RTLD_NEXT, name);
    bool has_others = false;
    Dl_info object;

    if (!function && dladdr(caller, &object) && object.dli_fname) {
        function = find_in(object.dli_fname, name);
    }
    return function ? function : find_anywhere(name, &has_others);
}

// Gives an entry for `known`.
static void *survey(int number)
{
    const char *name = names[number];
    void *function = number == ORIGINAL_DRAW ? foreign(dlsym(RTLD_DEFAULT, name)) : NULL;
    bool has_others = false;

    if (name && !function && is_linked) {
        function = dlsym(RTLD_NEXT, name);
    }
    if (name && !function) {
        function = find_anywhere(name, &has_others);
    }
    if (!function) {
        return &nowhere;
    }
    return has_others ? &several : function;
}

static __attribute__((noinline)) void *look_up(int number, const void *caller)
{
    int saved_errno = errno;
    unsigned loads_before = loads;
    void *entry = known[number];

    if (!entry) {
        known[number] = entry = survey(number);
        if (loads != loads_before) {
            known[number] = NULL;
        }
    }
    if (entry == &several) {
        entry = choose_for(caller, names[number]);
    }
    // A failed lookup is not the program's error to find.
    dlerror();
    errno = saved_errno;
    return entry;
}

any_function *sha3pl_oqs_original(int number, const void *caller)
{
    void *entry = atomic_load_explicit(&known[number], memory_order_acquire);

    if (!entry || entry == &several) {
        entry = look_up(number, caller);
    }
    return entry == &nowhere ? NULL : (any_function *)entry;
}
