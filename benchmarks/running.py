"""The harness beside its peers: jtreg, and plain javac and java. Run it as `python -m benchmarks.running [ROW...]`.

Every figure is wall time of whole commands, so leave the machine alone meanwhile. A run that fails stops the benchmark.
"""

import compileall
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from tabulate import tabulate

from benchmarks.small_programs import programs, write_cases, write_jtreg_tests
from harness.cases.case import Case
from harness.cases.loader import load_targets
from harness.compilation.builder import ecj_jar
from harness.execution.launchers import launcher_for
from harness.processes.workspace import Workspace
from harness.storage import cache_folder, write_tree
from harness.toolchains.catalogue import COMPILERS, JDKS, PROFILES, RUNTIMES
from harness.toolchains.configuration import read_configuration
from harness.toolchains.packages import obtain_jdk
from sweeps.arguments import chosen_names

ROOT = Path(__file__).parent.parent
ONE_JDK = ("--compiler=javac-25", "--runtime=hotspot-25")
WORA = (sys.executable, "-m", "harness", "run")
PYTEST = (sys.executable, "-m", "pytest", "-n", "auto")
# The harness's own peak, without that of the JVMs that it starts.
WORA_WITH_PEAK = (
    sys.executable,
    "-c",
    "import atexit, resource, harness.cli; atexit.register(lambda: print(resource.getrusage(0).ru_maxrss));"
    "harness.cli.main()",
    "run",
)
Command = list[str | Path]
Row = tuple[str, str, str, str, str]


class Bench:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.rng, self.jdk = folder, random.Random(seed), obtain_jdk(JDKS[25])
        self.output = ""
        for package in ("harness", "reference_vm"):
            compileall.compile_dir(ROOT / package, quiet=1)  # As pip does, even if Python is told to write no bytecode.
        self.empty_the_build_cache()

    def empty_the_build_cache(self) -> None:
        """The JDKs, our compiled helpers and the reference VM's translations are an installation, and stay."""
        self._cache = Path(tempfile.mkdtemp(dir=self.folder))
        for name in ("toolchains", "servers", "refvm"):
            (cache_folder() / name).mkdir(parents=True, exist_ok=True)
            (self._cache / name).symlink_to(cache_folder() / name)

    def time(self, folder: Path, *command: str | Path, check: bool = True) -> float:
        env = {**os.environ, "WORA_CACHE": str(self._cache)}
        started = time.perf_counter()
        done = subprocess.run(command, cwd=folder, env=env, input="", capture_output=True, text=True, check=False)
        seconds = time.perf_counter() - started
        if check and done.returncode:
            sys.exit(f"{command} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
        self.output = done.stdout
        return seconds

    def compile_then_run(self, sources: dict[str, str], main: str, compiler: Command, runtime: Command) -> float:
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        write_tree(folder, {name: text.encode() for name, text in sources.items()})
        compiling = self.time(folder, *compiler, "-encoding", "UTF-8", "-d", ".", *sources, check=False)
        return compiling + self.time(folder, *runtime, "-Xmx256m", "-cp", ".", main, check=False)


def _faster(what: str, ours: float, peer: float, target: int) -> Row:
    return what, f"{ours:.2f} s", f"{peer:.2f} s", f"{peer / ours:.1f}x faster", f"{target}x faster"


def _within(what: str, ours: float, peer: float, target: float) -> Row:
    return what, f"{ours:.3f} s", f"{peer:.3f} s", f"{ours / peer:.2f}x the time", f"within {target}x"


def jtreg(bench: Bench) -> Iterator[Row]:
    chosen = programs(600, bench.rng)
    tests, suite = write_jtreg_tests(bench.folder / "jtreg", chosen), write_cases(bench.folder / "wora", chosen)
    peer = ("jtreg", "-agentvm", "-conc:2", f"-jdk:{bench.jdk}", "tests")
    peers = [bench.time(tests, *peer) for _ in range(2)]
    assert f"passed: {len(chosen)}" in bench.output, bench.output
    ours = [bench.time(suite, *WORA, *ONE_JDK) for _ in range(2)]
    yield _faster("600 programs, empty build cache, against jtreg", ours[0], peers[0], 4)
    yield _faster("the same again, against jtreg's second run", ours[1], peers[1], 10)


def pytest(bench: Bench) -> Iterator[Row]:
    """The runs are short and the difference small, so the two take turns, and the medians count."""
    chosen = programs(600, bench.rng)
    suite = write_cases(bench.folder / "pytest", chosen)
    rounds = []
    for _ in range(5):
        seconds = []
        for command in ((*PYTEST, *(f"--wora-{option[2:]}" for option in ONE_JDK)), (*WORA, *ONE_JDK)):
            bench.empty_the_build_cache()
            seconds += [bench.time(suite, *command) for _ in range(2)]
        rounds.append(seconds)
    cold, warm, our_cold, our_warm = map(statistics.median, zip(*rounds, strict=True))
    yield _within("pytest -n auto, empty build cache, against wora run", cold, our_cold, 1.5)
    yield _within("the same again", warm, our_warm, 1.5)
    empty = bench.folder / "empty"
    write_tree(empty, {f"test_{program.name}.py": b"def test(): pass" for program in chosen})
    floors = [bench.time(empty, *PYTEST, "-p", "no:wora") for _ in range(2)]
    yield "600 empty Python tests through pytest -n auto", "", f"{floors[1]:.2f} s", "", ""


def one_case(bench: Bench) -> Iterator[Row]:
    ours, peers = [], []
    for number, program in enumerate(programs(8, bench.rng)):
        suite = write_cases(bench.folder / f"one-{number}", [program])
        ours.append(bench.time(suite, *WORA, f"cases/{program.name}.yaml", *ONE_JDK))
        tools = [bench.jdk / "bin/javac"], [bench.jdk / "bin/java"]
        peers.append(bench.compile_then_run({f"{program.name}.java": program.source}, program.name, *tools))
    yield _within("one edited case, against javac then java", statistics.median(ours), statistics.median(peers), 1.5)


def scale(bench: Bench) -> Iterator[Row]:
    seconds = []
    for count in (1000, 10_000):
        bench.empty_the_build_cache()
        suite = write_cases(bench.folder / str(count), programs(count, bench.rng))
        seconds.append(bench.time(suite, *WORA_WITH_PEAK, *ONE_JDK))
    yield _within("10,000 cases, against 1,000", seconds[1], seconds[0], 10)
    yield "10,000 cases, the harness's peak memory", f"{int(bench.output.split()[-1]) >> 10} MB", "", "", "under 500 MB"
    started = time.perf_counter()
    loaded = [
        case for case in load_targets([], read_configuration(suite / "wora.yaml").suite) if isinstance(case, Case)
    ]
    assert len(loaded) == count
    yield "10,000 cases, loading alone", f"{time.perf_counter() - started:.2f} s", "", "", "under 5 s"


def corpus(bench: Bench) -> Iterator[Row]:
    real = [name for name in PROFILES["local"].runtimes if not RUNTIMES[name].refvm]
    workspace = Workspace()
    launchers = {name: launcher_for(RUNTIMES[name], workspace) for name in real}
    workspace.close()
    commands = {name: [*launcher.command, *RUNTIMES[name].options] for name, launcher in launchers.items()}
    yield _sample(bench, "native JVMs", 300, {name: commands[name] for name in real if not launchers[name].emulated})
    yield _sample(bench, "real JVMs, emulated ones too", 60, commands)


def _compiler_command(name: str) -> Command:
    definition = COMPILERS[name]
    tools = obtain_jdk(definition.package) / "bin"
    program = [tools / "java", "-jar", ecj_jar(definition.ecj)] if definition.ecj else [tools / "javac"]
    return [*program, *definition.options]


def _sample(bench: Bench, title: str, size: int, runtimes: dict[str, Command]) -> Row:
    """Shipped cases in one Java file, on the compilers of `local`. The peer is timed on 60 of their cells."""
    cases = [
        case
        for case in load_targets([], read_configuration(ROOT / "wora.yaml").suite)
        if isinstance(case, Case) and list(case.sources) == ["Main.java"] and case.name
    ]
    sample = {case.id: case for case in bench.rng.sample(cases, size)}
    compilers = {name: _compiler_command(name) for name in PROFILES["local"].compilers}
    matrix = [*(f"--compiler={name}" for name in compilers), *(f"--runtime={name}" for name in runtimes)]
    bench.empty_the_build_cache()
    targets = [f"{case.path}::{case.name}" for case in sample.values()]
    ours = bench.time(bench.folder, *WORA, *targets, *matrix, "--reports=reports", "--json=record.json")
    cells = [cell for cell in json.loads((bench.folder / "record.json").read_bytes())["cells"] if cell["runtime"]]
    each = statistics.mean(
        bench.compile_then_run(
            dict(sample[cell["case"]].sources), "Main", compilers[cell["compiler"]], runtimes[cell["runtime"]]
        )
        for cell in bench.rng.sample([cell for cell in cells if not _hangs(cell)], 60)
    )
    return _faster(f"{len(cells):,} cells on {title}, against two processes for each", ours, each * len(cells), 20)


def _hangs(cell: dict) -> bool:
    return cell["verdict"] == "known" and cell["exit_code"] is None


def refvm(bench: Bench) -> Iterator[Row]:
    suite = write_cases(bench.folder / "refvm", programs(100, bench.rng))
    medians = []
    for options in (["--runtime=refvm"], ["--runtime=hotspot-25", "--fresh"]):
        bench.time(suite, *WORA, "--compiler=javac-25", *options, "--json=record.json")
        medians.append(
            statistics.median(cell["seconds"] for cell in json.loads((suite / "record.json").read_bytes())["cells"])
        )
    yield _within("a typical new case on refvm, against a fresh HotSpot", medians[0], medians[1], 1)


PARTS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    part.__name__: part for part in (jtreg, pytest, one_case, scale, corpus, refvm)
}


def main() -> None:
    names = chosen_names(__doc__, PARTS)
    seed = random.randrange(1 << 32)
    rows: list[Row] = []
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), seed)
        for name in names:
            rows += PARTS[name](bench)
    print(tabulate(rows, ["what", "wora", "peer", "ratio", "target"]), f"\nseed {seed}")


if __name__ == "__main__":
    main()
