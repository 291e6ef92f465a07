// SPDX-License-Identifier: MIT
#include "host.h"

#include <unistd.h>

struct host {
    volatile uint32_t input, output, mark, exit, timer;
};

#define HOST ((struct host *)0x20000000) // NOLINT(performance-no-int-to-ptr)
#define TRAPPED 0x100

void host_read(void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        ((uint8_t *)bytes)[i] = HOST->input;
    }
}

uint32_t host_read_word(void)
{
    uint32_t word = 0;

    host_read(&word, sizeof(word));
    return word;
}

void host_write(const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        HOST->output = ((const uint8_t *)bytes)[i];
    }
}

void host_mark(void)
{
    __asm__ volatile("" ::: "memory");
    HOST->mark = 0;
    __asm__ volatile("" ::: "memory");
}

void host_set_timer(uint32_t cycles)
{
    HOST->timer = cycles;
}

void _exit(int status) // NOLINT(bugprone-reserved-identifier): the C library calls it
{
    for (;;) {
        HOST->exit = status;
    }
}

__attribute__((weak)) void on_trap(uint32_t cause)
{
    _exit((int)(TRAPPED | cause));
}

__attribute__((interrupt, used)) void trap_entry(void)
{
    uint32_t cause = 0;

    __asm__ volatile("csrr %0, mcause" : "=r"(cause));
    on_trap(cause);
}

// The core enters its table at word 15 for a bus error, whatever the mode.
__attribute__((naked, aligned(128))) static void vectors(void)
{
    __asm__(".option push\n.option norvc\n.rept 16\nj trap_entry\n.endr\n.option pop");
}

__attribute__((constructor)) static void catch_traps(void)
{
    __asm__ volatile("csrw mtvec, %0" : : "r"(vectors));
}
