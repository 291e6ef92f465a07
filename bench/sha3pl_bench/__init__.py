# SPDX-License-Identifier: MIT
"""The host's side of `make bench` and `make demo`."""
