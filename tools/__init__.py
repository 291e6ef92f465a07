# SPDX-License-Identifier: MIT
"""What every part of the project builds with: pinned tools, cached recipes, lint and the boards."""
