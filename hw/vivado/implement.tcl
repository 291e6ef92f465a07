# SPDX-License-Identifier: MIT
# Synthesis, place and route, and the verdict on timing.

proc sha3pl::implement {board} {
    launch_runs impl_1 -to_step write_bitstream -jobs [dict get $board jobs]
    wait_on_run impl_1
    set run [get_runs impl_1]
    if {[get_property PROGRESS $run] ne "100%"} {
        error "the run stopped: [get_property STATUS $run]; see the runme.log files under\
            [file dirname [get_property DIRECTORY $run]]"
    }
    open_run impl_1
    report_utilization -hierarchical -file [file join [dict get $board output] utilization.rpt]
    check_timing_is_met $board
}

# Vivado writes a bitstream whatever the slack. Only the summary covers pulse widths too.
proc sha3pl::check_timing_is_met {board} {
    set summary [report_timing_summary -return_string]
    set report [file join [dict get $board output] timing.rpt]
    write_text $report $summary
    set slacks "setup slack [worst_slack -setup] ns, hold slack [worst_slack -hold] ns"
    set clock "[in_mhz [dict get $board clock_hz]] MHz"
    if {[string first "All user specified timing constraints are met." $summary] < 0} {
        error "timing is not met at $clock: $slacks; see $report, and try a lower --clock-mhz"
    }
    puts "sha3pl: timing is met at $clock: $slacks"
}

proc sha3pl::worst_slack {check} {
    set path [get_timing_paths $check]
    if {![llength $path]} {
        error "no path was timed, so the design has no clock constraint"
    }
    return [get_property SLACK $path]
}
