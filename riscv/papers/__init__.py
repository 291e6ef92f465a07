# SPDX-License-Identifier: MIT
"""`make papers`: four papers' systems, built on our RTL, and measured beside their figures."""
