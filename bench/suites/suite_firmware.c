// SPDX-License-Identifier: MIT
// A whole command that verifies an image's ML-DSA-65 signature, on stock liboqs, with the
// plugin, and streamed through libsha3pl.
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "libraries.h"
#include "results.h"
#include "scratch.h"
#include "suites.h"

#define PROGRAM "sha3pl-bench-firmware"
#define STREAMER "sha3pl-bench-stream"

static bool has_engine(void)
{
    char *status = command_run(
        (const char *[]){"sh", "-c", "sha3pl-status --interval 0 | grep ^schemes || true", NULL},
        NULL);
    bool found = strstr(status, "ML-DSA-65");

    free(status);
    return found;
}

static void sign(const char *image, uint64_t size, const char *signature)
{
    scratch_make_file(image, size);
    free(command_run((const char *[]){PROGRAM, "sign", "secret", image, signature, NULL}, NULL));
}

static void verify(const char *image, const char *signature, bool is_streamed, struct row *row)
{
    const char *const mapping[] = {PROGRAM, "verify", "public", image, signature, NULL};
    const char *const streaming[] = {STREAMER, "ML-DSA-65", "public", signature, image, NULL};

    free(command_run(is_streamed ? streaming : mapping, row));
}

// The command fails if the signature does, so there is no output to compare.
static void measure(struct row *row, uint64_t size, bool is_streamed)
{
    verify("warm-up", "warm-up.sig", is_streamed, NULL);
    verify("image", "image.sig", is_streamed, row);
    row->bytes = size;
    results_add(row);
}

void suite_firmware(const struct settings *settings)
{
    const uint64_t size = (uint64_t)settings->file_mib << 20;
    struct row plugin = row_named("job/firmware/plugin");
    struct row stock = row_named("job/firmware/stock");
    struct row streamed = row_named("job/firmware/streamed");
    const bool has_streamed = row_is_selected(&streamed, settings->patterns) && has_engine();
    const bool has_plugin = row_is_selected(&plugin, settings->patterns);
    const bool has_stock = row_is_selected(&stock, settings->patterns);

    if (!has_plugin && !has_stock && !has_streamed) {
        return;
    }
    scratch_enter(settings->directory);
    libraries_choose_plugin();
    free(command_run((const char *[]){PROGRAM, "keygen", "public", "secret", NULL}, NULL));
    sign("warm-up", 1, "warm-up.sig");
    sign("image", size, "image.sig");
    if (has_plugin) {
        measure(&plugin, size, false);
    }
    libraries_choose_default();
    if (has_streamed) {
        measure(&streamed, size, true);
    }
    if (has_stock) {
        libraries_choose(settings->stock_liboqs);
        measure(&stock, size, false);
        libraries_choose_default();
    }
    scratch_leave();
}
