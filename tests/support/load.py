# SPDX-License-Identifier: MIT
"""Runs programs/load on the board, and reads its report. Its options are in load/options.c."""

from collections import defaultdict
from dataclasses import astuple, dataclass

from tests.support.callbacks import PRELOAD
from tests.support.puppet import PROGRAMS

_REPORT = "/tmp/load-report"
_COUNTERS = "/sys/kernel/debug/sha3pl"


def start(arguments, plugin=False):
    """Shell lines that start the load in the background."""
    variables = f"SHA3PL_OFFLOAD=always {PRELOAD if plugin else ''}"
    return f"chmod 666 /dev/sha3pl\n{variables} {PROGRAMS}/load {arguments} >{_REPORT} & load=$!\n"


# A shell line that waits until the threads are hashing.
AWAIT_WORK = f"until [ $(cat {_COUNTERS}/jobs) -gt 100 ]; do kill -0 $load; usleep 5000; done"
# Shell lines that print what Report reads: once the load has ended, and after telling it to.
FINISH = f"""
    wait $load
    cat {_REPORT}
    for file in {_COUNTERS}/*; do echo driver ${{file##*/}} $(cat $file); done
"""
STOP = f"kill $load{FINISH}"


@dataclass(frozen=True)
class Tally:
    requests: int = 0
    refusals: int = 0
    results: int = 0
    permutations: int = 0  # What the results take, but for the plugin's.
    busy_us: int = 0
    longest_us: int = 0

    def __add__(self, other):
        sums = [a + b for a, b in zip(astuple(self), astuple(other), strict=True)]
        return Tally(*sums[:-1], max(self.longest_us, other.longest_us))


class Report:
    """Lines that are not the report's are left alone."""

    def __init__(self, stdout):
        self.total, self.workers, self.ways = Tally(), defaultdict(Tally), defaultdict(Tally)
        self.kernel_kib, self.processes_kib, self.driver = [], [], {}
        for line in stdout.decode().splitlines():
            match line.split():
                case ["tally", worker, way, *numbers]:
                    tally = Tally(*map(int, numbers))
                    self.total += tally
                    self.workers[int(worker)] += tally
                    self.ways[way] += tally
                case ["memory", kernel, processes]:
                    self.kernel_kib.append(int(kernel))
                    self.processes_kib.append(int(processes))
                case ["descriptors", count]:
                    self.descriptors_left = int(count)
                case ["driver", name, count]:
                    self.driver[name] = int(count)
        assert self.total.results, "the load checked nothing"

    @property
    def trouble(self):
        return [self.driver[name] for name in ("fallbacks", "errors", "resets")]
