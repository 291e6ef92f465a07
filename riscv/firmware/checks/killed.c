// SPDX-License-Identifier: MIT
// Has each of the co-processor's instructions killed, by an exception just before it, and then
// tries some that it must refuse. The input is a state. The output is the state afterwards, the
// register that a killed store named, and each exception's cause, a byte each.
#include "host.h"
#include "sha3pl_coprocessor.h"

// An access to no register at all, which the core finds illegal only as it executes it.
#define LATE_EXCEPTION "csrr x0, 0x7ff\n"

static uint64_t state[25];
static volatile uint8_t causes[16];
static volatile uint32_t exceptions;
static volatile uint32_t bytes_to_skip;

void on_trap(uint32_t cause)
{
    uint32_t address = 0;

    causes[exceptions++] = cause;
    __asm__ volatile("csrr %0, mepc" : "=r"(address));
    __asm__ volatile("csrw mepc, %0" : : "r"(address + bytes_to_skip));
}

int main(void)
{
    uint32_t untouched = 0x600d;

    host_read(state, sizeof(state));
    sha3pl_keccak_load(state);
    host_mark();
    bytes_to_skip = 8;
    __asm__ volatile(LATE_EXCEPTION SHA3PL_LOAD_STATE("x0", "%0", "%0")
                         LATE_EXCEPTION SHA3PL_LOAD_STATE("x7", "%0", "%0")
                             LATE_EXCEPTION SHA3PL_START_KECCAK LATE_EXCEPTION SHA3PL_STORE_STATE(
                                 "%0", "x3", "x1")
                     : "+r"(untouched)
                     :
                     : "memory");
    bytes_to_skip = 4;
    __asm__ volatile(SHA3PL_LOAD_STATE("x25", "%0", "%0") SHA3PL_STORE_STATE("%0", "x25", "x0")
                         SHA3PL_STORE_STATE("%0", "x0", "x2") ".insn r 0x4b, 4, 3, x0, x0, x0"
                     : "+r"(untouched)
                     :
                     : "memory");
    sha3pl_keccak_store(state);
    host_mark();
    host_write(state, sizeof(state));
    host_write(&untouched, sizeof(untouched));
    host_write((const void *)causes, exceptions);
    return 0;
}
