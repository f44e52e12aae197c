"""What xdist's workers need from the controller, and what happens when one dies. A worker may be on another machine,
so it never reads the history, and it names files as the controller would."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from harness.cases.case import Case
from harness.cases.loader import is_case_file, load_file
from harness.errors import shown
from harness.pytest_front.compiling import ControllerRelay, SharedServers
from harness.pytest_front.items import item_name
from harness.recording import record_case
from harness.results.record import Cell
from harness.session import Session

_BRIEFING = "wora"
_ATTEMPTS = 3
_RERUN = "rerun"


def take_briefing(config: Any, session: Session, first: bool) -> None:
    """In a worker. The controller knows one suite before collection: that of the first argument."""
    briefing = config.workerinput.get(_BRIEFING) if first else None
    session.case_seconds = briefing["seconds"] if briefing else {}
    if briefing and not briefing["local"]:
        here, there = session.configuration.folder, briefing["folder"]
        session.show = lambda path: os.path.normpath(Path(there, os.path.relpath(path, here)))


def relay_to_controller(config: Any) -> ControllerRelay | None:
    """In a worker on the controller's machine."""
    briefing = getattr(config, "workerinput", {}).get(_BRIEFING)
    return ControllerRelay(briefing["compiling"]) if briefing and briefing["compiling"] else None


def _is_local(spec: Any) -> bool:
    return bool(spec.popen and not spec.chdir)


class Workers:
    """The controller's side."""

    def __init__(
        self,
        config: pytest.Config,
        sessions: Mapping[Path, Session],
        session_of: Callable[[str], Session],
        heard: set[str],
    ) -> None:
        self._config, self._sessions, self._session_of, self._heard = config, sessions, session_of, heard
        self.servers = SharedServers()
        self._specs: list[Any] = []
        self._collected: set[str] = set()
        self._deaths: Counter[str] = Counter()

    @property
    def some_are_local(self) -> bool:
        return not self._specs or any(spec.popen for spec in self._specs)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        self._specs.append(node.gateway.spec)
        if session := next(iter(self._sessions.values()), None):
            local = _is_local(node.gateway.spec)
            if channel := node.gateway.newchannel() if local else None:
                self.servers.serve(channel)
            node.workerinput[_BRIEFING] = {
                "seconds": session.case_seconds,
                "folder": shown(session.configuration.folder),
                "local": local,
                "compiling": channel,
            }
            if session.case_seconds and self._config.option.maxschedchunk is None:
                self._config.option.maxschedchunk = 1  # Or the first worker would get all the slowest cases.

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: list[str]) -> None:
        self._collected.update(ids)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any, error: object) -> None:
        spec = node.gateway.spec
        if error and not spec.popen:
            # xdist starts a replacement from this spec, and gives up the whole run if that machine is gone.
            node.gateway.spec = type(spec)(f"execmodel={spec.execmodel}//popen")
        if suite := getattr(node, "workeroutput", {}).get("wora_suite"):
            for session in self._sessions.values():
                session.run.shard = session.run.shard and replace(session.run.shard, suite=suite)

    @pytest.hookimpl(optionalhook=True)
    def pytest_handlecrashitem(self, crashitem: str, report: Any, sched: Any) -> None:
        if not self._is_case(crashitem):
            return
        self._deaths[crashitem] += 1
        if crashitem in self._heard:
            report.outcome = _RERUN  # Its result came in before the worker died.
        elif self._deaths[crashitem] < _ATTEMPTS and self._config.option.dist in ("load", "worksteal"):
            sched.mark_test_pending(crashitem)
            report.outcome = _RERUN
        else:
            self._record_error(crashitem, f"the pytest worker died on each of {self._deaths[crashitem]} attempts")

    def pytest_report_teststatus(self, report: Any) -> tuple[str, str, str] | None:
        return (_RERUN, "R", "RERUN") if report.outcome == _RERUN else None

    def unread_reports(self) -> Iterator[pytest.TestReport]:
        """Those that workers had sent when the controller was interrupted."""
        controller: Any = self._config.pluginmanager.get_plugin("dsession")
        while controller and not controller.queue.empty():
            event, arguments = controller.queue.get()
            if event == "testreport":
                yield arguments["rep"]

    def note_gaps(self) -> None:
        """Once xdist stops replacing workers, it drops the cases that are left."""
        for nodeid in sorted(filter(self._is_case, self._collected - self._heard)) if self._deaths else ():
            self._record_error(nodeid, "no pytest worker was left to run it")

    def _path(self, nodeid: str) -> Path:
        return self._config.rootpath / nodeid.partition("::")[0]

    def _is_case(self, nodeid: str) -> bool:
        path = self._path(nodeid)
        return is_case_file(path) and bool(self._session_of(nodeid).configuration.suite.root_of(path))

    def _record_error(self, nodeid: str, reason: str) -> None:
        self._heard.add(nodeid)
        session, path = self._session_of(nodeid), self._path(nodeid)
        suite = session.configuration.suite
        for case in load_file(path, suite.root_of(path) or path.parent, suite):
            if isinstance(case, Case) and item_name(case, path) == nodeid.partition("::")[2]:
                session.run.add(record_case(case, [], [Cell(case.id, None, None, "error", reason)]))
                return
        session.run.gaps.append(f"{nodeid}: {reason}")
