# SPDX-License-Identifier: MIT
"""Third-party code that only the virtual board needs, built once into the shared cache."""
