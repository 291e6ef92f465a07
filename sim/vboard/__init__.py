# SPDX-License-Identifier: MIT
"""The virtual board: QEMU and Linux around the Verilated RTL, and the tooling that builds them."""
