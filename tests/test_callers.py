"""Several callers that fail at one place."""

from cli_support import LAYER, caller


def others(report):
    return [[trace[0]["path"] for trace in row.get("other_traces", ())] for row in report["diagnostics"]]


def test_each_caller_with_its_own_wrong_size_is_a_finding(project):
    report = project.write({"layer.py": LAYER, "a.py": caller(5), "b.py": caller(6)}).json()
    assert [row["trace"][0]["path"] for row in report["diagnostics"]] == ["a.py", "b.py"]
    assert others(report) == [[], []]


def test_callers_with_the_same_wrong_size_are_one_finding(project):
    report = project.write({"layer.py": LAYER} | {f"{name}.py": caller(5) for name in "abcde"}).json()
    assert others(report) == [["b.py", "c.py", "d.py", "e.py"]]
    assert "note: and 4 more callers: b.py:3, c.py:3, d.py:3, ...\n" in project.run("check").stdout


def test_a_function_that_fails_for_any_caller_is_one_finding(project):
    broken = LAYER.replace("x @", "np.ones((1, 3)) @")
    report = project.write({"layer.py": broken, "a.py": caller(5), "b.py": caller(6)}).json()
    assert others(report) == [["a.py", "b.py"]]
    (project.root / "b.py").unlink()
    assert others(project.json("layer.py", "a.py")) == [[]]
