# SPDX-License-Identifier: MIT
"""Build a design with Verilator and run one cocotb bench on it."""

import argparse
import fcntl
import hashlib
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner

from hw.tb.toy_unit.attach import sources_with_toy_unit
from tools.rtl import builds, sources

HW = Path(__file__).resolve().parents[1]
OUTPUT = HW.parent / "build" / "hw"
BUILDS = builds()
BENCHES = sorted(path.stem for path in (HW / "tb" / "benches").glob("*.py"))
CORE_PARAMETERS = ("DataWidth", "RoundsPerCycle")


def _build(top: str, parameters: dict[str, int], waves: bool, toy_unit: bool) -> Path:
    """Return the folder of an up-to-date simulator."""
    settings = [f"{name}{value}" for name, value in sorted(parameters.items())]
    folder = OUTPUT / "-".join([top, *settings, *["toy"] * toy_unit, *["waves"] * waves])
    folder.mkdir(parents=True, exist_ok=True)

    verilator = subprocess.run(["verilator", "--version"], capture_output=True, check=True).stdout
    inputs = [verilator, version("cocotb").encode(), sys.prefix.encode()]

    with (folder / "fingerprint").open("a+") as stamp:
        fcntl.flock(stamp, fcntl.LOCK_EX)
        design = sources_with_toy_unit(folder) if toy_unit else sources(top)
        inputs += [path.read_bytes() for path in (Path(__file__), *design)]
        fingerprint = hashlib.sha256(b"\0".join(inputs)).hexdigest()
        stamp.seek(0)
        if stamp.read() != fingerprint:
            stamp.truncate(0)
            # Random initial values expose a register that needs a reset and lacks one.
            options = ["--assert", "--x-initial", "unique", "--output-split", "0"]
            get_runner("verilator").build(
                sources=design,
                hdl_toplevel=top,
                parameters=parameters,
                build_args=options + (["--trace-fst", "--trace-structs"] if waves else []),
                build_dir=folder,
                timescale=("1ns", "1ns"),
                waves=waves,
            )
            stamp.write(fingerprint)
    return folder


def run_bench(
    bench: str,
    parameters: dict[str, int],
    *,
    tests: str | None = None,
    seed: int = 1,
    waves: Path | None = None,
) -> bool:
    """Run a bench's tests, or those that match a pattern. Say whether some ran and all passed."""
    top = "sha3pl_core" if bench == "core" else "sha3pl_axi"
    if bench == "core":
        parameters = {name: parameters[name] for name in CORE_PARAMETERS}
    folder = _build(top, parameters, waves is not None, toy_unit=bench == "second_unit")
    results = folder / f"{bench}-{os.getpid()}.xml"
    get_runner("verilator").test(
        test_module=f"hw.tb.benches.{bench}",
        hdl_toplevel=top,
        hdl_toplevel_lang="verilog",
        build_dir=folder,
        results_xml=str(results),
        test_filter=tests,
        seed=seed,
        waves=waves is not None,
        test_args=["--trace-file", str(waves.resolve())] if waves else [],
        plusargs=["+verilator+rand+reset+2", f"+verilator+seed+{seed}"],
    )
    ran, failed = get_results(results)
    results.unlink()
    return ran > 0 and failed == 0


def _parameter(text: str) -> tuple[str, int]:
    name, _, value = text.partition("=")
    if not value.isdigit():
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=NUMBER")
    return name, int(value)


def main() -> int:
    """Run the bench that the command line names."""
    parser = argparse.ArgumentParser(prog="python -m hw.tb.run", description=__doc__)
    parser.add_argument("bench", choices=BENCHES)
    parser.add_argument("--build", choices=BUILDS, default="ultra96", help="default: %(default)s")
    parser.add_argument(
        "--set",
        type=_parameter,
        action="append",
        default=[],
        metavar="NAME=NUMBER",
        help="change one of the build's parameters",
    )
    parser.add_argument("--tests", metavar="REGEX", help="run only the tests that match")
    parser.add_argument("--seed", type=int, default=1, help="from 1; default: %(default)s")
    parser.add_argument("--waves", type=Path, metavar="FILE", help="write waveforms as FST")
    args = parser.parse_args()
    if args.bench != "core" and args.build == "paper":
        parser.error("the paper build is the core alone, so its only bench is core")

    parameters = BUILDS[args.build] | dict(args.set)
    passed = run_bench(args.bench, parameters, tests=args.tests, seed=args.seed, waves=args.waves)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
