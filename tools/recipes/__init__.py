# SPDX-License-Identifier: MIT
"""Third-party software. Each recipe returns its folder in the cache, and fills it on first use."""
