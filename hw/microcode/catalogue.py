# SPDX-License-Identifier: MIT
"""Every program of the engine, by the names of its scheme and operation in descriptor.rdl."""

from collections.abc import Callable
from functools import cache

from hw.microcode.assembler import Program
from hw.microcode.isa import Instruction
from hw.microcode.programs import k_pke, kyber, ml_kem
from hw.microcode.programs.k_pke import Parameters

_SIZES = {
    512: Parameters(k=2, eta1=3, eta2=2, du=10, dv=4),
    768: Parameters(k=3, eta1=2, eta2=2, du=10, dv=4),
    1024: Parameters(k=4, eta1=2, eta2=2, du=11, dv=5),
}
_FAMILIES: dict[str, dict[str, Callable[[Program, Parameters], None]]] = {
    "ML_KEM": {"KEYGEN": ml_kem.key_gen, "ENCAPS": ml_kem.encaps, "DECAPS": ml_kem.decaps},
    "KYBER": {"KEYGEN": kyber.key_gen, "ENCAPS": kyber.encaps, "DECAPS": kyber.decaps},
}


@cache
def programs() -> dict[tuple[str, str], list[Instruction]]:
    found = {}
    for family, operations in _FAMILIES.items():
        for size, parameters in _SIZES.items():
            for operation, write in operations.items():
                program = Program()
                program.set_modulus(k_pke.Q)
                write(program, parameters)
                found[f"{family}_{size}", operation] = program.finished()
    return found
