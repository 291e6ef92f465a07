// SPDX-License-Identifier: MIT
#include "secret.h"

// Twice the stack that sha3pl_dispatch_moves uses, with all that it calls.
#define STACK_BYTES 4096

__attribute__((noinline)) void sha3pl_wipe_stack(void)
{
    uint8_t stack[STACK_BYTES];

    secret_wipe(stack, sizeof(stack));
}
