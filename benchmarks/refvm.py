"""The reference VM beside its peers: `python -m benchmarks.refvm [start] [kernels] [library] [unseen] [NAME...]`.

Every figure is the least CPU time of several whole processes. A kernel's excludes start-up, found by running it at a
tiny size. A library program's includes it. Both sides must print the same.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tabulate import tabulate

from harness.toolchains.catalogue import JDKS
from harness.toolchains.packages import obtain_jdk
from sweeps.arguments import chosen_names

PROGRAMS = Path(__file__).parent / "refvm_programs"
KERNELS = {
    "sieve": 3_000_000, "matrix": 200, "edit_distance": 200, "fib": 32, "queens": 10, "trees": 500, "shapes": 15_000,
    "collatz": 50_000, "modular_powers": 80_000, "xorshift": 1_500_000, "mandelbrot": 400, "bodies": 15_000,
    "sort": 250_000, "caesar": 60_000, "run_lengths": 4000,
}  # fmt: skip
LIBRARY = {
    "collections": 40_000, "streams": 200_000, "formatting": 8_000, "regex": 8_000, "big_numbers": 3_000,
    "text": 20_000, "javac": 20, "fractions": 1500,
}  # fmt: skip
# Whoever tunes the VM to one of these moves it to the lists above, and writes a new one.
UNSEEN_KERNELS = {
    "knapsack": 1000, "shortest_paths": 150, "life": 300, "takeuchi": 8, "permutations": 9, "search_tree": 100_000,
    "spring": 300_000, "evaluate": 8000, "divisors": 200_000, "checksum": 500_000, "integral": 1_000_000,
    "palindromes": 30_000, "roman": 150_000,
}  # fmt: skip
UNSEEN_LIBRARY = {"routes": 20_000, "invoices": 5000, "logs": 6000, "pi_digits": 4000}
TINY = 4
RUNS = 2


def measure(command: list[str], runs: int = RUNS) -> tuple[float, float, bytes]:
    """CPU seconds, peak megabytes and stdout."""
    results = []
    for _ in range(runs):
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            assert process.stdout
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"failed: {' '.join(command)}")
        results.append((usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output))
    return min(results)


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder, self.jdk = folder, obtain_jdk(JDKS[25])
        subprocess.run([self.jdk / "bin/javac", "-d", folder, *PROGRAMS.glob("*.java")], check=True)
        self.java = [str(self.jdk / "bin/java"), "-cp", str(folder)]
        self.refvm = self.refvm_with_cache("warm")

    def refvm_with_cache(self, name: str) -> list[str]:
        options = ["--jdk", str(self.jdk), "--cache", str(self.folder / name), "-cp", str(self.folder)]
        return [sys.executable, "-m", "reference_vm", *options]

    def start(self) -> None:
        cold = min(measure([*self.refvm_with_cache(f"cold{run}"), "Hello"], 1) for run in range(RUNS))
        warm, java = measure([*self.refvm, "Hello"], 15), measure([*self.java, "Hello"], 15)
        rows = [(name, time * 1000, time / java[0], memory) for name, (time, memory, _) in
                {"java": java, "refvm, warm cache": warm, "refvm, cold cache": cold}.items()]  # fmt: skip
        print(tabulate(rows, ["hello world", "ms", "x java", "MB"], floatfmt=".1f"), end="\n\n")

    def compare(self, title: str, sizes: dict[str, int], main: str, peer: list[str], *, net: bool) -> None:
        rows = []
        for name, size in sizes.items():
            times, outputs = [], set()
            for command in ([*self.refvm, main], peer):
                overhead = measure([*command, name, str(TINY)], RUNS if net else 1)[0]  # it also fills the cache
                time, _, output = measure([*command, name, str(size)])
                times.append(time - overhead * net)
                outputs.add(output)
            if len(outputs) > 1:
                sys.exit(f"{name}: the outputs differ: {outputs}")
            rows.append((name, times[0] * 1000, times[1] * 1000, times[0] / times[1]))
        if rows:
            rows.append(("geometric mean", None, None, statistics.geometric_mean(row[3] for row in rows)))
            print(
                tabulate(rows, [title, "refvm ms", "peer ms", "ratio"], floatfmt=("", ".0f", ".0f", ".2f")), end="\n\n"
            )


def main() -> None:
    groups = ("start", "kernels", "library", "unseen")
    names = set(chosen_names(__doc__, [*groups, "hello", *KERNELS, *UNSEEN_KERNELS, *LIBRARY, *UNSEEN_LIBRARY]))

    def chosen(group: str, sizes: dict[str, int]) -> dict[str, int]:
        return {name: size for name, size in sizes.items() if {group, name} & names}

    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        if chosen("start", {"hello": 0}):
            bench.start()
        for group, sizes, main, twin in (
            ("kernels", KERNELS, "Kernels", "kernels.py"),
            ("unseen", UNSEEN_KERNELS, "UnseenKernels", "unseen_kernels.py"),
        ):
            python = [sys.executable, str(PROGRAMS / twin)]
            bench.compare(f"{main}, against plain Python", chosen(group, sizes), main, python, net=True)
        for group, sizes, main in (("library", LIBRARY, "Library"), ("unseen", UNSEEN_LIBRARY, "UnseenLibrary")):
            interpreter = [*bench.java, "-Xint", main]
            bench.compare(f"{main}, against java -Xint", chosen(group, sizes), main, interpreter, net=False)


if __name__ == "__main__":
    main()
