// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A TCG plugin that follows aarch64 code's loads, stores and cache instructions, and the device's
 * DMA, and fails the run where a real cache could corrupt data. lines.c has the rules.
 */
#include <qemu-plugin.h>
#include <stdlib.h>
#include <string.h>

#include "cache_checker.h"
#include "lines.h"

enum { STACK_POINTER = 31 };

enum operation { NOTHING, CLEAN, INVALIDATE, CLEAN_AND_INVALIDATE, ZERO };

struct cache_instruction {
    enum operation operation;
    unsigned operand;
    uint64_t pc;
};

QEMU_PLUGIN_EXPORT int qemu_plugin_version = QEMU_PLUGIN_VERSION;

static struct vboard_checked board;
static FILE *output;

static void judge(const char *fault)
{
    if (fault) {
        board.fail(fault);
    }
}

static unsigned in_first_line(uint64_t address, size_t length)
{
    return (unsigned)MIN(length, LINE_BYTES - (address % LINE_BYTES));
}

static void cpu_wrote(struct vboard_location at, unsigned length, uint64_t pc)
{
    if (at.is_cached) {
        judge(lines_cpu_wrote((struct span){at.physical, length}, pc));
    } else if (at.is_ram) {
        lines_cpu_wrote_uncached(at.physical);
    }
}

static void accessed(unsigned int cpu, qemu_plugin_meminfo_t info, uint64_t address, void *pc)
{
    const bool is_store = qemu_plugin_mem_is_store(info);

    if (!is_store && !lines_stale_count) {
        return;
    }
    const uint64_t end = address + (1U << qemu_plugin_mem_size_shift(info));

    for (unsigned length = 0; address != end; address += length) {
        const struct vboard_location at = board.locate(address, info);

        length = in_first_line(address, end - address);
        if (is_store) {
            cpu_wrote(at, length, (uintptr_t)pc);
        } else if (at.is_cached) {
            judge(lines_cpu_read((struct span){at.physical, length}, (uintptr_t)pc));
        }
    }
}

static uint64_t read_register(unsigned number)
{
    static GArray *registers;
    static GByteArray *bytes;
    uint64_t value = 0;

    /* The CPUs are alike, and take turns on one thread. */
    if (!registers) {
        registers = qemu_plugin_get_registers();
        bytes = g_byte_array_new();
    }
    g_byte_array_set_size(bytes, 0);
    qemu_plugin_read_register(g_array_index(registers, qemu_plugin_reg_descriptor, number).handle,
                              bytes);
    memcpy(&value, bytes->data, sizeof value);
    return value;
}

static void maintained(unsigned int cpu, void *described)
{
    const struct cache_instruction *instruction = described;
    const enum operation operation = instruction->operation;
    const uint64_t line = read_register(instruction->operand) & ~(uint64_t)(LINE_BYTES - 1);
    const struct vboard_location at = board.locate_operand(line, operation == ZERO);

    if (!at.is_ram) {
        return;
    }
    if (operation == ZERO) {
        cpu_wrote(at, LINE_BYTES, instruction->pc);
    }
    if (operation == CLEAN || operation == CLEAN_AND_INVALIDATE) {
        lines_clean(at.physical);
    }
    if (operation == INVALIDATE || operation == CLEAN_AND_INVALIDATE) {
        lines_invalidate(at.physical);
    }
}

/* DC CVAU is not among these: it cleans only as far as the instruction cache, not to DRAM. */
static enum operation operation_of(uint32_t word)
{
    switch (word & ~31U) {
    case 0xd50b7a20: /* DC CVAC */
        return CLEAN;
    case 0xd5087620: /* DC IVAC */
        return INVALIDATE;
    case 0xd50b7e20: /* DC CIVAC */
        return CLEAN_AND_INVALIDATE;
    case 0xd50b7420: /* DC ZVA */
        return ZERO;
    default:
        return NOTHING;
    }
}

/* Those based on the stack pointer are left out, which keeps software Keccak quick to simulate. */
static bool is_watched_access(uint32_t word)
{
    return (word & 0x0a000000U) == 0x08000000U && ((word >> 5) & 31) != STACK_POINTER;
}

static void instrument(qemu_plugin_id_t id, struct qemu_plugin_tb *translation)
{
    for (size_t i = 0; i < qemu_plugin_tb_n_insns(translation); i++) {
        struct qemu_plugin_insn *instruction = qemu_plugin_tb_get_insn(translation, i);
        const uint64_t pc = qemu_plugin_insn_vaddr(instruction);
        uint32_t word = 0;

        qemu_plugin_insn_data(instruction, &word, sizeof word);
        if (is_watched_access(word)) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): a number, passed as a callback's argument
            void *where = (void *)(uintptr_t)pc;

            qemu_plugin_register_vcpu_mem_cb(instruction, accessed, QEMU_PLUGIN_CB_NO_REGS,
                                             QEMU_PLUGIN_MEM_RW, where);
        } else if (operation_of(word) != NOTHING) {
            const struct cache_instruction described = {operation_of(word), word & 31, pc};

            qemu_plugin_register_vcpu_insn_exec_cb(instruction, maintained, QEMU_PLUGIN_CB_R_REGS,
                                                   g_memdup2(&described, sizeof described));
        }
    }
}

static void attach(struct vboard_checked checked)
{
    board = checked;
}

static void each_line(const char *(*rule)(struct span, const uint8_t *), uint64_t physical,
                      const uint8_t *data, size_t length)
{
    for (size_t done = 0; done < length;) {
        const struct span span = {physical + done, in_first_line(physical + done, length - done)};

        judge(rule(span, data + done));
        done += span.length;
    }
}

static void device_read(uint64_t physical, const uint8_t *data, size_t length)
{
    each_line(lines_device_read, physical, data, length);
}

static void device_wrote(uint64_t physical, const uint8_t *data, size_t length)
{
    each_line(lines_device_wrote, physical, data, length);
}

static void command_ended(void)
{
    lines_write_left_in_dram(output);
    if (fflush(output) != 0 || ferror(output)) {
        board.fail("the cache checker cannot write what is left in DRAM");
    }
}

QEMU_PLUGIN_EXPORT const struct vboard_cache_checker vboard_cache_checker = {
    attach, device_read, device_wrote, command_ended};

/* It takes one argument, output=DESCRIPTOR. */
QEMU_PLUGIN_EXPORT int qemu_plugin_install(qemu_plugin_id_t id, const qemu_info_t *info, int argc,
                                           char **argv)
{
    static const char option[] = "output=";

    if (argc == 1 && g_str_has_prefix(argv[0], option)) {
        output = fdopen((int)strtol(argv[0] + strlen(option), NULL, 10), "w");
    }
    qemu_plugin_register_vcpu_tb_trans_cb(id, instrument);
    return output ? 0 : -1;
}
