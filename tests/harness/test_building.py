"""Every key that shapes a build or a start, the build cache, and the compile servers."""

import os
import signal
import subprocess
from pathlib import Path

import pytest

from harness.cases.case import Case
from harness.cases.java_source import wrap_snippet
from harness.compilation.builder import Builder
from harness.compilation.cache import BuildCache
from harness.processes.workspace import Workspace
from harness.toolchains.catalogue import COMPILERS, JDKS
from harness.toolchains.packages import obtain_jdk
from tests.suite import ONE_JDK


@pytest.fixture
def builder(request, tmp_path, monkeypatch):
    """With an empty build cache."""
    with monkeypatch.context() as patch:
        patch.setenv("WORA_CACHE", str(tmp_path))
        cache = BuildCache()
    workspace = Workspace()
    name = getattr(request, "param", "javac-25")
    builder = Builder(name, COMPILERS[name], workspace, cache)
    builder.scratch = workspace.root
    yield builder
    builder.close()
    workspace.close()


def test_keys(suite):
    suite.write(
        "내 사례/a b.yaml",
        """
        - name: snippet-lines
          snippet: |
            // A comment; first.
            import java.util.List;
            import static java.lang.Math.*; List<String> none = null;
            System.out.println(new Throwable().getStackTrace()[0] + " " + abs(-1)); // no line break
          expect: {stdout: Main.main(Main.java:4) 1}
        - name: package
          source: 'package a.b; class Other {} public class App { public static void main(String[] a) {} }'
          expect: {stdout: ""}
        - name: sources
          sources:
            A.java: 'class A { public static void main(String[] a) { System.out.println("a"); } }'
            p/B.java: 'package p; class B { public static void main(String[] a) { System.out.println("b"); } }'
          main: p.B
          expect: {stdout: b}
        - name: input
          snippet: System.out.println(String.join("|", args) + new java.util.Scanner(System.in).nextLine());
          args: [한 글, "", "*", "@file", "-x", 010]
          stdin: é
          expect: {stdout: "한 글||*|@file|-x|010é"}
        - name: options
          snippet: 'assert false : System.getProperty("key");'
          options: [-ea, -Dkey=a b]
          expect: {stack_trace: "java.lang.AssertionError: a b"}
        - name: compiler-options
          snippet: System.out.println(Main.class.getMethod("main", String[].class).getParameters()[0].getName());
          compiler_options: [-parameters]
          expect: {stdout: args}
        - name: recompile
          sources:
            Main.java: 'class Main { public static void main(String[] a) { Lib.gone(); } }'
            Lib.java: 'class Lib { static void gone() {} }'
          recompile: {Lib.java: 'class Lib { Main seen; }'}
          expect: {stack_trace: java.lang.NoSuchMethodError}
        """,
    )
    result = suite.run("내 사례", *ONE_JDK, "--compiler", "ecj", "--compiler", "javac-8", "--runtime", "hotspot-8")
    assert (result.code, len(result.cells())) == (0, 7 * 4), result.output


def test_an_entry_class_that_is_not_evident_is_bad_input(suite):
    main = "{ public static void main(String[] a) {} }"
    result = suite.run(
        suite.write("a.yaml", f"sources: {{A.java: 'class A {main}', B.java: 'class B {main}'}}"), *ONE_JDK
    )
    assert result.code == 2
    assert 'a.yaml:1: A, B each have a main method; name the entry class with "main"' in result.stdout


def test_the_class_files_decide_which_runtimes_make_a_cell(suite):
    suite.write("a.yaml", "snippet: ;\ncompiler_options: [--release, 8]\nexpect: {stdout: ''}")
    result = suite.run("a.yaml", *ONE_JDK, "--compiler", "ecj", "--runtime", "hotspot-8")
    assert (result.verdicts(), len(result.cells(runtime="hotspot-8"))) == ({"pass"}, 2)


def test_a_changed_library_is_seen_and_is_own_code(suite, jdk25):
    def run(constant):
        lib = f'public class Lib {{ static final int N = {constant}; static void go() {{ throw new Error("own"); }} }}'
        subprocess.run([jdk25 / "bin/javac", suite.write("lib/Lib.java", lib)], check=True)
        return suite.run("a.yaml", *ONE_JDK)

    suite.write(
        "a.yaml",
        """
        snippet: System.out.println(Lib.N); Lib.go();
        classpath: lib
        expect: {stdout: 1, stack_trace: "java.lang.Error\\n at Lib.go(Lib.java:1)\\n at Main.main(Main.java:1)"}
        """,
    )
    assert run(1).verdicts() == {"pass"}
    assert run(2).cell()["stdout"] == "2\n"


@pytest.mark.parametrize("builder", ["javac-8", "javac-11", "javac-17", "javac-21", "javac-25", "ecj"], indirect=True)
def test_a_case_never_sees_the_classes_of_another(builder):
    declares = "class Helper { static final int N = 1; interface Inner { int M = 2; } } class String2 {} class Math {}"
    for uses in ("int n = Helper.N;", "int m = Helper.Inner.M;", "import p.*;", "Object o = wora.Wire.class;"):
        assert not builder.build(Case("a", {"Helper.java": f"{declares} // {uses}"})).errors
        assert not builder.build(Case("b", {"p/Q.java": f"package p; public class Q {{}} // {uses}"})).errors
        assert not builder.build(Case("c", {"Helper.java": f"{declares} // again {uses}"})).errors
        assert not builder.build(Case("d", wrap_snippet(f"Math.abs(1); // {uses}"))).errors
        assert not builder.build(Case("e", {"Helper.java": f"{declares} // once more {uses}"})).errors
        assert builder.build(Case("f", wrap_snippet(uses))).errors, uses


def server_of(builder):
    [server] = [
        link.parent.name
        for link in Path("/proc").glob("*/cwd")
        if Path(os.path.realpath(link)).is_relative_to(builder.scratch)
    ]
    return server


def test_a_compile_server_that_dies_is_restarted(builder):
    assert builder.build(Case("a", wrap_snippet("int a;"))).files
    os.kill(int(server_of(builder)), signal.SIGKILL)
    assert builder.build(Case("b", wrap_snippet("int b;"))).files


def test_a_compile_server_holds_on_to_no_more_after_many_builds(builder):
    def live_bytes_after(numbers):
        for number in numbers:
            source = {"Main.java": f"class Main {{ int n = {number}; /* {' ' * 20_000} */ }}"}
            assert list(builder.compile(source, {}, (), (), keep=False).files) == ["Main.class"]
        jcmd = [obtain_jdk(JDKS[25]) / "bin/jcmd", server_of(builder), "GC.class_histogram"]
        return int(subprocess.run(jcmd, capture_output=True, check=True).stdout.split()[-1])

    early = live_bytes_after(range(50))
    assert live_bytes_after(range(1000)) < early + 15e6  # The sources alone would take 40 MB.


def test_a_damaged_cache_entry_is_built_again(builder, tmp_path):
    case = Case("a", wrap_snippet("int a;"))
    first = builder.build(case)
    entries = list(tmp_path.glob("builds/*/*"))
    assert entries
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-9])
    assert builder.build(case).files == first.files


@pytest.mark.parametrize("builder", ["ecj"], indirect=True)
def test_a_compiler_that_breaks_has_found_no_error(builder):
    # ecj 3.45 fails on this valid statement.
    assert builder.build(Case("a", wrap_snippet("new Thread(() -> ((Object[]) args)[0] = 1);"))).crashed


@pytest.mark.parametrize("builder", ["javac-11", "javac-17", "javac-21", "javac-25"], indirect=True)
def test_a_nested_class_is_not_shaped_by_an_earlier_one_of_its_name(builder):
    def build(modifier, *options):
        source = f"class Main {{ {modifier} class Middle {{ class Inner {{ Object outer = Middle.this; }} }} }}"
        return builder.build(Case("nested", {"Main.java": source}, compiler_options=options))

    for modifier in ("static", "", "private static"):
        reused, new = build(modifier), build(modifier, "-nowarn")  # Any option takes a new context.
        assert (len(reused.files), reused.files) == (3, new.files)
