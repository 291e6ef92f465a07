// SPDX-License-Identifier: GPL-2.0-or-later
#include "blocks.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BLOCKS = 1 << 21 };

static FILE *output;
static struct block blocks[MAX_BLOCKS];
static size_t block_count;
static GHashTable *known_code;
/* QEMU adds to these without a call. They hold each block's runs since the last cut. */
static struct qemu_plugin_scoreboard *recent_runs;
/* The blocks whose recent runs are not 0, so that a cut need not look at all of them. */
static GArray *recent;
static GArray *last_cut;

_Noreturn void fail(const char *reason)
{
    fprintf(stderr, "the profiler %s\n", reason);
    _Exit(EXIT_FAILURE);
}

static guint hash_code(gconstpointer key)
{
    const struct code *code = key;

    return (guint)(code->page + (code->address * 131) + code->instructions);
}

static gboolean is_same_code(gconstpointer first, gconstpointer second)
{
    return memcmp(first, second, sizeof(struct code)) == 0;
}

void blocks_init(FILE *file)
{
    output = file;
    known_code = g_hash_table_new(hash_code, is_same_code);
    recent_runs = qemu_plugin_scoreboard_new(MAX_BLOCKS * sizeof(uint64_t));
    recent = g_array_new(false, false, sizeof(struct block_runs));
    last_cut = g_array_new(false, false, sizeof(struct block_runs));
}

static struct block *block_of(const struct code *code)
{
    struct block *block = g_hash_table_lookup(known_code, code);

    if (block) {
        return block;
    }
    if (block_count == MAX_BLOCKS) {
        fail("has run out of counters");
    }
    block = &blocks[block_count++];
    block->code = *code;
    g_hash_table_insert(known_code, &block->code, block);
    return block;
}

static void first_run_since_cut(unsigned int cpu, void *block)
{
    const struct block_runs entry = {.index = (uint64_t)((struct block *)block - blocks)};

    g_array_append_val(recent, entry);
}

struct block *blocks_count(struct qemu_plugin_tb *translation, const struct code *code)
{
    struct block *block = block_of(code);
    const qemu_plugin_u64 counter = {recent_runs, (size_t)(block - blocks) * sizeof(uint64_t)};

    qemu_plugin_register_vcpu_tb_exec_cond_cb(translation, first_run_since_cut,
                                              QEMU_PLUGIN_CB_NO_REGS, QEMU_PLUGIN_COND_EQ, counter,
                                              0, block);
    qemu_plugin_register_vcpu_tb_exec_inline_per_vcpu(translation, QEMU_PLUGIN_INLINE_ADD_U64,
                                                      counter, 1);
    return block;
}

const GArray *blocks_cut(void)
{
    uint64_t *runs = qemu_plugin_scoreboard_find(recent_runs, 0);
    GArray *cut = recent;

    for (guint i = 0; i < cut->len; i++) {
        struct block_runs *entry = &g_array_index(cut, struct block_runs, i);

        entry->runs = runs[entry->index];
        blocks[entry->index].counts.runs += entry->runs;
        runs[entry->index] = 0;
    }
    recent = g_array_set_size(last_cut, 0);
    last_cut = cut;
    return cut;
}

void blocks_write_counts(void)
{
    for (size_t i = 0; i < block_count; i++) {
        struct block *block = &blocks[i];
        const struct code *code = &block->code;
        const struct counts *counts = &block->counts;

        if (counts->runs == 0) {
            continue;
        }
        if (!block->is_described) {
            fprintf(output, "block %zu %" PRIu64 " %" PRIu64 " %" PRIu32 " %u %u\n", i, code->page,
                    code->address, code->instructions, code->is_system_call,
                    code->cache_operations);
            block->is_described = true;
        }
        fprintf(output, "ran %zu %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", i, counts->runs,
                counts->device_lines, counts->uncached_loads);
        block->counts = (struct counts){0};
    }
}

void blocks_forget_counts(void)
{
    for (size_t i = 0; i < block_count; i++) {
        blocks[i].counts = (struct counts){0};
    }
}
