// SPDX-License-Identifier: MIT
// Three marked regions, whose instructions can be counted by eye. It uses bench/common/marker.c.
        .macro  function name
        .global \name
        .type   \name, %function
\name:
        .endm

        .text
function count_down             // 2 * x0 + 1 instructions
        subs    x0, x0, #1
        b.ne    count_down
        ret

function KeccakF1600_stand_in   // the same, under a name that liboqs's permutations have
        subs    x0, x0, #1
        b.ne    KeccakF1600_stand_in
        ret

function _start
        adr     x0, loops
        bl      marker
        mov     x0, #1000
        bl      count_down
        mov     x0, #5000
        bl      KeccakF1600_stand_in

        adr     x0, calls
        bl      marker
        mov     x19, #100
1:      mov     x8, #173        // getppid
        svc     #0
        subs    x19, x19, #1
        b.ne    1b

        adr     x0, sleep
        bl      marker
        adr     x0, five_ms
        mov     x1, #0
        mov     x8, #101        // nanosleep
        svc     #0

        mov     x0, #0
        bl      marker
        mov     x8, #93         // exit
        svc     #0

loops:  .asciz  "loops"
calls:  .asciz  "system calls"
sleep:  .asciz  "sleep"
        .balign 8
five_ms: .quad  0, 5000000
