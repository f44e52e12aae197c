"""Jasmin, resources and patched classes, on real JVMs."""

import json

import pytest

from tests.suite import ONE_JDK, processes_with, wait_until

MATRIX = ("--compiler", "javac-8", "--compiler", "javac-25", "--runtime", "hotspot-8", "--runtime", "hotspot-25")
HELLO = 'System.out.println("hello");'


def jasmin(name, method, *code):
    head = [f".class public {name}", ".super java/lang/Object", f".method public static {method}", ".limit stack 2"]
    return "\n".join([*head, *code, ".end method"])


def jasmin_main(*code):
    return {"Main.j": jasmin("Main", "main([Ljava/lang/String;)V", *code)}


SUBROUTINE = jasmin_main(
    *(
        "jsr greet",
        "return",
        "greet:",
        "astore_0",
        'ldc "héllo"',
        "getstatic java/lang/System/out Ljava/io/PrintStream;",
    ),
    *("swap", "invokevirtual java/io/PrintStream/println(Ljava/lang/String;)V", "ret 0"),
)
MIXED = {
    "Main.java": "class Main { public static void main(String[] a) { System.out.println(p.Ops.answer()); } }",
    "Ops.j": jasmin("p/Ops", "answer()I", "bipush 42", "ireturn"),
}
CASES = {
    "alone": {"sources": SUBROUTINE, "since": 8, "expect": {"stdout": "héllo"}},
    "as-saved": {
        "sources": {"Main.J": SUBROUTINE["Main.j"].replace("\n", "\r\n") + " ; no final line break"},
        "expect": {"stdout": "héllo"},
    },
    "mixed": {"sources": MIXED, "expect": {"stdout": "42"}},
    "recompiled": {
        "sources": MIXED,
        "recompile": {"Ops.j": jasmin("p/Ops", "answer()I", "iconst_1", "ireturn")},
        "expect": {"stdout": "1"},
    },
    "patched": {
        "sources": MIXED,
        "patch": {"p.Ops": {"replace": "102aac", "by": "102bac"}},
        "expect": {"stdout": "43"},
    },
    "deleted": {
        "sources": MIXED,
        "delete": "p.Ops",
        "expect": {"stack_trace": "java.lang.NoClassDefFoundError\nCaused by: java.lang.ClassNotFoundException"},
    },
    "mistyped": {"sources": jasmin_main("nop", "bipish 4", "return"), "expect": {"compile_error": {"line": 6}}},
    "too-new": {"snippet": HELLO, "patch": {"Main": {"version": "69"}}, "expect": {"stdout": "hello"}},
    "misfit": {"snippet": HELLO, "patch": {"Main": {"replace": "deadbeef", "by": ""}}},
    "no-such-class": {"snippet": HELLO, "patch": {"Mian": {"append": "00"}}},
    "resource": {
        "sources": {
            "Main.java": "class Main { public static void main(String[] a) {"
            ' System.out.println(java.util.ResourceBundle.getBundle("texts.hello").getString("to")); } }',
            "texts/hello.properties": "to = world",
        },
        "expect": {"stdout": "world"},
    },
    **{
        f"cut-at-{length}": {"snippet": HELLO, "patch": {"Main": {"truncate": length}}, "expect": {"exit_code": 0}}
        for length in (0, 9, -12)
    },
}


@pytest.fixture(scope="module")
def result(shared_suite):
    shared_suite.write("c.yaml", json.dumps([{"name": name, **case} for name, case in CASES.items()], indent=1))
    return shared_suite.run("c.yaml", *MATRIX)


@pytest.mark.parametrize("name", ["alone", "as-saved", "mistyped"])
def test_a_case_without_java_is_built_once(result, name):
    cells = {(cell["compiler"], cell["runtime"], cell["verdict"]) for cell in result.cells(f"c/{name}")}
    assert cells == {("jasmin", "hotspot-8", "pass"), ("jasmin", "hotspot-25", "pass")}


@pytest.mark.parametrize("name", ["mixed", "recompiled", "patched", "deleted", "resource"])
def test_a_case_with_java_is_built_by_each_java_compiler(result, name):
    assert sorted((cell["compiler"], cell["verdict"]) for cell in result.cells(f"c/{name}")) == [
        ("javac-25", "pass"),
        ("javac-8", "pass"),
        ("javac-8", "pass"),
    ]


def test_cells_follow_the_versions_before_patching(result):
    assert "UnsupportedClassVersionError" in result.cell("c/too-new", runtime="hotspot-8")["stderr"]
    assert result.verdicts("c/too-new", runtime="hotspot-25") == {"pass"}
    assert not any(cell["warm"] for cell in result.cells("c/too-new"))


@pytest.mark.parametrize("length", [0, 9, -12])
def test_a_damaged_class_reaches_the_jvm(result, length):
    assert result.verdicts(f"c/cut-at-{length}") == {"fail"}
    assert all("ClassFormatError" in cell["stderr"] for cell in result.cells(f"c/cut-at-{length}"))


def test_a_patch_that_does_not_fit_is_a_bad_case(result):
    assert result.code == 2
    assert '"de ad be ef" must occur exactly once' in result.output
    assert 'no such class; did you mean "Main"' in result.output


def test_the_record_and_the_list_name_the_exact_build(result, shared_suite):
    [build] = [each["build"] for each in result.record["compilers"] if each["name"] == "jasmin"]
    assert build.startswith("jasmin-sable 2.")
    assert f"{build}, for .j files" in shared_suite.wora("list", "--compiler", "jasmin").stdout


def test_a_front_end_that_cannot_be_obtained_gives_errors(suite, jdk25):
    suite.write("bin/apt-get", "#!/bin/sh\necho 'E: the mirror is down' >&2\nexit 100\n").chmod(0o755)
    suite.write("script.yaml", "sources: {main.rb: puts 1}\nexpect: {stdout: 1}")
    suite.write("wora.yaml", f"runtimes: {{mine: {{home: {jdk25}}}}}")
    path = f"{suite.folder / 'bin'}:{suite.env['PATH']}"
    matrix = ("--compiler", "jruby", "--runtime", "mine")
    result = suite.run("script.yaml", *matrix, PATH=path, WORA_CACHE=str(suite.folder / "cache"))
    assert (result.code, result.verdicts()) == (3, {"error"})
    assert "the mirror is down" in result.cell()["reason"]


def test_an_interrupted_record_names_the_front_ends_that_built_its_cells(suite):
    marker = f"interrupted-{suite.folder}"
    suite.write("a.yaml", json.dumps(CASES["alone"]))
    suite.write("b.yaml", json.dumps({"snippet": "Thread.sleep(600_000);", "timeout": 600, "args": [marker]}))
    process = suite.start("harness", "run", "a.yaml", "b.yaml", *ONE_JDK, "--jobs", "1", "--json", "record.json")
    wait_until(lambda: processes_with(marker))
    process.terminate()
    result = suite.finish(process)
    assert (result.record["complete"], result.cell("a")["compiler"]) == (False, "jasmin")
    assert "jasmin" in [each["name"] for each in result.record["compilers"]]
