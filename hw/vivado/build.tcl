# SPDX-License-Identifier: MIT
# Builds a board's block design, bitstream, XSA and boot code. docs/use/vivado.md has the options.
#
#   vivado -mode batch -source hw/vivado/build.tcl -tclargs BOARD [OPTION VALUE]...
#
# These scripts keep to Tcl 8.5, which is what most versions of Vivado embed.

foreach script {description options clock zynq zynqmp ip design fan implement outputs} {
    source [file join [file dirname [info script]] $script.tcl]
}

proc sha3pl::build {words} {
    set options {--bitstream --clock-mhz --width --rounds --jobs --board-files --output}
    set board [chosen_board $words $options]
    set board [with_divided_clock $board]
    require_bootgen
    set board_part [board_part $board]

    remove_outputs $board
    set work [file join [dict get $board output] sha3pl-work]
    file delete -force $work
    file mkdir $work
    package_ip $board $work/ip $work/ip-project
    create_board_project $board $board_part $work/project $work/ip
    implement $board
    write_outputs $board $work/project $work/outputs
    close_project
    puts "sha3pl: the outputs are in [dict get $board output]"
}

sha3pl::run {sha3pl::build $argv}
