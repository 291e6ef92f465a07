# SPDX-License-Identifier: MIT
"""`make papers`: the systems of four papers, built on our RTL, and measured beside their figures."""
