# SPDX-License-Identifier: MIT
# Stand-ins for the Vivado commands that hw/vivado uses: tclsh vivado_stand_ins.tcl SCRIPT ARG...
#
# Each call becomes a line of $CALLS. They keep the rules of Vivado that the scripts must obey: a
# preset overwrites settings, a pin exists only if it is enabled, each clock input needs a driver,
# and a missed timing still gives a bitstream. Variables named VIVADO_* set the scene.
# The names are from the vendors' sources that docs/use/vivado.md lists.

proc scene {name default} {
    if {[info exists ::env(VIVADO_$name)]} {return $::env(VIVADO_$name)}
    return $default
}

proc stand_in {name {body {}}} {
    proc $name args "record $name {*}\$args\n$body"
}

proc record {args} {
    puts $::calls [join $args \t]
}

proc option {words name} {
    return [lindex $words [lsearch -exact $words $name]+1]
}

proc create_file {path bytes} {
    file mkdir [file dirname $path]
    set file [open $path wb]
    puts -nonewline $file $bytes
    close $file
}

set calls [open $env(CALLS) w]
fconfigure $calls -buffering line -encoding utf-8
set properties {}
set connected {}

# Each IP's pins and segments, and the setting that enables each one.
set catalogue {
    sha3pl:ip:sha3pl:1.0 {aclk {} aresetn {} irq {} s_axil {} m_axi {} s_axil/reg0 {}}
    xilinx.com:ip:smartconnect:1.0 {aclk {} aresetn {} S00_AXI NUM_SI M00_AXI NUM_MI}
    xilinx.com:ip:xlslice:1.0 {Din {} Dout {}}
    xilinx.com:ip:proc_sys_reset:5.0 {
        slowest_sync_clk {} ext_reset_in {} interconnect_aresetn {} peripheral_aresetn {}
    }
    xilinx.com:ip:zynq_ultra_ps_e:3.10 {
        Data {} pl_clk0 PSU__FPGA_PL0_ENABLE pl_resetn0 {} pl_ps_irq0 PSU__USE__IRQ0
        M_AXI_HPM0_FPD PSU__USE__M_AXI_GP0 maxihpm0_fpd_aclk PSU__USE__M_AXI_GP0
        maxihpm1_fpd_aclk PSU__USE__M_AXI_GP1 maxihpm0_lpd_aclk PSU__USE__M_AXI_GP2
        S_AXI_HP0_FPD PSU__USE__S_AXI_GP2 saxihp0_fpd_aclk PSU__USE__S_AXI_GP2
        SAXIGP2/HP0_DDR_LOW PSU__USE__S_AXI_GP2 SAXIGP2/HP0_DDR_HIGH PSU__USE__S_AXI_GP2
        emio_ttc0_wave_o PSU__TTC0__WAVEOUT__ENABLE
    }
    xilinx.com:ip:zynq_ultra_ps_e:3.4 {}
    xilinx.com:ip:processing_system7:5.5 {
        Data {} FCLK_CLK0 PCW_EN_CLK0_PORT FCLK_RESET0_N PCW_EN_RST0_PORT IRQ_F2P PCW_IRQ_F2P_INTR
        M_AXI_GP0 PCW_USE_M_AXI_GP0 M_AXI_GP0_ACLK PCW_USE_M_AXI_GP0
        S_AXI_HP0 PCW_USE_S_AXI_HP0 S_AXI_HP0_ACLK PCW_USE_S_AXI_HP0
        S_AXI_HP0/HP0_DDR_LOWOCM PCW_USE_S_AXI_HP0
    }
}
set presets {
    xilinx.com:bd_rule:zynq_ultra_ps_e {
        CONFIG.PSU__USE__M_AXI_GP0 1 CONFIG.PSU__USE__M_AXI_GP1 1 CONFIG.PSU__USE__M_AXI_GP2 0
        CONFIG.PSU__CRL_APB__PL0_REF_CTRL__DIVISOR0 15 CONFIG.PSU__CRL_APB__PL0_REF_CTRL__DIVISOR1 1
    }
    xilinx.com:bd_rule:processing_system7 {CONFIG.PCW_FPGA0_PERIPHERAL_FREQMHZ 100}
}

foreach name {
    set_param update_ip_catalog create_bd_design save_bd_design add_files update_compile_order
    assign_bd_address wait_on_run open_run close_project
} {
    stand_in $name
}
foreach name {current_project current_fileset} {
    stand_in $name "return $name"
}
foreach name {get_files get_runs} {
    stand_in $name {lindex $args 0}
}

stand_in create_project {
    lassign [lrange $args end-1 end] ::project_name ::project
    file mkdir $::project
}
stand_in create_bd_port {lindex $args end}
stand_in make_wrapper {file join $::project system_wrapper.v}
stand_in get_board_parts {
    scene BOARD_PARTS {
        xilinx.com:zcu102:part0:3.4 avnet-tria:ultra96v2:part0:1.3 avnet.com:ultra96v2:part0:1.2
        em.avnet.com:ultra96v2:part0:1.0 avnet.com:zedboard:part0:1.4
        xilinx.com:kv260_som:part0:1.4 tul.com.tw:pynq-z2:part0:1.0
    }
}

namespace eval ipx {}
foreach name {create_xgui_files update_checksums check_integrity} {
    stand_in ipx::$name
}
stand_in ipx::package_project {set ::ip_root [option $args -root_dir]}
stand_in ipx::current_core {return core}
stand_in ipx::get_user_parameters {lindex $args 0}
stand_in ipx::save_core {create_file $::ip_root/component.xml component}

stand_in get_ipdefs {
    set names [dict keys $::catalogue [lindex $args end]]
    if {[string match sha3pl:* $names]} {
        set repository [lindex [dict get $::properties current_fileset ip_repo_paths] 0]
        if {![llength [glob -nocomplain -directory $repository */component.xml]]} return
    }
    return $names
}
stand_in create_bd_cell {
    set ::cells([lindex $args end]) [option $args -vlnv]
    lindex $args end
}
stand_in apply_bd_automation {
    dict get $::properties current_project board_part
    dict for {name value} [dict get $::presets [option $args -rule]] {
        dict set ::properties [lindex $args end] $name $value
    }
}
stand_in set_property {
    set pairs [expr {[lindex $args 0] eq "-dict" ? [lindex $args 1] : [lrange $args 0 1]}]
    dict for {name value} $pairs {
        dict set ::properties [lindex $args end] $name $value
        record property [lindex $args end] $name $value
    }
}
stand_in get_property {
    lassign $args name object
    set set [dict get $::properties $object]
    switch -- $name {
        CONFIG.PSU__CRL_APB__PL0_REF_CTRL__ACT_FREQMHZ {
            set first [dict get $set CONFIG.PSU__CRL_APB__PL0_REF_CTRL__DIVISOR0]
            set second [dict get $set CONFIG.PSU__CRL_APB__PL0_REF_CTRL__DIVISOR1]
            set is_kria [string match *_som:* [dict get $::properties current_project board_part]]
            set pll [scene PLL_MHZ [expr {$is_kria ? 999.99 : 1499.9985}]]
            format %.6f [expr {$pll / $first / $second}]
        }
        CONFIG.PCW_ACT_FPGA0_PERIPHERAL_FREQMHZ {
            set pll [scene PLL_MHZ 1000.0]
            set wanted [dict get $set CONFIG.PCW_FPGA0_PERIPHERAL_FREQMHZ]
            format %.6f [expr {$pll / round($pll / $wanted)}]
        }
        default {dict get $set $name}
    }
}

proc pin_exists {cell pin} {
    set pins [dict get $::catalogue $::cells($cell)]
    if {![dict exists $pins $pin]} {return 0}
    set switch CONFIG.[dict get $pins $pin]
    expr {$switch eq "CONFIG." ||
        ([dict exists $::properties $cell $switch] && [dict get $::properties $cell $switch])}
}
foreach name {get_bd_pins get_bd_intf_pins get_bd_addr_spaces get_bd_addr_segs} {
    stand_in $name {
        regexp {^(\w+)/(.*)} [lindex $args 0] path cell pin
        if {![pin_exists $cell $pin]} {error "nothing matched $path"}
        return $path
    }
}
foreach name {connect_bd_net connect_bd_intf_net} {
    stand_in $name {lappend ::connected {*}$args}
}
stand_in validate_bd_design {
    foreach {cell ip} [array get ::cells] {
        foreach pin [lsearch -all -inline -nocase [dict keys [dict get $::catalogue $ip]] *clk] {
            if {[pin_exists $cell $pin] && "$cell/$pin" ni $::connected} {
                error "$cell/$pin is not connected to a valid clock source"
            }
        }
    }
}
stand_in generate_target {
    set design $::project/$::project_name.gen/sources_1/bd/system
    set init [expr {[string match *ultra* $::cells(ps)] ? "psu_init" : "ps7_init"}]
    set names [list hw_handoff/system.hwh ip/system_ps_0/${init}_gpl.c ip/system_ps_0/${init}_gpl.h]
    foreach name $names {
        if {[file tail $name] ne [scene OMITS ""]} {create_file $design/$name [file tail $name]}
    }
}

stand_in launch_runs {
    set folder $::project/$::project_name.runs/impl_1
    set status [scene RUN_STATUS "write_bitstream Complete!"]
    set progress [expr {[string match *Complete! $status] ? "100%" : "40%"}]
    dict set ::properties impl_1 [list DIRECTORY $folder STATUS $status PROGRESS $progress]
    file mkdir $folder
    file copy $::env(BITSTREAM) $folder/[dict get $::properties current_fileset top].bit
}
stand_in get_timing_paths {
    set slack [scene SLACK[string toupper [string map {- _} $args]] 0.125]
    dict set ::properties $args SLACK $slack
    if {$slack ne "none"} {return $args}
}
stand_in report_timing_summary {
    foreach check {SETUP HOLD PULSE} {
        if {[string match -* [scene SLACK_$check 0]]} {return "Timing constraints are not met."}
    }
    return "All user specified timing constraints are met."
}
stand_in report_utilization {create_file [option $args -file] utilization}
stand_in write_hw_platform {create_file [option $args -file] platform}

set argv [lassign $argv script]
source $script
