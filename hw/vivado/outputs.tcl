# SPDX-License-Identifier: MIT
# The files that a build leaves for Buildroot, for vendors' images and for the device trees.

# PYNQ cannot load a bitstream that has an XSA of the same name beside it.
proc sha3pl::output_names {board} {
    return [list system.xsa sha3pl.hwh [dict get $board firmware] sha3pl-clock.dtsi \
        {*}[dict get [family $board] init_files] sha3pl.bit]
}

# A failed build must not leave an earlier build's files to be taken for its own.
proc sha3pl::remove_outputs {board} {
    foreach name [list {*}[output_names $board] sha3pl.dtbo timing.rpt utilization.rpt] {
        file delete [file join [dict get $board output] $name]
    }
    foreach name {sha3pl.bit.bin sha3pl.dtbo shell.json} {
        file delete [file join [dict get $board output] sha3pl $name]
    }
}

proc sha3pl::require_bootgen {} {
    if {[auto_execok bootgen] eq ""} {
        error "bootgen is not on the PATH; source Vivado's settings64.sh"
    }
}

# Gathers the files in `staging`, and moves them out once all are there.
proc sha3pl::write_outputs {board project staging} {
    file mkdir $staging
    write_hw_platform -fixed -force -include_bit -file [file join $staging system.xsa]
    file copy [generated $project sha3pl.runs/impl_1/system_wrapper.bit] $staging/sha3pl.bit
    set design sha3pl.gen/sources_1/bd/system
    file copy [generated $project $design/hw_handoff/system.hwh] $staging/sha3pl.hwh
    foreach name [dict get [family $board] init_files] {
        file copy [generated $project $design/ip/*/$name] $staging/$name
    }
    write_firmware $board $staging
    write_text $staging/sha3pl-clock.dtsi "#define SHA3PL_CLOCK_HZ [dict get $board clock_hz]"
    foreach name [output_names $board] {
        file rename $staging/$name [file join [dict get $board output] $name]
    }
}

proc sha3pl::generated {project pattern} {
    set found [glob -nocomplain -directory $project $pattern]
    if {[llength $found] != 1} {
        error "expected one $pattern under $project, and found [llength $found]"
    }
    return [lindex $found 0]
}

# Linux's FPGA manager wants the bitstream without its header, and with each word's bytes swapped.
proc sha3pl::write_firmware {board staging} {
    write_text $staging/sha3pl.bif "all: { sha3pl.bit }"
    # A .bif file cannot quote a path, so bootgen runs beside the bitstream.
    set here [pwd]
    cd $staging
    set options [list -arch [dict get $board family] -image sha3pl.bif -process_bitstream bin -w]
    set failed [catch {exec {*}[auto_execok bootgen] {*}$options 2>@1} said]
    cd $here
    if {$failed} {
        error "bootgen failed: $said"
    }
    # PYNQ looks for sha3pl.bin in /lib/firmware, and xmutil for the name that bootgen gives.
    if {[dict get $board firmware] ne "sha3pl.bit.bin"} {
        file rename $staging/sha3pl.bit.bin $staging/[dict get $board firmware]
    }
}

proc sha3pl::write_text {path text} {
    set file [open $path w]
    puts $file $text
    close $file
}
