"""Workers on this machine share compile servers, which the controller keeps. Warming one up costs seconds, and a
server for each worker and compiler would take gigabytes."""

import pickle
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from harness.compilation.server import CompileServer
from harness.errors import EnvironmentFailure
from harness.processes.workspace import Cancelled, Workspace

# One server compiles about as fast as this many workers run what it builds.
_WORKERS_FOR_A_SERVER = 4


class SharedServers:
    """The controller's side."""

    def __init__(self) -> None:
        self._workspace: Workspace | None = None
        self._servers: dict[object, CompileServer] = {}
        self._workers = 0
        self._lock = threading.Lock()

    def serve(self, channel: Any) -> None:
        """Answers one worker over an execnet channel, for as long as the worker lives."""
        group, self._workers = self._workers // _WORKERS_FOR_A_SERVER, self._workers + 1
        threading.Thread(target=self._answer, args=(channel, group), daemon=True).start()

    def _answer(self, channel: Any, group: int) -> None:
        try:
            with suppress(Cancelled, EOFError, OSError):
                for message in channel:
                    home, kind, jars, request = pickle.loads(message)
                    try:
                        answer: list[bytes] | str = self._server(group, home, kind, jars).ask(request)
                    except (EnvironmentFailure, OSError) as failure:
                        answer = str(failure)
                    channel.send(pickle.dumps(answer))
        finally:
            with suppress(OSError):
                channel.close()

    def _server(self, group: int, home: Path, kind: str, jars: Sequence[Path]) -> CompileServer:
        with self._lock:
            self._workspace = self._workspace or Workspace()
            if (key := (group, home, kind, *jars)) not in self._servers:
                self._servers[key] = CompileServer(home, kind, jars, self._workspace)
            return self._servers[key]

    def close(self) -> None:
        with self._lock:
            if self._workspace:
                self._workspace.cancel()
                for server in self._servers.values():
                    server.close()
                self._workspace.close()


class ControllerRelay:
    """A worker's side."""

    def __init__(self, channel: Any) -> None:
        self._channel = channel
        self._lock = threading.Lock()

    def __call__(self, home: Path, kind: str, jars: Sequence[Path], request: Sequence[str]) -> list[bytes]:
        with self._lock:
            try:
                self._channel.send(pickle.dumps((home, kind, jars, request)))
                answer: list[bytes] | str = pickle.loads(self._channel.receive())
            except (EOFError, OSError):
                answer = "pytest's controller has stopped compiling for its workers"
        if isinstance(answer, str):
            raise EnvironmentFailure(answer)
        return answer
