# SPDX-License-Identifier: MIT
# Makes Vivado's psu_init_gpl.c compile. Its prototypes of these two functions may lack a parameter
# that the definitions have. Each is defined before it is used, so the prototypes can go.
/^static int serdes_\(rst_seq\|illcalib_pcie_gen1\) *(.*;[[:space:]]*$/d
