# SPDX-License-Identifier: MIT
"""What PYNQ's image and the Kria's memory do to the driver, reproduced on the virtual board."""

import hashlib
import random
import subprocess
from dataclasses import replace

from tests.support import manual
from tests.support.altered_board import altered
from tests.support.boards import ultra96_only

PLATFORM = "/sys/bus/platform"


def with_nodes(board, folder, nodes):
    source = subprocess.check_output(["dtc", "-q", "-I", "dtb", board.image.device_tree], text=True)
    blob = folder / "tree.dtb"
    command = ["dtc", "-q", "-O", "dtb", "-o", blob]
    subprocess.run(command, input=f"{source}/ {{ {nodes} }};", text=True, check=True)
    return altered(board, device_tree=blob)


def test_pynqs_hold_on_the_interrupt_is_named_and_the_manuals_command_ends_it(board, tmp_path):
    place = board.model.accelerator
    cells = "0 {} 0 0x10000" if board.model.architecture.bits == 64 else "{} 0x10000"
    fabric = f"""fabric@{place.address:x} {{
        compatible = "generic-uio";
        reg = <{cells.format(place.address)}>;
        interrupts = <0 {place.interrupt} 4>;
    }};"""
    (cure,) = (block for block in manual.blocks("vivado.md", "sh") if "uio_pdrv_genirq" in block)
    ours, theirs = f"{place.address:x}.crypto", f"{place.address:x}.fabric"
    script = f"""
        echo {ours} >{PLATFORM}/drivers/sha3pl/unbind
        echo uio_pdrv_genirq >{PLATFORM}/devices/{theirs}/driver_override
        echo {theirs} >{PLATFORM}/drivers_probe
        echo {ours} >{PLATFORM}/drivers_probe || true
        sha3pl-selftest | grep FAIL
        {cure}
        echo {ours} >{PLATFORM}/drivers_probe
        head -c 13600 /dev/zero | sha3sum -a 256 --require-hardware
    """

    result = with_nodes(board, tmp_path, fabric).sh(script)

    refusal, _, digest = result.stdout.decode().splitlines()
    assert "another driver holds interrupt" in refusal
    assert "uio_pdrv_genirq" in refusal
    assert digest.split()[0] == hashlib.sha3_256(bytes(13600)).hexdigest()
    assert result.stats.permutations >= 100


@ultra96_only
def test_memory_above_4_gib_is_reached_with_no_bounce_buffer(board, tmp_path):
    # QEMU tells Linux of one range of 4 GiB, but puts its second half where a Kria has it.
    memory = """
        ram@800000000 { device_type = "memory"; reg = <8 0 0 0x80000000>; };
        reserved-memory {
            #address-cells = <2>;
            #size-cells = <2>;
            ranges;
            hole@10000000 { reg = <0 0x10000000 0 0xf0000000>; no-map; };
        };
    """
    kria = with_nodes(board, tmp_path, memory)
    kria.image = replace(kria.image, board=replace(board.model, memory_mib=4096))
    (tmp_path / "data").write_bytes(data := random.Random(1).randbytes(1 << 20))
    script = """
        cp data /tmp/data
        sha3sum -a 256 --require-hardware /tmp/data
        sha3pl-selftest | tail -1
        grep 'System RAM' /proc/iomem
    """

    result = kria.sh(script, cwd=tmp_path, append=["swiotlb=noforce"])

    digest, verdict, *ranges = result.stdout.decode().splitlines()
    assert digest.split()[0] == hashlib.sha3_256(data).hexdigest()
    assert verdict.startswith("PASSED")
    assert ranges[-1].startswith("800000000-87fffffff")
    assert result.stats.permutations > len(data) // 136
