# SPDX-License-Identifier: MIT
"""The tool's own words. They go to standard error, as standard output is the command's."""

import signal
import sys
from collections.abc import Callable

TOOL_FAILURE = 255


class ToolError(Exception):
    """A failure whose message tells the user the cause, so that no traceback is needed."""


def say(message: str) -> None:
    if sys.stderr is not None:
        print(f"vboard: {message}", file=sys.stderr, flush=True)


class _Signalled(BaseException):
    def __init__(self, number: int) -> None:
        self.number = number


def _unwind(number: int, _frame: object) -> None:
    raise _Signalled(number)


def exit_status_of(action: Callable[[], int]) -> int:
    """Run a program's body. A fatal signal unwinds it first, so that it cleans up."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, _unwind)
    try:
        return action()
    except (ToolError, OSError) as error:
        say(str(error))
        return TOOL_FAILURE
    except _Signalled as signalled:
        # Dying of the signal, not exiting, is what makes a calling shell stop its loop.
        signal.signal(signalled.number, signal.SIG_DFL)
        signal.raise_signal(signalled.number)
        return 128 + signalled.number
