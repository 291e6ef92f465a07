# SPDX-License-Identifier: MIT
"""One boot of the board, to run one command."""

import fcntl
import os
import re
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from tools.boards import Placement
from tools.messages import ToolError
from vboard import protocol
from vboard.boards import BoardModel
from vboard.image import Image
from vboard.profile import estimate
from vboard.project import plugins
from vboard.protocol import Stats, Terminal

_KERNEL_ARGUMENTS = (
    "console=ttyPS0",
    "uio_pdrv_genirq.of_id=sha3pl,vboard-link",
    # Stop at the first sign of trouble. A reboot ends QEMU.
    "panic=-1",
    "panic_on_warn=1",
    "oops=panic",
    "sysctl.kernel.hung_task_panic=1",
    "sysctl.kernel.panic_on_rcu_stall=1",
    "sysctl.kernel.softlockup_panic=1",
)
# Some reports, such as a spurious interrupt's, do not stop the kernel.
_KERNEL_TROUBLE = re.compile(
    r"^\[[ \d.]+\] ((?:WARNING:|BUG:|kernel BUG|Unable to handle|Internal error:|watchdog: BUG"
    r"|INFO: task|rcu: INFO:|Kernel panic|Call trace:"
    r"|kmemleak: \d+ new|kmemleak: .* disabled|DMA-API: .* disabl|DMA-API: \S+ \S+:).*)",
    re.MULTILINE,
)
_SHUTDOWN_SECONDS = 2
# Huge pages for QEMU's heap spare a boot nine in ten of its page faults on the host.
_QEMU_ENVIRONMENT = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}
_COUNTED = ("-icount", "shift=0,sleep=off")
_FREE_RUNNING = ("-accel", "tcg,thread=multi")
# The model is then a hundred times slower than the clock, and shares the host with the CPUs.
_PATIENT_DRIVER = "sha3pl.timeout_ms=15000"


@dataclass(frozen=True)
class Command:
    argv: Sequence[str | Path]
    folder: Path
    streams: tuple[int, int, int]  # The host's descriptors for its input, output and error.
    terminal: Terminal | None = None


@dataclass(frozen=True)
class Options:
    cpus: int = 1
    append: Sequence[str] = ()
    crypto_selftests: bool = False
    timeout: float | None = None  # In the host's seconds.
    trace: Path | None = None  # Needs an image that was built for it.
    profile: bool = False
    fabric_hz: int | None = None  # In place of the board's own.
    latency_factor: int = 1  # Multiplies the buses' latencies.
    free_running: bool = False  # A host thread for each CPU, on the host's clock.
    check_caches: bool = False

    def check(self, board: BoardModel) -> None:
        if not 1 <= self.cpus <= board.max_cpus:
            raise ToolError(f"{board.name} has 1 to {board.max_cpus} CPUs, not {self.cpus}")
        if self.profile and (self.cpus != 1 or board.architecture.name != "arm64"):
            raise ToolError("a profile needs a 64-bit board with one CPU")
        if self.profile and self.free_running:
            raise ToolError("a profile needs board time, which a free-running board lacks")
        if self.check_caches and board.architecture.name != "arm64":
            raise ToolError("caches can be checked only on a 64-bit board")
        if self.check_caches and self.free_running:
            raise ToolError("caches cannot be checked on a free-running board")
        if self.fabric_hz is not None and not 1e6 <= self.fabric_hz <= 1e9:
            raise ToolError("the fabric's clock must be from 1 to 1000 MHz")
        if not 1 <= self.latency_factor <= 100:
            raise ToolError("the latency factor must be from 1 to 100")


@dataclass(frozen=True)
class Outcome:
    returncode: int
    stats: Stats
    kernel_log: str
    profile: estimate.Profile | None = None
    left_in_dram: bytes | None = None  # See sim/cache_checker/lines.h.


class BoardError(ToolError):
    """The board failed, as opposed to the command on it."""

    def __init__(self, reason: str, kernel_log: str) -> None:
        super().__init__(f"the kernel's log:\n{kernel_log.rstrip()}\nvboard: {reason}")
        self.reason = reason
        self.kernel_log = kernel_log


def memory_file(data: bytes = b"") -> BinaryIO:
    """A file with no name, so that nothing is left behind however we end."""
    file = os.fdopen(os.memfd_create("vboard"), "w+b")
    file.write(data)
    file.seek(0)
    return file


def read_all(file: BinaryIO) -> bytes:
    file.seek(0)
    return file.read()


def run(image: Image, command: Command, options: Options) -> Outcome:
    options.check(image.board)
    with ExitStack() as stack:
        initramfs, console, report, complaints, recording, dram = (
            stack.enter_context(memory_file()) for _ in range(6)
        )
        request = stack.enter_context(
            memory_file(protocol.encode_request(command.folder, command.terminal, command.argv))
        )
        for archive in image.archives:
            with archive.open("rb") as part:
                shutil.copyfileobj(part, initramfs)
        initramfs.flush()

        link = {"request": request.fileno(), "report": report.fileno()}
        for name, fd in zip(("stdin", "stdout", "stderr"), command.streams, strict=True):
            # QEMU's own three are not the command's.
            link[name] = fcntl.fcntl(fd, fcntl.F_DUPFD_CLOEXEC, 3)
            stack.callback(os.close, link[name])
        descriptors = initramfs.fileno(), console.fileno(), recording.fileno(), dram.fileno()
        process = subprocess.Popen(
            _qemu_command(image, options, *descriptors, link=link),
            cwd=command.folder,
            env={**_QEMU_ENVIRONMENT, **os.environ},
            stdin=subprocess.DEVNULL,
            stdout=complaints,
            stderr=complaints,
            pass_fds=(*descriptors, *link.values()),
        )
        timed_out = not _wait(process, options.timeout)

        kernel_log = read_all(console).decode(errors="replace").replace("\r", "")
        if timed_out:
            raise BoardError(f"timed out after {options.timeout:g} s", kernel_log)
        if process.returncode != 0:
            reason = read_all(complaints).decode(errors="replace").strip()
            raise BoardError(reason or f"QEMU ended with status {process.returncode}", kernel_log)
        reported = protocol.decode_report(read_all(report))
        outcome = _outcome(reported, kernel_log)
        if options.check_caches:
            outcome = replace(outcome, left_in_dram=read_all(dram))
        if not options.profile:
            return outcome
        # It needs pyelftools, which a run without a profile does not have to install.
        from vboard.profile import symbols

        named = (command.folder / word for word in command.argv)
        code = symbols.of_boot(image.kernel, read_all(initramfs), named, reported.modules)
        return replace(outcome, profile=estimate.profile(read_all(recording).decode(), code.place))


def _wait(process: subprocess.Popen[bytes], timeout: float | None) -> bool:
    """Whether it ended in time. It is gone either way, and if we are interrupted."""
    try:
        process.wait(timeout)
    except subprocess.TimeoutExpired:
        return False
    finally:
        process.terminate()  # Gently at first, to let it complete a trace.
        try:
            process.wait(_SHUTDOWN_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()
    return True


def _outcome(report: protocol.Report, kernel_log: str) -> Outcome:
    if trouble := _KERNEL_TROUBLE.search(kernel_log):
        raise BoardError(f"the kernel failed: {trouble[1]}", kernel_log)
    if report.error is not None:
        raise BoardError(report.error, kernel_log)
    if report.exit_status is None or report.stats is None:
        raise BoardError("the board stopped before the command ended", kernel_log)
    return Outcome(report.exit_status, report.stats, kernel_log)


def _qemu_command(
    image: Image,
    options: Options,
    initramfs: int,
    console: int,
    recording: int,
    dram: int,
    *,
    link: Mapping[str, int],
) -> list[str | Path]:
    board = image.board
    # 32-bit Linux warns if nr_cpus is less than the tree has.
    cpu_limit = "nr_cpus" if board.architecture.bits == 64 else "maxcpus"
    kernel_arguments = [
        *_KERNEL_ARGUMENTS,
        f"{cpu_limit}={options.cpus}",
        f"cryptomgr.notests={int(not options.crypto_selftests)}",
        *([_PATIENT_DRIVER] if options.free_running else []),
        *options.append,
    ]

    def device(kind: str, place: Placement, properties: Mapping[str, object]) -> list[str]:
        wiring = {"intc": board.qemu_gic, "address": place.address, "interrupt": place.interrupt}
        settings = (f"{name}={value}" for name, value in {**wiring, **properties}.items())
        return ["-device", ",".join([kind, *(text.replace(",", ",,") for text in settings)])]

    accelerator = {
        "id": "accelerator",
        "model": image.model,
        "fabric-hz": options.fabric_hz or board.fabric_hz,
        "latency-factor": options.latency_factor,
    }
    host_link = {"accelerator": "accelerator", **link}
    loaded: list[str] = []

    def load_plugin(source: Path, output: int) -> str:
        library = str(plugins.library(source))
        loaded.extend(["-plugin", f"file={library.replace(',', ',,')},output={output}"])
        return library

    if options.profile:
        host_link["profiler"] = load_plugin(plugins.PROFILER, recording)
    if options.check_caches:
        accelerator["cache-checker"] = load_plugin(plugins.CACHE_CHECKER, dram)
    if options.trace:
        accelerator["trace"] = options.trace.absolute()
    return [
        "setpriv", "--pdeathsig", "KILL", image.qemu,
        *board.qemu_machine,
        "-smp", str(options.cpus),
        "-m", str(board.memory_mib),
        *(_FREE_RUNNING if options.free_running else _COUNTED),
        "-seed", "1",  # QEMU refills the tree's rng-seed from this.
        "-nodefaults", "-no-user-config", "-no-reboot", "-display", "none", "-audio", "none",
        "-serial", "null", "-serial", f"file:/proc/self/fd/{console}",
        "-kernel", image.kernel.image,
        "-dtb", image.device_tree,
        "-initrd", f"/proc/self/fd/{initramfs}",
        "-append", " ".join(kernel_arguments),
        *device("vboard-accelerator", board.accelerator, accelerator),
        *device("vboard-host-link", board.host_link, host_link),
        *device("vboard-host-folder", board.host_folder, {}),
        "-fsdev", "local,id=host,path=.,security_model=none,multidevs=remap",
        "-device", "virtio-9p-device,fsdev=host,mount_tag=host",
        *loaded,
    ]  # fmt: skip
