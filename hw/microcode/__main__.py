# SPDX-License-Identifier: MIT
"""Generate the engine's package, its ROMs and the manual's page on its instructions."""

from hw.microcode import catalogue, manual, verilog
from hw.regs.common import markdown_file, verilog_file, write_generated

_NOTICE = "Generated from hw/microcode by `python -m hw.microcode`. Do not edit."
_WAIVERS = ("UNUSEDPARAM", "UNUSEDSIGNAL")


def _files() -> dict[str, str]:
    image = verilog.Image(catalogue.programs())
    rtl = {
        f"hw/rtl/generated/{name}": verilog_file(_NOTICE, _WAIVERS, lines)
        for name, lines in verilog.files(image).items()
    }
    return rtl | {"docs/reference/microcode.md": markdown_file(_NOTICE, manual.page(image))}


if __name__ == "__main__":
    write_generated(__doc__, _files)
