# SPDX-License-Identifier: MIT
"""Where a command's instructions went, and how long a Cortex-A53 would take over them."""
