// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A TCG plugin that counts how often each block of aarch64 code runs, on one CPU.
 * sim/vboard/profile/recording.py describes what it writes to the descriptor `output`.
 */
#include "profiler.h"

#include <qemu-plugin.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { PAGE_BYTES = 4096, MAX_BLOCKS = 1 << 21, MAX_LABEL = 200 };

/* `movz xzr, #0x5a3`, which does nothing. bench/common/marker.c has the other half. */
#define MARKER 0xd280b47fU
#define SVC_0 0xd4000001U

/*
 * A user address means nothing outside its process, so user code goes by the contents of its page
 * and its offset there. Kernel code goes by its address, and has 0 for a page.
 */
struct block {
    uint64_t page;
    uint64_t address;
    uint32_t instructions;
    uint32_t is_system_call;
};

QEMU_PLUGIN_EXPORT int qemu_plugin_version = QEMU_PLUGIN_VERSION;

static FILE *output;
static struct block blocks[MAX_BLOCKS];
static bool described[MAX_BLOCKS];
static size_t block_count;
static GHashTable *known_blocks;
static struct qemu_plugin_scoreboard *runs;
static struct vboard_reading (*read_board)(void *context);
static void *board;

static _Noreturn void fail(const char *reason)
{
    fprintf(stderr, "the profiler %s\n", reason);
    _Exit(EXIT_FAILURE);
}

static guint hash_block(gconstpointer key)
{
    const struct block *block = key;

    return (guint)(block->page + (block->address * 131) + block->instructions);
}

static gboolean blocks_are_equal(gconstpointer first, gconstpointer second)
{
    return memcmp(first, second, sizeof(struct block)) == 0;
}

static size_t index_of(const struct block *block)
{
    const struct block *known = g_hash_table_lookup(known_blocks, block);

    if (known) {
        return (size_t)(known - blocks);
    }
    if (block_count == MAX_BLOCKS) {
        fail("has run out of counters");
    }
    blocks[block_count] = *block;
    g_hash_table_add(known_blocks, &blocks[block_count]);
    return block_count++;
}

/* Writes what ran since the last mark, and then the mark. */
static void mark(const char *label)
{
    uint64_t *counts = qemu_plugin_scoreboard_find(runs, 0);
    const struct vboard_reading now = read_board(board);

    for (size_t i = 0; i < block_count; i++) {
        if (counts[i] == 0) {
            continue;
        }
        if (!described[i]) {
            fprintf(output, "block %zu %" PRIu64 " %" PRIu64 " %" PRIu32 " %" PRIu32 "\n", i,
                    blocks[i].page, blocks[i].address, blocks[i].instructions,
                    blocks[i].is_system_call);
            described[i] = true;
        }
        fprintf(output, "ran %zu %" PRIu64 "\n", i, counts[i]);
        counts[i] = 0;
    }
    fprintf(output, "mark %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %s\n",
            now.board_ns, now.asleep_ns, now.register_ns, now.permutations, now.interrupts, label);
}

static uint64_t first_argument(void)
{
    g_autoptr(GArray) registers = qemu_plugin_get_registers();
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    uint64_t x0 = 0;

    qemu_plugin_read_register(g_array_index(registers, qemu_plugin_reg_descriptor, 0).handle,
                              bytes);
    memcpy(&x0, bytes->data, sizeof x0);
    return x0;
}

static void marker_reached(unsigned int cpu, void *unused)
{
    char label[MAX_LABEL + 1] = "";
    g_autoptr(GByteArray) byte = g_byte_array_new();

    if (!read_board) {
        return;
    }
    const uint64_t text = first_argument();
    for (size_t i = 0; text != 0 && i < MAX_LABEL; i++) {
        if (!qemu_plugin_read_memory_vaddr(text + i, byte, 1)) {
            fail("cannot read a marker's label, which must be in a page that is in memory");
        }
        if (byte->data[0] < ' ') {
            break;
        }
        label[i] = (char)byte->data[0];
    }
    mark(label);
}

static uint32_t opcode(const struct qemu_plugin_tb *translation, size_t index)
{
    uint32_t word = 0;

    qemu_plugin_insn_data(qemu_plugin_tb_get_insn(translation, index), &word, sizeof word);
    return word;
}

/* The kernel starts at low addresses too, and QEMU keeps what it translated there. */
static bool is_user_address(uint64_t address)
{
    static bool kernel_has_moved_up;
    const bool is_high = address >> 63 != 0;

    kernel_has_moved_up |= is_high;
    return kernel_has_moved_up && !is_high;
}

static void instrument(qemu_plugin_id_t id, struct qemu_plugin_tb *translation)
{
    const size_t length = qemu_plugin_tb_n_insns(translation);
    const uint8_t *code = qemu_plugin_insn_haddr(qemu_plugin_tb_get_insn(translation, 0));
    struct block block = {
        .address = qemu_plugin_tb_vaddr(translation),
        .instructions = (uint32_t)length,
        .is_system_call = opcode(translation, length - 1) == SVC_0,
    };
    const bool is_user = is_user_address(block.address);

    if (is_user && code) {
        block.address %= PAGE_BYTES;
        const uint8_t *page = code - block.address;
        block.page = crc32(0, page, PAGE_BYTES) << 32 | adler32(1, page, PAGE_BYTES);
    }
    qemu_plugin_register_vcpu_tb_exec_inline_per_vcpu(
        translation, QEMU_PLUGIN_INLINE_ADD_U64,
        (qemu_plugin_u64){runs, index_of(&block) * sizeof(uint64_t)}, 1);
    /* Only at a block's start may the clock be read, so a marker is a function's first word. */
    if (is_user && opcode(translation, 0) == MARKER) {
        qemu_plugin_register_vcpu_tb_exec_cb(translation, marker_reached, QEMU_PLUGIN_CB_R_REGS,
                                             NULL);
    }
}

static void start(struct vboard_reading (*read)(void *context), void *context)
{
    read_board = read;
    board = context;
    memset(qemu_plugin_scoreboard_find(runs, 0), 0, block_count * sizeof(uint64_t));
    mark("");
}

static void stop(void)
{
    mark("");
    read_board = NULL;
    if (fflush(output) != 0 || ferror(output)) {
        fail("cannot write its counts");
    }
}

QEMU_PLUGIN_EXPORT const struct vboard_profiler vboard_profiler = {start, stop};

QEMU_PLUGIN_EXPORT int qemu_plugin_install(qemu_plugin_id_t id, const qemu_info_t *info, int argc,
                                           char **argv)
{
    static const char option[] = "output=";

    if (argc != 1 || !g_str_has_prefix(argv[0], option)) {
        fail("takes one argument, output=DESCRIPTOR");
    }
    output = fdopen((int)strtol(argv[0] + strlen(option), NULL, 10), "w");
    if (!output) {
        fail("cannot open its output");
    }
    known_blocks = g_hash_table_new(hash_block, blocks_are_equal);
    runs = qemu_plugin_scoreboard_new(MAX_BLOCKS * sizeof(uint64_t));
    qemu_plugin_register_vcpu_tb_trans_cb(id, instrument);
    return 0;
}
