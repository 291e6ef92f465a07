# SPDX-License-Identifier: MIT
"""The source archive and the Debian packages."""
