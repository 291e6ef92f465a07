// SPDX-License-Identifier: MIT
#include "marker.h"

#ifdef __aarch64__
// In assembly, because the move that a profiler recognises must be the first instruction.
__asm__(".pushsection .text\n"
        ".balign 4\n"
        ".global marker\n"
        ".type marker, %function\n"
        "marker: movz xzr, #0x5a3\n"
        "        ret\n"
        ".size marker, . - marker\n"
        ".popsection");
#else
void marker(const char *label)
{
    (void)label;
}
#endif
