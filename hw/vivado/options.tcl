# SPDX-License-Identifier: MIT
# The command line of the batch scripts.

# Runs a script's body, so that a failure is one clear line and the exit status 1.
proc sha3pl::run {body} {
    if {[catch {uplevel #0 $body} message]} {
        puts stderr "ERROR: sha3pl: $message"
        exit 1
    }
}

# The board that `words` name, changed by those of their options that are in `allowed`.
proc sha3pl::chosen_board {words allowed} {
    variable hw
    set boards [boards]
    set options [lassign $words name]
    if {![dict exists $boards $name]} {
        error "the first argument must be a board ([join [dict keys $boards] {, }]), not \"$name\""
    }
    set board [dict get $boards $name]
    dict set board jobs 4
    dict set board output [file join [file dirname $hw] build vivado $name]
    while {[llength $options]} {
        set option [lindex $options 0]
        if {$option ni $allowed} {
            error "unknown option \"$option\"; the options are [join $allowed {, }]"
        }
        if {[lindex $options 1] eq ""} {
            error "$option needs a value"
        }
        set options [lassign $options option value]
        apply_option board $option $value
    }
    return $board
}

proc sha3pl::apply_option {board_variable option value} {
    upvar 1 $board_variable board
    switch -- $option {
        --clock-mhz {
            require $option $value {[1-9][0-9]{0,3}(\.[0-9]+)?} "a frequency in MHz, such as 150"
            dict set board clock_hz [expr {round($value * 1e6)}]
        }
        --width {
            require $option $value {64|128} "64 or 128"
            dict set board parameters DataWidth $value
        }
        --rounds {
            require $option $value {1|2} "1 or 2"
            dict set board parameters RoundsPerCycle $value
        }
        --bitstream {
            require $option $value {full|hash|all} "full, hash or all"
            dict set board parameters PostQuantum [dict get {hash 0 full 1 all 2} $value]
        }
        --jobs {
            require $option $value {[1-9][0-9]{0,2}} "a number from 1 to 999"
            dict set board jobs $value
        }
        --board-files {
            if {![file isdirectory [file join [pwd] $value]]} {
                error "$option must be a folder, not \"$value\""
            }
            dict set board board_files [file normalize [file join [pwd] $value]]
        }
        --output {
            dict set board output [file normalize [file join [pwd] $value]]
        }
    }
}

proc sha3pl::require {option value pattern meaning} {
    if {![regexp "^(?:$pattern)\$" $value]} {
        error "$option must be $meaning, not \"$value\""
    }
}
