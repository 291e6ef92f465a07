# SPDX-License-Identifier: MIT
"""A seccomp filter, for a script to put on itself."""

import struct

ALLOW, KILL, FAIL_WITH = 0x7FFF0000, 0x80000000, 0x50000


def install_filter(script, verdicts, otherwise):
    """A seccomp filter: `verdicts` maps system call numbers to SECCOMP_RET values."""
    program = [(0x20, 0, 0, 0)]
    for call, verdict in verdicts.items():
        program += [(0x15, 0, 1, call), (0x06, 0, 0, verdict)]
    program.append((0x06, 0, 0, otherwise))
    code = script.buffer(b"".join(struct.pack("<HBBI", *line) for line in program))
    script.call("prctl", 22, 2, script.words(len(program), code), returns=0)
