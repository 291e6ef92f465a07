# SPDX-License-Identifier: MIT
"""The project's own code, built for a board.

The checkout's code is built under build/, and rebuilt when it changes. A builder's `source` may
instead be the top folder of another version, such as a release. That folder must never change:
its build goes in the shared cache, and is found again by the folder's name.
"""
