# SPDX-License-Identifier: MIT
# The accelerator as packaged IP. Its interfaces come from the attributes in sha3pl_ip.v.

# Makes `repository`/sha3pl_ip, which holds a copy of every source.
proc sha3pl::package_ip {board repository project_folder} {
    set root [file join $repository sha3pl_ip]
    file delete -force $root
    create_project -force -part [dict get $board part] sha3pl_ip $project_folder
    add_files -norecurse [sources]
    set_property top sha3pl_ip [current_fileset]
    update_compile_order -fileset sources_1

    ipx::package_project -root_dir $root -vendor sha3pl -library ip -taxonomy /UserIP -import_files
    set core [ipx::current_core]
    set_property name sha3pl $core
    set_property version 1.0 $core
    set_property display_name "sha3pl" $core
    set_property description "SHA-3 and SHAKE (FIPS 202) with scatter-gather DMA" $core
    set_property supported_families {zynq Production zynquplus Production} $core
    set choices {
        DataWidth {64 128} RoundsPerCycle {1 2} MaxBurstBeats {8 16 32 64 128 256} PostQuantum {0 1 2}
    }
    foreach {name values} $choices {
        set_property -dict [list value_validation_type list value_validation_list $values] \
            [ipx::get_user_parameters $name -of_objects $core]
    }
    set_property -dict {
        value_validation_type range_long
        value_validation_range_minimum 32
        value_validation_range_maximum 64
    } [ipx::get_user_parameters AddrWidth -of_objects $core]

    ipx::create_xgui_files $core
    ipx::update_checksums $core
    ipx::check_integrity $core
    ipx::save_core $core
    close_project
}
