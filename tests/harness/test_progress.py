from types import SimpleNamespace

from harness.cli import progress


def test_a_log_gets_a_line_each_minute_and_none_before(monkeypatch, capsys):
    clock = SimpleNamespace(now=1000)
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: clock.now))
    finished = []
    with progress.showing_progress(1200, finished) as advance:
        for seconds, verdict in (59, "pass"), (1, "fail"), (59, "pass"), (300, "pass"), (1, "pass"):
            clock.now += seconds
            finished.append(SimpleNamespace(verdict=verdict))
            advance()
    assert capsys.readouterr() == ("", "2 of 1,200 cases: 1 fail, 1 pass\n4 of 1,200 cases: 1 fail, 3 pass\n")
