# SPDX-License-Identifier: MIT
# Turns the ZCU102's table of what the PMU lets software power into the Ultra96's.
# Each device that the Ultra96 uses takes the place of one that it lacks, so the counts hold.
s/\bNODE_SD_1\b/NODE_SD_0/
s/\bNODE_ETH_3\b/NODE_SD_1/
s/\bNODE_SATA\b/NODE_USB_1/
s/\bNODE_CAN_1\b/NODE_SPI_0/
s/\bNODE_PCIE\b/NODE_SPI_1/

# The PMU drives only MIO34, and high: low turns the board off.
/^\s*PM_CONFIG_GPO1_/d
/^\s*PM_CONFIG_GPO_SECTION_ID,/a PM_CONFIG_GPO1_BIT_2_MASK | PM_CONFIG_GPO1_MIO_PIN_34_MAP |
