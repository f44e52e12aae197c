"""How far a run has come: a bar on a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from harness.reporting.tables import tally
from harness.results.record import CaseSummary

_SECONDS_BETWEEN_LOG_LINES = 60


@contextmanager
def showing_progress(total: int, finished: Sequence[CaseSummary]) -> Iterator[Callable[[], None]]:
    """Gives what to call each time `finished` has grown."""
    if not sys.stderr.isatty():
        yield _log_lines(total, finished)
        return
    from rich import progress
    from rich.console import Console

    def advance() -> None:
        if len(finished) % (total // 200 + 1) == 0:
            bar.update(task, completed=len(finished), description=tally(case.verdict for case in finished))

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeElapsedColumn(), "{task.description}")
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=total)
        yield advance


def _log_lines(total: int, finished: Sequence[CaseSummary]) -> Callable[[], None]:
    """An hour of silence looks like a hang, and hides an early failure."""
    last = time.monotonic()

    def advance() -> None:
        nonlocal last
        if time.monotonic() - last >= _SECONDS_BETWEEN_LOG_LINES:
            last = time.monotonic()
            print(f"{len(finished):,} of {total:,} cases: {tally(case.verdict for case in finished)}", file=sys.stderr)

    return advance
