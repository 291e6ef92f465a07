# SPDX-License-Identifier: MIT
"""Every program of the engine, by the names of its scheme and operation in descriptor.rdl."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from hw.microcode.assembler import Program
from hw.microcode.isa import Instruction
from hw.microcode.programs import k_pke, kyber, ml_dsa, ml_kem, slh_dsa


@dataclass(frozen=True)
class _Family:
    sets: dict[str, Any]
    operations: dict[str, Callable[[Program, Any], None]]
    modulus: int | None = None
    signs: bool = False


_FAMILIES = {
    "ML_KEM": _Family(
        k_pke.SETS,
        {"KEYGEN": ml_kem.key_gen, "ENCAPS": ml_kem.encaps, "DECAPS": ml_kem.decaps},
        k_pke.Q,
    ),
    "KYBER": _Family(
        k_pke.SETS,
        {"KEYGEN": kyber.key_gen, "ENCAPS": kyber.encaps, "DECAPS": kyber.decaps},
        k_pke.Q,
    ),
    "ML_DSA": _Family(
        ml_dsa.SETS,
        {
            "KEYGEN": ml_dsa.key_gen,
            "SIGN": ml_dsa.sign,
            "VERIFY": ml_dsa.verify,
            "VERIFY_MU": ml_dsa.verify_mu,
        },
        ml_dsa.Q,
        signs=True,
    ),
    "SLH_DSA": _Family(
        slh_dsa.SETS,
        {
            "WOTS_LEAF": slh_dsa.wots_leaf,
            "WOTS_SIGN": slh_dsa.wots_sign,
            "TREE": slh_dsa.tree,
            "FORS_TREE": slh_dsa.fors_tree,
            "FORS_ROOT": slh_dsa.fors_root,
            "FORS_KEY": slh_dsa.fors_key,
            "XMSS_ROOT": slh_dsa.xmss_root,
        },
        signs=True,
    ),
}


def is_signature(scheme: str) -> bool:
    """Whether its jobs have the opcode SIGNATURE, and not KEM."""
    return _FAMILIES[scheme.rpartition("_")[0]].signs


@cache
def programs() -> dict[tuple[str, str], list[Instruction]]:
    found = {}
    for name, family in _FAMILIES.items():
        for size, parameters in family.sets.items():
            for operation, write in family.operations.items():
                program = Program()
                if family.modulus:
                    program.set_modulus(family.modulus)
                write(program, parameters)
                found[f"{name}_{size}", operation] = program.finished()
    return found
