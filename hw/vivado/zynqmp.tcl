# SPDX-License-Identifier: MIT
# The processing system of a Zynq UltraScale+. design.tcl says what each key means.

dict set sha3pl::families zynqmp {
    ip               zynq_ultra_ps_e
    automation       {apply_board_preset 1}
    fastest_hz       300000000
    actual_mhz       PSU__CRL_APB__PL0_REF_CTRL__ACT_FREQMHZ
    clock            pl_clk0
    reset            pl_resetn0
    port_clocks      {maxihpm0_fpd_aclk saxihp0_fpd_aclk}
    register_port    M_AXI_HPM0_FPD
    memory_port      S_AXI_HP0_FPD
    memory_segment   SAXIGP2/HP0_DDR_LOW
    interrupt_pin    pl_ps_irq0
    interrupt        89
    init_files       {psu_init_gpl.c psu_init_gpl.h}
}

# The boards' presets turn M_AXI_GP1 on, and the Ultra96's sets the clock by divisors and not by
# frequency. dts/ultra96.dtso sets the same port widths.
proc sha3pl::zynqmp_settings {board} {
    return [list \
        PSU__USE__M_AXI_GP0 1 \
        PSU__USE__M_AXI_GP1 0 \
        PSU__USE__M_AXI_GP2 0 \
        PSU__MAXIGP0__DATA_WIDTH 128 \
        PSU__USE__S_AXI_GP2 1 \
        PSU__SAXIGP2__DATA_WIDTH 128 \
        PSU__USE__IRQ0 1 \
        PSU__FPGA_PL0_ENABLE 1 \
        PSU__OVERRIDE__BASIC_CLOCK 1 \
        PSU__CRL_APB__PL0_REF_CTRL__SRCSEL IOPLL \
        PSU__CRL_APB__PL0_REF_CTRL__DIVISOR0 [dict get $board divisor] \
        PSU__CRL_APB__PL0_REF_CTRL__DIVISOR1 1 \
    ]
}
