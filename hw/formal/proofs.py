# SPDX-License-Identifier: MIT
"""The proofs: what each one reads, what it leaves free, and the bugs that it must find."""

from dataclasses import dataclass
from pathlib import Path

from tools import rtl

FOLDER = Path(__file__).resolve().parent
_CORE_PARAMETERS = ("DataWidth", "RoundsPerCycle")


@dataclass(frozen=True)
class Bug:
    """A change to one file of hw/rtl, which must break the named promise in a trace from reset."""

    promise: str
    file: str
    old: str
    new: str


@dataclass(frozen=True)
class Proof:
    name: str
    top: str
    builds: tuple[str, ...]
    inductive: bool
    """Its lemmas make it inductive. If not, PDR looks for an invariant."""
    depth: int
    """The cycles in which each cover must be reached, and each bug found."""
    free_modules: tuple[str, ...]
    """Modules whose outputs may be anything in any cycle."""
    bugs: tuple[Bug, ...]
    free_wires: tuple[str, ...] = ()

    def parameters(self, build: str) -> dict[str, int]:
        chosen = rtl.builds()[build]
        names = _CORE_PARAMETERS if self.top == "sha3pl_core" else chosen
        return {name: chosen[name] for name in names}

    @property
    def folders(self) -> list[Path]:
        return [FOLDER / "common", FOLDER / self.name]

    @property
    def sources(self) -> list[Path]:
        """The design, then the claims about it, with their package first."""
        claims = [path for folder in self.folders for path in sorted(folder.glob("*.sv"))]
        return [*rtl.sources(self.top), *sorted(claims, key=lambda path: "_pkg" not in path.name)]


PROOFS = (
    Proof(
        "slave",
        "sha3pl_axi",
        builds=("ultra96", "zedboard"),
        inductive=False,
        depth=12,
        free_modules=("sha3pl_pipeline",),
        bugs=(
            Bug(
                "read_response_stands",
                "bus/sha3pl_axil_port.sv",
                "if (arready_o) rdata_o <= read_data_i;",
                "rdata_o <= read_data_i;",
            ),
            Bug(
                "no_request_starves",
                "bus/sha3pl_axil_port.sv",
                " && !(arvalid_i && is_write_o);",
                ";",
            ),
        ),
    ),
    Proof(
        "master",
        "sha3pl_axi",
        builds=("ultra96", "zedboard"),
        inductive=True,
        depth=50,
        free_modules=("sha3pl_execute",),
        free_wires=(
            "u_pipeline.u_dma.u_input_dma.u_beats.data_o",
            "u_pipeline.u_dma.u_output_dma.u_beats.data_o",
            # A soft reset may then end at any time. The real wipe would put its end out of reach.
            "u_supervisor.pipeline_busy_i",
        ),
        bugs=(
            Bug(
                "soft_reset_ends_with_a_quiet_bus",
                "bus/sha3pl_dma.sv",
                "bus_busy_o = reads_busy || writes_busy;",
                "bus_busy_o = writes_busy;",
            ),
            Bug(
                "byte_is_in_its_buffer",
                "bus/sha3pl_write_port.sv",
                "last_beat_q ? {WordBytes{1'b1}} >> ~write_last_byte_i : '1;",
                "'1;",
            ),
        ),
    ),
    Proof(
        "padding",
        "sha3pl_core",
        builds=("ultra96", "zedboard", "paper"),
        inductive=True,
        depth=60,
        free_modules=("sha3pl_keccak_core", "sha3pl_output_selection_unit"),
        bugs=(
            Bug(
                "rest_is_padding",
                "execute/sponge/sha3pl_padding_unit.sv",
                "room_i == 8'd1 ? !pad_i[7] : 1'b1;",
                "1'b1;",
            ),
            Bug(
                "input_is_in_place",
                "execute/sponge/sha3pl_absorb_control.sv",
                "start_q - in_offset_i : start_q;",
                "position_q - in_offset_i : start_q;",
            ),
        ),
    ),
)
