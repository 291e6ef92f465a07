# SPDX-License-Identifier: MIT
# Packages the accelerator for a design of one's own: see docs/use/vivado.md.
#
#   vivado -mode batch -source hw/vivado/package.tcl -tclargs BOARD [--output FOLDER]
#
# The board only gives the packager a part that is installed: the IP is the same.

foreach script {description options ip} {
    source [file join [file dirname [info script]] $script.tcl]
}

proc sha3pl::package_alone {words} {
    set board [chosen_board $words --output]
    set output [dict get $board output]
    package_ip $board $output/ip $output/sha3pl-work/ip-project
    puts "sha3pl: add $output/ip to your project's IP repositories"
}

sha3pl::run {sha3pl::package_alone $argv}
