# SPDX-License-Identifier: MIT
"""The checkout's own code, built for a board under build/ and rebuilt when it changes."""
