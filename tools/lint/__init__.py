# SPDX-License-Identifier: MIT
"""`make lint` and `make format`."""
