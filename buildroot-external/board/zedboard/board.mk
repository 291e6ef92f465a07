# SPDX-License-Identifier: MIT

# U-Boot has this board's ps7_init.
SHA3PL_VIVADO_OUTPUTS = sha3pl.bit
