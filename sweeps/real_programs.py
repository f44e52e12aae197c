"""Runs other people's programs on HotSpot 25 and on refvm, and fails unless they print and write the same.

Run it as `python -m sweeps.real_programs [NAME...]`. The inputs are in sweeps/programs.
"""

import difflib
import os
import re
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from harness.toolchains.catalogue import COMPILERS, JDKS
from harness.toolchains.libraries import LIBRARIES, Library
from harness.toolchains.packages import obtain_jdk
from sweeps.arguments import chosen_names

INPUTS = Path(__file__).with_name("programs").resolve()
ECJ = Library(COMPILERS["ecj"].ecj or "", entries=("libexec/*/plugins/org.eclipse.jdt.core.compiler.batch_*.jar",))
JUNIT = Library(debian=("junit4", "libhamcrest-java"))
RHINO = Library(debian=("librhino-java",))
TIMEOUT = 1800  # seconds
_JUNIT_TIMING = re.compile(r"^Time: .*", re.MULTILINE)

Arguments = list[str | Path]


@dataclass(frozen=True)
class Program:
    prepare: Callable[[Path], Arguments]
    """Builds what is needed into a folder, on HotSpot, and gives the arguments for `java`."""
    evidence: str
    """Text that HotSpot's record must hold, so that two equal failures to start do not count as agreement."""


def _path(library: Library, *more: Path) -> str:
    return os.pathsep.join(map(str, (*library.classpath(), *more)))


def _build(*arguments: str | Path, release: int = 25) -> None:
    subprocess.run([obtain_jdk(JDKS[release]) / "bin" / "java", *arguments], check=True, timeout=TIMEOUT)


def _javac(built: Path) -> Arguments:
    return ["-m", "jdk.compiler/com.sun.tools.javac.Main", "-g", "-d", ".", INPUTS / "Calculator.java"]


def _ecj(built: Path) -> Arguments:
    main = "org.eclipse.jdt.internal.compiler.batch.Main"
    return ["-cp", _path(ECJ), main, "-17", "-g", "-proc:none", "-d", ".", INPUTS / "Calculator.java"]


def _junit(built: Path) -> Arguments:
    sources = INPUTS.glob("Calculator*.java")
    _build("-m", "jdk.compiler/com.sun.tools.javac.Main", "-cp", _path(JUNIT), "-d", built, *sources)
    return ["-cp", _path(JUNIT, built), "org.junit.runner.JUnitCore", "CalculatorTest"]


def _rhino(built: Path) -> Arguments:
    return ["-cp", _path(RHINO), "org.mozilla.javascript.tools.shell.Main", INPUTS / "words.js"]


def _kotlin(built: Path) -> Arguments:
    compiler = ("-cp", _path(LIBRARIES["kotlin-compiler"]), "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler")
    arguments: Arguments = ["-no-stdlib", "-no-reflect", "-cp", _path(LIBRARIES["kotlin"]), "-d", built]
    _build(*compiler, *arguments, INPUTS / "Ledger.kt", release=21)
    return ["-cp", _path(LIBRARIES["kotlin"], built), "LedgerKt"]


def _scala(built: Path) -> Arguments:
    compiler = ("-cp", _path(LIBRARIES["scala-compiler"]), "dotty.tools.dotc.Main")
    _build(*compiler, "-classpath", _path(LIBRARIES["scala"]), "-d", built, INPUTS / "Queens.scala", release=21)
    return ["-cp", _path(LIBRARIES["scala"], built), "Queens"]


PROGRAMS = {
    "javac": Program(_javac, "wrote Calculator$Operation.class"),
    "ecj": Program(_ecj, "wrote Calculator$Operation.class"),
    "junit": Program(_junit, "Tests run: 4,  Failures: 1"),
    "rhino": Program(_rhino, "[fig, pear, banana]"),
    "kotlin": Program(_kotlin, "ada 22.50"),
    "scala": Program(_scala, "Map(4 -> 2, 5 -> 10, 6 -> 4)"),
}


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def record(command: Arguments) -> tuple[str, float]:
    """Everything that a run prints and writes, as text, and its seconds of CPU."""
    with tempfile.TemporaryDirectory() as folder:
        start = _children_cpu()
        ran = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=TIMEOUT, check=False
        )
        files = sorted(file for file in Path(folder).rglob("*") if file.is_file())
        written = [f"wrote {file.relative_to(folder)} {sha256(file.read_bytes()).hexdigest()}" for file in files]
    lines = [f"exit {ran.returncode}", "stdout:", _JUNIT_TIMING.sub("Time:", ran.stdout), "stderr:", ran.stderr]
    return "\n".join(lines + written), _children_cpu() - start


def agrees(name: str) -> bool:
    program, jdk = PROGRAMS[name], obtain_jdk(JDKS[25])
    with tempfile.TemporaryDirectory() as built:
        arguments = program.prepare(Path(built))
        expected, hotspot_seconds = record([jdk / "bin" / "java", *arguments])
        if program.evidence not in expected:
            print(f'{name}: FAILED: on HotSpot there is no "{program.evidence}" in:\n{expected}')
            return False
        actual, refvm_seconds = record([sys.executable, "-m", "reference_vm", "--jdk", jdk, *arguments])
    verdict = "the same" if actual == expected else "DIFFERENT"
    print(f"{name}: {verdict} ({hotspot_seconds:.1f} s of CPU on HotSpot, {refvm_seconds:.1f} s on refvm)", flush=True)
    for line in difflib.unified_diff(expected.split("\n"), actual.split("\n"), "hotspot-25", "refvm", lineterm=""):
        print(line)
    return actual == expected


def main() -> int:
    names = chosen_names(__doc__, PROGRAMS)
    return int(not all([agrees(name) for name in names]))  # noqa: C419 - one failure must not hide the others


if __name__ == "__main__":
    sys.exit(main())
