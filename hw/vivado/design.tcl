# SPDX-License-Identifier: MIT
# The project and its block design: the processing system and the accelerator, on one clock.
#
# Each family of processing system has a script, named as bootgen names the family. It gives
# <family>_settings and these keys:
#   ip, automation                 its IP, and the options that apply the board's preset
#   fastest_hz                     the most that we ask of the fabric clock
#   actual_mhz                     the property that tells what the fabric clock became
#   clock, reset, port_clocks      its pins for the fabric, and the clock pins of the two ports
#   register_port, memory_port     its AXI master and slave
#   memory_segment                 the DRAM, as the slave sees it
#   interrupt_pin, interrupt       its interrupt input, and the GIC's number for bit 0 of it
#   init_files                     the boot code that Vivado generates

proc sha3pl::family {board} {
    variable families
    return [dict get $families [dict get $board family]]
}

# The name of the newest board file that is installed. Its preset has the DRAM's timing.
proc sha3pl::board_part {board} {
    if {[dict exists $board board_files]} {
        set_param board.repoPaths [list [dict get $board board_files]]
    }
    set pattern [dict get $board board_part]
    set oldest [dict get $board oldest_board_version]
    set best ""
    foreach name [lsearch -all -inline -nocase [get_board_parts -quiet] $pattern] {
        set version [lindex [split $name :] end]
        if {[package vcompare $version $oldest] >= 0} {
            set best $name
            set oldest $version
        }
    }
    if {$best eq ""} {
        error "no board file matches $pattern in version $oldest or later; give --board-files\
            a clone of [dict get $board board_repository]"
    }
    return $best
}

proc sha3pl::create_board_project {board board_part folder ip_repository} {
    create_project -force -part [dict get $board part] sha3pl $folder
    set_property board_part $board_part [current_project]
    set_property ip_repo_paths [list $ip_repository] [current_fileset]
    update_ip_catalog

    create_bd_design system
    set ps [add_processing_system $board]
    add_cell sha3pl:ip:sha3pl sha3pl [dict get $board parameters]
    add_cell xilinx.com:ip:proc_sys_reset reset {}
    # They convert width and protocol, so the processing system's ports are the same in any build.
    add_cell xilinx.com:ip:smartconnect register_bus {NUM_SI 1 NUM_MI 1}
    add_cell xilinx.com:ip:smartconnect memory_bus {NUM_SI 1 NUM_MI 1}
    connect_cells $board
    if {[dict exists $board fan_pin]} {
        add_fan $ps [dict get $board fan_pin] $folder
    }
    assign_addresses $board
    validate_bd_design
    check_actual_clock $board $ps
    save_bd_design

    generate_target all [get_files system.bd]
    add_files -norecurse [list [make_wrapper -files [get_files system.bd] -top]]
    set_property top system_wrapper [current_fileset]
    update_compile_order -fileset sources_1
}

proc sha3pl::add_processing_system {board} {
    set family [family $board]
    set ip [dict get $family ip]
    set ps [add_cell xilinx.com:ip:$ip ps {}]
    apply_bd_automation -rule xilinx.com:bd_rule:$ip -config [dict get $family automation] $ps
    configure $ps [[dict get $board family]_settings $board]
    return $ps
}

# An IP's version changes with Vivado's.
proc sha3pl::add_cell {ip name settings} {
    set newest [lindex [lsort -dictionary [get_ipdefs -quiet $ip:*]] end]
    if {$newest eq ""} {
        error "Vivado's catalogue has no $ip for this part"
    }
    set cell [create_bd_cell -type ip -vlnv $newest $name]
    configure $cell $settings
    return $cell
}

proc sha3pl::configure {cell settings} {
    set properties {}
    foreach {name value} $settings {
        lappend properties CONFIG.$name $value
    }
    if {[llength $properties]} {
        set_property -dict $properties $cell
    }
}

proc sha3pl::connect_cells {board} {
    set family [family $board]
    if {[dict get $board interrupt] != [dict get $family interrupt]} {
        error "hw/boards.toml has interrupt [dict get $board interrupt], but the design's\
            [dict get $family interrupt_pin] is [dict get $family interrupt]"
    }
    set clocked {sha3pl/aclk reset/slowest_sync_clk register_bus/aclk memory_bus/aclk}
    foreach pin [dict get $family port_clocks] {
        lappend clocked ps/$pin
    }
    connect_pins ps/[dict get $family clock] $clocked
    connect_pins ps/[dict get $family reset] reset/ext_reset_in
    connect_pins reset/interconnect_aresetn {register_bus/aresetn memory_bus/aresetn}
    connect_pins reset/peripheral_aresetn sha3pl/aresetn
    connect_pins sha3pl/irq ps/[dict get $family interrupt_pin]

    connect_ports ps/[dict get $family register_port] register_bus/S00_AXI
    connect_ports register_bus/M00_AXI sha3pl/s_axil
    connect_ports sha3pl/m_axi memory_bus/S00_AXI
    connect_ports memory_bus/M00_AXI ps/[dict get $family memory_port]
}

proc sha3pl::connect_pins {driver loads} {
    foreach load $loads {
        connect_bd_net [get_bd_pins $driver] [get_bd_pins $load]
    }
}

proc sha3pl::connect_ports {master slave} {
    connect_bd_intf_net [get_bd_intf_pins $master] [get_bd_intf_pins $slave]
}

proc sha3pl::assign_addresses {board} {
    assign_bd_address -offset [format 0x%08X [dict get $board address]] -range 0x1000 \
        -target_address_space [get_bd_addr_spaces ps/Data] [get_bd_addr_segs sha3pl/s_axil/reg0]
    set segments [dict get [family $board] memory_segment]
    if {[dict exists $board high_memory]} {
        lappend segments [dict get $board high_memory]
    }
    foreach segment $segments {
        assign_bd_address -target_address_space [get_bd_addr_spaces sha3pl/m_axi] \
            [get_bd_addr_segs ps/$segment]
    }
}
