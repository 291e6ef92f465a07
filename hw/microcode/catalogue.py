# SPDX-License-Identifier: MIT
"""Every program of the engine, by the names of its scheme and operation in descriptor.rdl."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from hw.microcode.assembler import Program
from hw.microcode.isa import Instruction, needs_all_schemes
from hw.microcode.programs import k_pke, kyber, ml_dsa, ml_kem, newhope, saber, slh_dsa


@dataclass(frozen=True)
class _Family:
    sets: dict[str, Any]
    operations: dict[str, Callable[[Program, Any], None]]
    modulus: int | None = None
    signs: bool = False
    optional: bool = False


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
    "NEWHOPE": _Family(
        newhope.SETS,
        {"KEYGEN": newhope.key_gen, "ENCAPS": newhope.encaps, "DECAPS": newhope.decaps},
        newhope.Q,
        optional=True,
    ),
    "SABER": _Family(
        saber.SETS,
        {"KEYGEN": saber.key_gen, "ENCAPS": saber.encaps, "DECAPS": saber.decaps},
        saber.Q,
        optional=True,
    ),
}


def _family_of(scheme: str) -> _Family:
    return next(family for name, family in _FAMILIES.items() if scheme.startswith(name))


def is_optional(scheme: str) -> bool:
    """Whether only the builds that have every scheme have it. These come last in `programs`."""
    return _family_of(scheme).optional


def is_signature(scheme: str) -> bool:
    """Whether its jobs have the opcode SIGNATURE, and not KEM."""
    return _family_of(scheme).signs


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
                found[f"{name}_{size}", operation] = finished = program.finished()
                if not family.optional and any(map(needs_all_schemes, finished)):
                    raise ValueError(f"{name} uses an instruction that its builds may lack")
    return found
