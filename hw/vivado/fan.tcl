# SPDX-License-Identifier: MIT
# A Kria's fan hangs on a pin of the FPGA. Linux sets its speed with the third wave of timer TTC0,
# so every design must pass that wave through.

proc sha3pl::add_fan {ps pin folder} {
    configure $ps {
        PSU__TTC0__PERIPHERAL__ENABLE 1 PSU__TTC0__WAVEOUT__ENABLE 1 PSU__TTC0__WAVEOUT__IO EMIO
    }
    add_cell xilinx.com:ip:xlslice fan_wave {DIN_WIDTH 3 DIN_FROM 2 DIN_TO 2}
    connect_pins ps/emio_ttc0_wave_o fan_wave/Din
    connect_bd_net [get_bd_pins fan_wave/Dout] [create_bd_port -dir O fan_en_b]

    set constraints [file join $folder fan.xdc]
    set settings [list PACKAGE_PIN $pin IOSTANDARD LVCMOS33 SLEW SLOW DRIVE 4]
    write_text $constraints "set_property -dict {$settings} \[get_ports fan_en_b\]"
    add_files -fileset constrs_1 -norecurse [list $constraints]
}
