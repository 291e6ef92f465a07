# SPDX-License-Identifier: MIT
"""The parts of SLH-DSA (FIPS 205) that software joins into whole operations."""

from dataclasses import dataclass

from hw.microcode import isa
from hw.microcode.assembler import Program
from hw.microcode.isa import VERDICT, Bytes, Steps
from hw.microcode.trees import ADDRESS_BYTES, FORS_ROOTS, WOTS_PK


@dataclass(frozen=True)
class Parameters:
    """A row of table 2, and the heights of the pieces into which its trees are cut.

    An XMSS tree is a whole number of `TREE` jobs high, as is a FORS tree above its lowest piece.
    """

    n: int
    xmss_height: int
    a: int
    k: int
    tree_height: int
    fors_piece_height: int

    @property
    def value(self) -> int:
        """The bytes that a value takes."""
        return isa.whole_cells(self.n)

    @property
    def chains(self) -> int:
        return 2 * self.n + 3


SETS = {
    "128S": Parameters(n=16, xmss_height=9, a=12, k=14, tree_height=3, fors_piece_height=6),
    "128F": Parameters(n=16, xmss_height=3, a=6, k=33, tree_height=3, fors_piece_height=6),
    "192S": Parameters(n=24, xmss_height=9, a=14, k=17, tree_height=3, fors_piece_height=5),
    "192F": Parameters(n=24, xmss_height=3, a=8, k=33, tree_height=3, fors_piece_height=5),
    "256S": Parameters(n=32, xmss_height=8, a=14, k=22, tree_height=4, fors_piece_height=6),
    "256F": Parameters(n=32, xmss_height=4, a=9, k=35, tree_height=4, fors_piece_height=5),
}


def _load(p: Program, s: Parameters, addresses: int, *values: int, output: int) -> list[Bytes]:
    """The input's addresses, and its runs of so many values. PK.seed comes before them."""
    p.add(isa.Set(isa.Register.VALUE_BYTES, s.n))
    lengths = [ADDRESS_BYTES * addresses, *(s.value * count for count in values)]
    return p.load(s.value, *lengths, output_length=s.value * output + VERDICT)[1:]


def _give(p: Program, *parts: Bytes) -> None:
    p.add(*map(isa.Store, parts), isa.Verdict())


def wots_leaf(p: Program, s: Parameters) -> None:
    """Algorithm 6."""
    address, seed = _load(p, s, 1, 1, output=1)
    chains, key = p.reserve(s.value * s.chains, s.value)
    p.add(isa.ChainStarts(chains, address, seed))  # Lines 5 and 6.
    p.add(isa.Chains(chains, address, Steps.ALL))  # Lines 7 and 8.
    p.add(isa.Join(key, address, chains, WOTS_PK))  # Lines 10 to 13.
    _give(p, key)


def wots_sign(p: Program, s: Parameters) -> None:
    """Algorithm 7."""
    address, seed, message = _load(p, s, 1, 1, 1, output=s.chains)
    (chains,) = p.reserve(s.value * s.chains)
    p.add(isa.ChainStarts(chains, address, seed))
    p.add(isa.Chains(chains, address, Steps.BELOW_DIGIT, message))
    _give(p, chains)


def _levels(p: Program, address: Bytes, row: Bytes, height: int) -> list[Bytes]:
    """The rows of nodes above a row."""
    rows = p.reserve(*(row.length >> level for level in range(1, height + 1)))
    for level, (above, below) in enumerate(zip(rows, [row, *rows], strict=False), start=1):
        p.add(isa.Nodes(above, address, below, level))
    return rows


def tree(p: Program, s: Parameters) -> None:
    """Algorithms 9 and 15, above the leaves."""
    width = 1 << s.tree_height
    address, row = _load(p, s, 1, width, output=width - 1)
    _give(p, *_levels(p, address, row, s.tree_height))


def _fors_piece(p: Program, s: Parameters, output: int) -> list[Bytes]:
    """Algorithm 15, from the leaves. Each takes its secret's place."""
    address, seed = _load(p, s, 1, 1, output=output)
    (leaves,) = p.reserve(s.value << s.fors_piece_height)
    p.add(isa.Secrets(leaves, address, seed), isa.Nodes(leaves, address, leaves, level=0))
    return [leaves, *_levels(p, address, leaves, s.fors_piece_height)]


def fors_tree(p: Program, s: Parameters) -> None:
    _give(p, *_fors_piece(p, s, output=(2 << s.fors_piece_height) - 1))


def fors_root(p: Program, s: Parameters) -> None:
    _give(p, _fors_piece(p, s, output=1)[-1])


def fors_key(p: Program, s: Parameters) -> None:
    """Algorithm 17. The trees are climbed side by side, which keeps the core busy."""
    addresses, signature = _load(p, s, s.k, s.k * (s.a + 1), output=1)
    roots, key = p.reserve(s.value * s.k, s.value)
    stride = s.value * (s.a + 1) // isa.CELL_BYTES
    for level in range(s.a + 1):
        _, paths = signature.split(s.value * level, signature.length - s.value * level)
        p.add(isa.Climb(roots, addresses, paths, level, stride))
    p.add(isa.Join(key, addresses.parts(s.k)[0], roots, FORS_ROOTS))
    _give(p, key)


def xmss_root(p: Program, s: Parameters) -> None:
    """Algorithm 11."""
    addresses, chains, path, message = _load(p, s, 2, s.chains, s.xmss_height, 1, output=1)
    key_pair, leaf = addresses.parts(2)
    (node,) = p.reserve(s.value)
    p.add(isa.Chains(chains, key_pair, Steps.FROM_DIGIT, message))  # Algorithm 8.
    p.add(isa.Join(node, key_pair, chains, WOTS_PK))
    for level, sibling in enumerate(path.parts(s.xmss_height), start=1):
        p.add(isa.Climb(node, leaf, sibling, level))
    _give(p, node)
