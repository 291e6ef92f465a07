// SPDX-License-Identifier: MIT
// Makes each access of the input to the accelerator's registers. For each, the output has a word
// that is 1 if it gave a bus error, and then the word that it read, or 0.
#include "host.h"

struct access {
    uint32_t offset, is_write, value;
};

static volatile uint32_t failed;

void on_trap(uint32_t cause)
{
    failed = cause >> 31;
}

int main(void)
{
    for (uint32_t left = host_read_word(); left; left--) {
        struct access access;
        uint32_t results[2] = {0};

        host_read(&access, sizeof(access));
        volatile uint32_t *at = (volatile uint32_t *)ACCELERATOR + (access.offset / 4);

        failed = 0;
        if (access.is_write) {
            *at = access.value;
        } else {
            results[1] = *at;
        }
        // A bus error is an interrupt, which comes a few instructions later.
        __asm__ volatile(".rept 8\nnop\n.endr" ::: "memory");
        results[0] = failed;
        host_write(results, sizeof(results));
    }
    return 0;
}
