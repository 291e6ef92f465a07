// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A TCG plugin that counts, on one CPU, how often each block of aarch64 code runs, and what it
 * asks of memory. sim/vboard/profile/recording.py describes what it writes to `output`.
 */
#include "profiler.h"

#include <qemu-plugin.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "blocks.h"
#include "device_lines.h"

enum { PAGE_BYTES = 4096, MAX_LABEL = 200 };

/* `movz xzr, #0x5a3`, which does nothing. bench/common/marker.c has the other half. */
#define MARKER 0xd280b47fU
#define SVC_0 0xd4000001U

QEMU_PLUGIN_EXPORT int qemu_plugin_version = QEMU_PLUGIN_VERSION;

static FILE *output;
static struct vboard_observed board;
static bool is_started;
static bool is_device_busy;
static uint64_t asleep_ns_at_cut;
/* Most stretches repeat an earlier one exactly, so each is written out once, and given a number. */
static GHashTable *stretch_numbers;

static guint stretch_number(const GArray *stretch)
{
    g_autoptr(GBytes) key = g_bytes_new(stretch->data, stretch->len * sizeof(struct block_runs));
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(stretch_numbers, key));

    if (number == 0) {
        number = g_hash_table_size(stretch_numbers) + 1;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GLib's way to store a number
        g_hash_table_insert(stretch_numbers, g_bytes_ref(key), GUINT_TO_POINTER(number));
        fprintf(output, "stretch %u", number);
        for (guint i = 0; i < stretch->len; i++) {
            const struct block_runs *entry = &g_array_index(stretch, struct block_runs, i);

            fprintf(output, " %" PRIu64 " %" PRIu64, entry->index, entry->runs);
        }
        fputc('\n', output);
    }
    return number;
}

/*
 * Ends a stretch of time. Whatever can end a wait for the accelerator causes a cut, so inside one
 * stretch the CPU's work comes first and its wait last.
 */
static void cut(void)
{
    const GArray *stretch = blocks_cut();
    const uint64_t asleep_ns = board.asleep_ns(board.context);

    if (is_device_busy) {
        const guint number = stretch_number(stretch);

        fprintf(output, "busy %u %" PRIu64 "\n", number, asleep_ns - asleep_ns_at_cut);
    }
    asleep_ns_at_cut = asleep_ns;
}

/* Writes what ran since the last mark, and then the mark. */
static void mark(const char *label)
{
    const struct vboard_reading now = board.read(board.context);

    cut();
    blocks_write_counts();
    fprintf(output, "mark %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64, now.board_ns,
            now.asleep_ns, now.register_ns, now.permutations, now.interrupts);
    fprintf(output, " %" PRIu64 " %" PRIu64 " %s\n", now.pq_jobs, now.pq_busy_cycles, label);
}

static void loaded(unsigned int cpu, qemu_plugin_meminfo_t info, uint64_t address, void *by)
{
    if (!is_started) {
        return;
    }
    struct counts *counts = &((struct block *)by)->counts;
    const struct vboard_location at = board.locate(address, info);

    if (!at.is_ram) {
        return;
    }
    const unsigned lines = device_lines_take(at.physical, 1U << qemu_plugin_mem_size_shift(info));

    if (at.is_cached) {
        counts->device_lines += lines;
        return;
    }
    counts->uncached_loads++;
    /* The accelerator writes only completions to uncached memory, and seeing one ends a poll. */
    if (lines != 0) {
        cut();
    }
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

    if (!is_started) {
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

/* Any DC instruction but DC ZVA, which is a store of zeros. */
static bool maintains_data_cache(uint32_t word)
{
    const bool is_cache_or_translation = (word & 0xfff8f000U) == 0xd5087000U;
    const unsigned operation = (word >> 8) & 15;

    return is_cache_or_translation && (operation == 6 || operation >= 10);
}

/*
 * Not one whose base is the stack pointer. The accelerator never writes a stack, and leaving those
 * loads unwatched keeps software Keccak quick to simulate.
 */
static bool may_load_device_memory(uint32_t word)
{
    const bool is_load_or_store = (word & 0x0a000000U) == 0x08000000U;

    return is_load_or_store && ((word >> 5) & 31) != 31;
}

static struct code describe(const struct qemu_plugin_tb *translation)
{
    const size_t length = qemu_plugin_tb_n_insns(translation);
    const uint8_t *bytes = qemu_plugin_insn_haddr(qemu_plugin_tb_get_insn(translation, 0));
    struct code code = {
        .address = qemu_plugin_tb_vaddr(translation),
        .instructions = (uint32_t)length,
        .is_system_call = opcode(translation, length - 1) == SVC_0,
    };

    for (size_t i = 0; i < length; i++) {
        code.cache_operations += maintains_data_cache(opcode(translation, i));
    }
    if (is_user_address(code.address) && bytes) {
        code.address %= PAGE_BYTES;
        const uint8_t *page = bytes - code.address;
        code.page = crc32(0, page, PAGE_BYTES) << 32 | adler32(1, page, PAGE_BYTES);
    }
    return code;
}

static void instrument(qemu_plugin_id_t id, struct qemu_plugin_tb *translation)
{
    const struct code code = describe(translation);
    struct block *block = blocks_count(translation, &code);

    for (size_t i = 0; i < code.instructions; i++) {
        if (may_load_device_memory(opcode(translation, i))) {
            qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(translation, i), loaded,
                                             QEMU_PLUGIN_CB_NO_REGS, QEMU_PLUGIN_MEM_R, block);
        }
    }
    /* Only at a block's start may the clock be read, so a marker is a function's first word. */
    if (code.page != 0 && opcode(translation, 0) == MARKER) {
        qemu_plugin_register_vcpu_tb_exec_cb(translation, marker_reached, QEMU_PLUGIN_CB_R_REGS,
                                             NULL);
    }
}

static void start(struct vboard_observed observed)
{
    board = observed;
    is_started = true;
    cut();
    blocks_forget_counts();
    mark("");
}

static void stop(void)
{
    mark("");
    is_started = false;
    if (fflush(output) != 0 || ferror(output)) {
        fail("cannot write its counts");
    }
}

static void device_wrote(uint64_t physical, size_t length)
{
    if (is_started) {
        device_lines_add(physical, length);
    }
}

static void device_is_busy(bool is_busy)
{
    if (!is_started || !(is_busy || is_device_busy)) {
        return;
    }
    cut();
    is_device_busy = is_busy;
    if (!is_busy) {
        fputs("idle\n", output);
    }
}

QEMU_PLUGIN_EXPORT const struct vboard_profiler vboard_profiler = {start, stop, device_wrote,
                                                                   device_is_busy};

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
    blocks_init(output);
    stretch_numbers = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    qemu_plugin_register_vcpu_tb_trans_cb(id, instrument);
    return 0;
}
