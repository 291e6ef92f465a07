# SPDX-License-Identifier: MIT
# The fabric clock, which is the processing system's I/O PLL divided by a whole number.

# Within 0.1%, which allows for a 33.333 MHz crystal and for a rate typed with few digits.
proc sha3pl::same_rate {a b} {
    return [expr {abs($a - $b) <= $b / 1000.0}]
}

proc sha3pl::in_mhz {hz} {
    return [format %g [expr {$hz / 1e6}]]
}

# The board with its `divisor`, and with the `clock_hz` that this gives.
proc sha3pl::with_divided_clock {board} {
    set family [family $board]
    set pll [expr {double([dict get $board pll_hz])}]
    set wanted [dict get $board clock_hz]
    set fastest [dict get $family fastest_hz]
    set slowest [expr {$pll / 63}] ;# The divisor has six bits.
    if {$wanted > $fastest * 1.001 || $wanted < $slowest * 0.999} {
        error "the clock must be from [in_mhz $slowest] to [in_mhz $fastest] MHz,\
            not [in_mhz $wanted]"
    }
    set divisor [expr {round($pll / $wanted)}]
    if {![same_rate [expr {$pll / $divisor}] $wanted]} {
        set below [expr {$pll / ceil($pll / $wanted)}]
        set above [expr {$pll / floor($pll / $wanted)}]
        error "[in_mhz $wanted] MHz is not the PLL's [in_mhz $pll] MHz divided by a whole number;\
            the nearest are [in_mhz $below] and [in_mhz $above]"
    }
    dict set board divisor $divisor
    # Rounded up, as Linux picks the fastest rate that is not above the one in the device tree.
    dict set board clock_hz [expr {wide(ceil($pll / $divisor))}]
    return $board
}

# Vivado takes any request, and quietly gives what the board file's PLL allows.
proc sha3pl::check_actual_clock {board ps} {
    set actual_mhz [get_property CONFIG.[dict get [family $board] actual_mhz] $ps]
    set wanted [dict get $board clock_hz]
    if {![same_rate [expr {$actual_mhz * 1e6}] $wanted]} {
        error "Vivado set the fabric clock to $actual_mhz MHz, not [in_mhz $wanted]"
    }
}
