# SPDX-License-Identifier: MIT
# What the rest of the repository says of the boards, the builds and the RTL's files.

namespace eval sha3pl {
    variable hw [file dirname [file dirname [file normalize [info script]]]]
}

proc sha3pl::significant_lines {path} {
    set file [open $path]
    set text [read $file]
    close $file
    set lines {}
    foreach line [split $text \n] {
        set line [string trim $line]
        if {![regexp {^($|#|//)} $line]} {
            lappend lines $line
        }
    }
    return $lines
}

# Vivado has no TOML reader. This one takes tables of integers and plain strings, and nothing else.
proc sha3pl::read_tables {name} {
    variable hw
    set tables {}
    set table ""
    foreach line [significant_lines [file join $hw $name]] {
        if {[regexp {^\[([\w-]+)\]$} $line -> table]} {
            dict set tables $table {}
        } elseif {[regexp {^(\w+) *= *"([^"\\]*)"$} $line -> key text]} {
            dict set tables $table $key $text
        } elseif {[regexp {^(\w+) *= *(0x[[:xdigit:]_]+|[1-9][0-9_]*|0)$} $line -> key digits]} {
            dict set tables $table $key [expr {wide([string map {_ ""} $digits])}]
        } else {
            error "hw/$name: cannot read this line: $line"
        }
    }
    return $tables
}

# Each board's table from boards.toml, with its name, and its table of builds.toml as `parameters`.
proc sha3pl::boards {} {
    set boards [read_tables boards.toml]
    set builds [read_tables builds.toml]
    foreach name [dict keys $boards] {
        dict set boards $name name $name
        dict set boards $name parameters [dict get $builds [dict get $boards $name build]]
    }
    return $boards
}

# In the order of compilation, ending with the IP's top.
proc sha3pl::sources {} {
    variable hw
    set paths {}
    foreach line [significant_lines [file join $hw rtl sha3pl_axi.f]] {
        lappend paths [file join $hw rtl $line]
    }
    return [lappend paths [file join $hw vivado sha3pl_ip.v]]
}
