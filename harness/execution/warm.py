"""JVMs that are already started: a pool of them, and the kind that runs each case in a new class loader."""

import threading
from collections.abc import Callable
from contextlib import ExitStack
from typing import Protocol

from harness.execution.launcher import Job, Launcher
from harness.execution.outcome import Outcome, as_text
from harness.processes.conversation import HelperLost, ask
from harness.processes.workspace import Workspace

_PATIENCE_SHARE = 0.2
"""A program that needs more of its timeout than this gains little here, and may be hanging."""
_LOSSES_BEFORE_A_PAUSE = 5


class WarmJvm(Protocol):
    def run(self, job: Job, timeout: float) -> Outcome | None:
        """None if a fresh JVM must do it. Raises HelperLost if this one is of no more use."""

    def close(self) -> None: ...


class WarmPool:
    """One JVM for each thread that asks at the same time.

    After several losses in a row it turns jobs away, twice as many for each further loss. It never gives up, since a
    single case can end a JVM once for every compiler.
    """

    def __init__(self) -> None:
        self._idle: list[WarmJvm] = []
        self._lock = threading.Lock()
        self._losses = 0
        self._jobs_to_turn_away = 0

    def run(self, start: Callable[[], WarmJvm], job: Job, timeout: float) -> Outcome | None:
        with self._lock:
            if self._jobs_to_turn_away:
                self._jobs_to_turn_away -= 1
                return None
            jvm = self._idle.pop() if self._idle else None
        with ExitStack() as on_failure:
            try:
                jvm = jvm or start()
                on_failure.callback(jvm.close)
                outcome = jvm.run(job, timeout)
            except HelperLost:
                with self._lock:
                    self._losses += 1
                    self._jobs_to_turn_away = 2**self._losses // 2**_LOSSES_BEFORE_A_PAUSE
                return None
            on_failure.pop_all()
        self._losses = 0
        self._idle.append(jvm)
        return outcome

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()


class LoaderJvm:
    """`wora.WarmRunner`, which is only safe for what `stateless` allows."""

    def __init__(self, launcher: Launcher, runner: Job, workspace: Workspace) -> None:
        self._workspace = workspace
        self._stack = ExitStack()
        self._process = self._stack.enter_context(launcher.launch(runner))

    def run(self, job: Job, timeout: float) -> Outcome | None:
        names = [path.removesuffix(".class").replace("/", ".") for path in job.files]
        request = [job.main or "", str(len(job.args)), *job.args, str(len(names)), *names]
        with self._workspace.watching(self._process):
            status, *results = ask(self._process, [*request, *job.files.values()], timeout * _PATIENCE_SHARE)
        if status != b"returned":
            return None
        stdout, stderr, nanoseconds = results
        return Outcome("exit", as_text(stdout), as_text(stderr), 0, int(nanoseconds) / 1e9, warm=True)

    def close(self) -> None:
        self._stack.close()
