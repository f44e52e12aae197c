"""`wora run`."""

import signal
import sys
from collections.abc import Sequence
from contextlib import closing
from typing import Annotated

import typer

from harness.cases.case import Case
from harness.cases.loader import load_targets
from harness.cli import INTERRUPTED, options
from harness.cli.closing import show_closing
from harness.cli.progress import showing_progress
from harness.engine import Engine
from harness.errors import InputError
from harness.publishing import Outputs
from harness.recording import problem_from
from harness.reporting.diff import printable
from harness.results.record import Run
from harness.session import Request, Session
from harness.toolchains.configuration import configuration_for


def command(
    paths: options.Paths = None,
    config: options.Config = None,
    profile: options.Profile = None,
    compiler: options.Compilers = None,
    runtime: options.Runtimes = None,
    reports: options.Reports = None,
    json: options.Json = None,
    html: options.Html = None,
    csv: options.Csv = None,
    junit: options.Junit = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Start a new JVM for every cell.")] = False,
    repeat: Annotated[int, typer.Option(min=1, metavar="N", help="Run each cell N times, for a flake rate.")] = 1,
    bless: Annotated[bool, typer.Option("--bless", help="Write what was observed into the case files.")] = False,
    shard: Annotated[str | None, typer.Option(metavar="K/N", help="Run the Kth of N equal shares.")] = None,
    jobs: options.Jobs = None,
) -> None:
    """Run cases over a matrix of compilers and runtimes."""
    configuration = configuration_for(paths or (), config)
    if not paths and not configuration.suite.folders:
        raise InputError('no cases are named; give a file or a folder, or list "cases" in a wora.yaml')
    outputs = Outputs(reports, json, html, csv, junit)
    request = Request(config, profile, compiler or (), runtime or (), outputs, fresh, repeat, bless, shard, jobs)
    session = Session(request, configuration)
    session.aim(paths or ())
    run = session.run
    try:
        loaded = {case.id: case for case in _load(paths or list(map(str, session.subset)), session)}
        if cases := [loaded[each] for each in session.plan(list(loaded))]:
            with session.start_engine() as engine:
                session.proposals = engine.proposals
                run.compilers, run.runtimes = engine.toolset.compilers(), engine.toolset.runtimes()
                _run_all(engine, cases, run)
    except KeyboardInterrupt:
        run.complete = False
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # A second Ctrl-C would lose the report.
    blessed = session.finish()
    code = show_closing(run, session.publish(), blessed)
    raise typer.Exit(code if run.complete else INTERRUPTED)


def _load(paths: Sequence[str], session: Session) -> list[Case]:
    cases = []
    for found in load_targets(paths, session.configuration.suite):
        if isinstance(found, InputError):
            print(printable(str(found)), file=sys.stderr)  # At once: the run may be long.
            session.run.add(problem_from(found))
        else:
            cases.append(found)
    return cases


def _run_all(engine: Engine, cases: list[Case], run: Run) -> None:
    with closing(engine.run_all(cases)) as results, showing_progress(len(cases), run.cases) as advance:
        for result in results:
            run.compilers = engine.toolset.compilers()  # Other languages' compilers join as cases ask for them.
            run.add(result)
            advance()
