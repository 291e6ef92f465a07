# SPDX-License-Identifier: MIT
# The processing system of a Zynq-7000. design.tcl says what each key means.

dict set sha3pl::families zynq {
    ip               processing_system7
    automation       {make_external "FIXED_IO, DDR" apply_board_preset 1\
                      Master Disable Slave Disable}
    fastest_hz       250000000
    actual_mhz       PCW_ACT_FPGA0_PERIPHERAL_FREQMHZ
    clock            FCLK_CLK0
    reset            FCLK_RESET0_N
    port_clocks      {M_AXI_GP0_ACLK S_AXI_HP0_ACLK}
    register_port    M_AXI_GP0
    memory_port      S_AXI_HP0
    memory_segment   S_AXI_HP0/HP0_DDR_LOWOCM
    interrupt_pin    IRQ_F2P
    interrupt        29
    init_files       {ps7_init_gpl.c ps7_init_gpl.h}
}

# HP0 keeps its width from reset, which U-Boot's ps7_init leaves alone and dts/zedboard.dtso sets.
proc sha3pl::zynq_settings {board} {
    return [list \
        PCW_USE_M_AXI_GP0 1 \
        PCW_USE_S_AXI_HP0 1 \
        PCW_S_AXI_HP0_DATA_WIDTH 64 \
        PCW_USE_FABRIC_INTERRUPT 1 \
        PCW_IRQ_F2P_INTR 1 \
        PCW_IRQ_F2P_MODE DIRECT \
        PCW_EN_CLK0_PORT 1 \
        PCW_EN_RST0_PORT 1 \
        PCW_FCLK0_PERIPHERAL_CLKSRC "IO PLL" \
        PCW_FPGA0_PERIPHERAL_FREQMHZ [format %.6f [expr {[dict get $board clock_hz] / 1e6}]] \
    ]
}
