# SPDX-License-Identifier: MIT
"""Generate the RTL, the C headers and the manual's pages of the registers and the descriptor."""

from hw.regs import descriptor, registers
from hw.regs.common import elaborate, write_generated


def _files() -> dict[str, str]:
    """Return each file's text, by its path in the repository."""
    formats = descriptor.read()
    top = elaborate(registers.SOURCE)
    register_map = list(registers.read(top, formats))
    rtl = registers.register_block(top) | {f"{descriptor.PACKAGE}.sv": descriptor.package(formats)}
    return {
        **{f"hw/rtl/generated/{name}": text for name, text in rtl.items()},
        "driver/generated/sha3pl_regs.h": registers.c_header(register_map),
        "driver/generated/sha3pl_desc.h": descriptor.c_header(formats),
        "docs/reference/registers.md": registers.manual_page(register_map),
        "docs/reference/descriptors.md": descriptor.manual_page(formats),
    }


if __name__ == "__main__":
    write_generated(__doc__, _files)
