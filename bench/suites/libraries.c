// SPDX-License-Identifier: MIT
#include "libraries.h"

#include <err.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_stock;
static char *saved_search_path;

void libraries_choose(const char *directory)
{
    const char *search_path = getenv("LD_LIBRARY_PATH");

    // The loader would pass over a missing directory in silence, and load our liboqs instead.
    if (access(directory, X_OK) != 0) {
        err(EXIT_FAILURE, "--stock-liboqs %s", directory);
    }
    saved_search_path = search_path ? strdup(search_path) : NULL;
    is_stock = true;
    setenv("LD_LIBRARY_PATH", directory, 1);
}

void libraries_choose_plugin(void)
{
    setenv("LD_PRELOAD", "libsha3pl-oqs.so", 1);
}

void libraries_choose_default(void)
{
    unsetenv("LD_PRELOAD");
    if (saved_search_path) {
        setenv("LD_LIBRARY_PATH", saved_search_path, 1);
    } else if (is_stock) {
        unsetenv("LD_LIBRARY_PATH");
    }
    free(saved_search_path);
    saved_search_path = NULL;
    is_stock = false;
}
