// SPDX-License-Identifier: MIT
// Permutes a state on the co-processor again and again, each time as a span.
//
// The input is the state and the count. Then come a number of cycles and a flag: unless the number
// is 0, permutation n is interrupted that many cycles in, plus n. With the flag, the handler
// permutes a copy of the state too. The output is both states, and the count of interrupts.
#include "host.h"
#include "sha3pl_coprocessor.h"

enum { TIMER_INTERRUPT = 1 << 7, INTERRUPTS_ON = 1 << 3 };

static uint64_t state[25], handlers_state[25];
static uint32_t handler_permutes;
static volatile uint32_t interrupts;

void on_trap(uint32_t cause)
{
    uint64_t interrupted[25];

    host_set_timer(0);
    interrupts += cause >> 31;
    if (handler_permutes) {
        sha3pl_keccak_store(interrupted);
        sha3pl_keccak_permute(handlers_state);
        sha3pl_keccak_load(interrupted);
    }
}

int main(void)
{
    host_read(state, sizeof(state));
    const uint32_t count = host_read_word();
    const uint32_t first_alarm = host_read_word();

    handler_permutes = host_read_word();
    for (int i = 0; i < 25; i++) {
        handlers_state[i] = state[i];
    }
    __asm__ volatile("csrs mie, %0\ncsrs mstatus, %1" : : "r"(TIMER_INTERRUPT), "r"(INTERRUPTS_ON));
    for (uint32_t n = 0; n < count; n++) {
        host_set_timer(first_alarm ? first_alarm + n : 0);
        host_mark();
        sha3pl_keccak_permute(state);
        host_mark();
        while (first_alarm && interrupts == n) {
        }
    }
    const uint32_t total = interrupts;

    host_write(state, sizeof(state));
    host_write(handlers_state, sizeof(handlers_state));
    host_write(&total, sizeof(total));
    return 0;
}
