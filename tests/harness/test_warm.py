"""A reused JVM must change no result: programs that could see it, or mark it, get a fresh one."""

from unittest.mock import Mock

import pytest
import yaml

from harness.execution.launcher import Job
from harness.execution.warm import WarmPool
from harness.processes.conversation import HelperLost
from tests.suite import ONE_JDK

# Each prints "clean" in a fresh JVM, and then leaves a mark that the next would find.
MARKS = {
    "property": ('System.getProperty("m") == null', 'System.setProperty("m", "1");'),
    "boxed-property": ('Integer.getInteger("m") == null', 'System.setProperty("m", "1");'),
    "locale": ('String.format("%.1f", 0.5).equals("0.5")', "java.util.Locale.setDefault(java.util.Locale.GERMANY);"),
    "time-zone": (
        "java.util.TimeZone.getDefault().getRawOffset() == 0",
        'java.util.TimeZone.setDefault(java.util.TimeZone.getTimeZone("Asia/Seoul"));',
    ),
    "interned": ('((java.util.function.Predicate<String>) s -> s.intern() == s).test("mark" + args.length)', ""),
    "thread-number": ('new Thread().getName().equals("Thread-0")', ""),
    "thread-name": ('Thread.currentThread().getName().equals("main")', 'Thread.currentThread().setName("m");'),
    "interrupt": ("!Thread.interrupted()", "Thread.currentThread().interrupt();"),
    "stack": ("new Throwable().getStackTrace().length == 1", ""),
    "stack-by-subclass": ("new Error() {}.getStackTrace().length == 1", ""),
    "stack-by-reference": (
        "((java.util.function.Supplier<StackTraceElement[]>) new Error()::getStackTrace).get().length == 1",
        "",
    ),
    "loader": ("Main.class.getClassLoader() == ClassLoader.getSystemClassLoader()", ""),
    "file": ('new java.io.File("m").createNewFile()', ""),
    "stdin": ("System.in.read() == -1", "System.in.close();"),
    "stdout": ("true", "System.setOut(System.err);"),
    "handler": (
        "Thread.getDefaultUncaughtExceptionHandler() == null",
        "Thread.setDefaultUncaughtExceptionHandler((t, e) -> {});",
    ),
    "exit": ("true", "System.exit(0);"),
    "identity-hash": ("new Object().hashCode() != 0", ""),
    "identity-order": ("new java.util.HashSet<>(java.util.List.of(new Main(), new Main())).size() == 2", ""),
    "salt": ("java.util.Set.of(1, 2, 3).size() == 3", ""),
    "pool": ("java.util.stream.IntStream.range(0, 9).parallel().sum() == 36", ""),
}
HARMLESS = {
    "static-state": "class C { static int n; } System.out.println(++C.n);",
    "closes-stdout": "System.out.println(1); ((AutoCloseable) System.out).close();",
    "library": 'System.out.println(java.util.stream.Stream.of(2, 1).sorted().map(n -> n + "é").toList());',
    "loader-name": "try { args = (String[]) (Object) new Main(); } catch (Exception e) { System.out.println(e); }",
    "failed-initialiser": (
        'class C { static int n = 1 / Integer.parseInt("0"); } '
        'for (int i = 0; i < 2; i++) try { C.n++; } catch (LinkageError e) { IO.println(e + " " + e.getCause()); }'
    ),
    "dates": 'IO.println(java.time.LocalDate.parse("2024-02-29").plusYears(1).getDayOfWeek().getClass().isEnum());',
    "stderr": 'System.err.print("a"); System.out.write(new byte[] {-56}, 0, 1);',
}
pytestmark = pytest.mark.xdist_group("warm")


@pytest.fixture(scope="module")
def runs(shared_suite):
    snippets = {name: f'if ({clean}) System.out.println("clean"); {mark}' for name, (clean, mark) in MARKS.items()}
    cases = [{"name": "first", "snippet": ";", "expect": {"stdout": ""}}] + [
        {"name": f"{name}-{copy}", "snippet": snippet, "expect": {"exit_code": 0}}
        for copy in (1, 2)
        for name, snippet in (snippets | HARMLESS).items()
    ]
    shared_suite.write("c.yaml", yaml.safe_dump(cases))
    return [shared_suite.run("c.yaml", *ONE_JDK, "--jobs", "1", *fresh) for fresh in ((), ("--fresh",))]


@pytest.mark.parametrize("name", MARKS)
def test_a_program_that_could_tell_runs_fresh(runs, name):
    cell = runs[0].cell(f"c/{name}-2")
    assert (cell["warm"], cell["stdout"]) == (False, "clean\n")


@pytest.mark.parametrize("name", HARMLESS)
def test_a_warm_run_shows_what_a_fresh_one_does(runs, name):
    warm, fresh = (run.cell(f"c/{name}-2") for run in runs)
    assert (warm["warm"], fresh["warm"]) == (True, False)
    assert (warm["stdout"], warm["stderr"]) == (fresh["stdout"], fresh["stderr"])


def test_what_fails_warm_is_reported_from_a_fresh_jvm(suite):
    suite.write("c.yaml", "".join(f"- {{name: n{n}, snippet: 'int n{n};', expect: {{stdout: x}}}}\n" for n in range(3)))
    assert len(suite.run("c.yaml", *ONE_JDK).cells(verdict="fail", warm=False)) == 3


def test_cases_that_each_end_a_warm_jvm_do_not_cost_the_rest_of_the_run_its_own(suite):
    overflow = "java.util.List<Object> list = new java.util.ArrayList<>(); list.add(list); list.hashCode();"
    cases = [
        *({"snippet": overflow, "expect": {"stack_trace": "java.lang.StackOverflowError"}} for _ in range(8)),
        *({"snippet": ";", "expect": {"stdout": ""}} for _ in range(8)),
    ]
    suite.write("c.yaml", yaml.safe_dump([{"name": f"n{n}", **case} for n, case in enumerate(cases)]))
    result = suite.run("c.yaml", *ONE_JDK, "--jobs", "1")
    assert (result.code, result.cell("c/n7")["warm"], result.cell("c/n15")["warm"]) == (0, False, True)


def test_a_warm_jvm_that_never_starts_is_seldom_tried_again():
    start = Mock(side_effect=HelperLost("it died"))
    pool = WarmPool()
    assert not any(pool.run(start, Job([]), 1) for _ in range(10_000))
    assert 5 < start.call_count < 20
