// SPDX-License-Identifier: MIT
// A whole command that verifies an image's ML-DSA-65 signature, on stock liboqs and with the
// plugin.
#include <stdlib.h>

#include "command.h"
#include "liboqs_choice.h"
#include "results.h"
#include "scratch.h"
#include "suites.h"

#define PROGRAM "sha3pl-bench-firmware"

static void sign(const char *image, uint64_t size, const char *signature)
{
    scratch_make_file(image, size);
    free(command_run((const char *[]){PROGRAM, "sign", "secret", image, signature, NULL}, NULL));
}

static void verify(const char *image, const char *signature, struct row *row)
{
    free(command_run((const char *[]){PROGRAM, "verify", "public", image, signature, NULL}, row));
}

// The command fails if the signature does, so there is no output to compare.
static void measure(struct row *row, uint64_t size)
{
    verify("warm-up", "warm-up.sig", NULL);
    verify("image", "image.sig", row);
    row->bytes = size;
    results_add(row);
}

void suite_firmware(const struct settings *settings)
{
    const uint64_t size = (uint64_t)settings->file_mib << 20;
    struct row plugin = row_named("job/firmware/plugin");
    struct row stock = row_named("job/firmware/stock");
    const bool has_plugin = row_is_selected(&plugin, settings->patterns);
    const bool has_stock = row_is_selected(&stock, settings->patterns);

    if (!has_plugin && !has_stock) {
        return;
    }
    scratch_enter(settings->directory);
    liboqs_choose_plugin();
    free(command_run((const char *[]){PROGRAM, "keygen", "public", "secret", NULL}, NULL));
    sign("warm-up", 1, "warm-up.sig");
    sign("image", size, "image.sig");
    if (has_plugin) {
        measure(&plugin, size);
    }
    liboqs_choose_default();
    if (has_stock) {
        liboqs_choose_stock(settings->stock_liboqs);
        measure(&stock, size);
        liboqs_choose_default();
    }
    scratch_leave();
}
