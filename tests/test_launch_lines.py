"""Scripts are checked with the command lines that start them."""

import pytest

import shapecheck

# It works with a size of 4 alone, and fails at line 8.
TRAIN = """\
import argparse
import numpy as np
parser = argparse.ArgumentParser()
parser.add_argument("--size", type=int, default=4)
parser.add_argument("--data", default="data")
parser.add_argument("--seed", type=int, default=0)
args = parser.parse_args()
y = np.zeros((2, args.size)) @ np.zeros((4, 3))
"""
FAILS = ["train.py:8:matmul"]


def trace_of(diagnostic):
    return [f"{frame['path']}:{frame['line']}" for frame in diagnostic["trace"]]


def sizes_given(project, name, text, **files):
    """The sizes, other than 4, with which a launch file starts the script."""
    project.write({"train.py": TRAIN, name: text, **files})
    report = shapecheck.check("train.py", cache=False)
    assert not report.problems
    return sorted(int(size) for found in report.diagnostics for size in found.clash if size != "4")


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("python train.py --size 5", [5]),
        ("python3.11 -u -W ignore ./train.py --size=5 > log 2>&1 &", [5]),
        ("python train.py > log --size 5", [5]),
        ("CUDA_VISIBLE_DEVICES=0 nohup python \\\n  train.py \\\n  --size 5 | tee log", [5]),
        ("python -m train --size 5", [5]),
        ("./train.py --size 5", [5]),
        ("$PYTHON train.py --size 5", [5]),
        ("torchrun --nproc_per_node=$N --nnodes 1 train.py --size 5", [5]),
        ("python -m torch.distributed.launch --nproc_per_node 2 train.py --size 5", [5]),
        ("accelerate launch --config_file a.yaml train.py --size 5", [5]),
        ("deepspeed --num_gpus 2 train.py --size 5", [5]),
        ("uv run train.py --size 5; uv run --with x python train.py --size 6", [5, 6]),
        ("#SBATCH -n 1\nsrun -n 2 python train.py --size 5", [5]),
        ('A=2; B="$((A * 3 + 1))"\npython train.py --size "${B}" --data $ROOT/a/$B.txt', [7]),
        ('python train.py --size ${1:-5} --data="$HOME/x" "$@"', [5]),
        ('OPTS="--size 5 --seed 1"\nOPTS+=" --size 6"\npython train.py $OPTS', [6]),
        ('args=(\n --size 5 # wide\n --seed 1)\npython train.py "${args[@]}"', [5]),
        ("for s in 4 {4..5}; do python train.py --size $s; done", [5]),
        ("s=(4 6)\nfor i in ${!s[@]}; do python train.py --size ${s[$i]}; done", [6]),
        ("run() { python train.py --size $1; }\nrun 5\nrun 4", [5]),
        ("m=a; s=4\nif [ $m = b ]; then s=5; elif [ $m = a ]; then s=6; fi\npython train.py --size $s", [6]),
        ("case b in a) s=5;; b|c) s=6;; esac\npython train.py --size $s", [6]),
        ('if [ -n "$BIG" ]; then python train.py --size 5; fi', [5]),
        ('cd "$(dirname "$0")/.." && python train.py --size 5', [5]),
        ('HERE=$(cd "$(dirname "$0")" && pwd)\npython $HERE/../train.py --size 5', [5]),
        ("python $ROOT/train.py --size 5", [5]),
        ("\ufeffpython train.py \\\r\n --size 5\r\n", [5]),
        # None of these is known to give a wrong size.
        ("# python train.py --size 5", []),
        ("echo python train.py --size 5", []),
        ("cat <<END\npython train.py --size 5\nEND", []),
        ("python -m pytest train.py --size 5", []),
        ("python other/train.py --size 5", []),
        ("python train.py --size $SIZE", []),
        ("python train.py --size 5 $(cat more)", []),
        ("python train.py --size 5 --unheard-of", []),
        ("s=5\nif [ -f x ]; then s=4; fi\npython train.py --size $s", []),
        ("s=5\nwhile getopts s: o; do s=$OPTARG; done\npython train.py --size $s", []),
        ("s=4\n(s=5)\npython train.py --size $s", []),
        ("f() { f; f; }\nf\n" + "(" * 3000, []),
        ("a=x\n" + "a=$a$a\n" * 60 + "python train.py --data $a", []),
    ],
)
def test_a_shell_script(project, text, sizes):
    assert sizes_given(project, "scripts/run.sh", text) == sizes


def test_a_script_that_calls_another(project):
    files = {"sizes.sh": "SIZE=5\n"}
    text = 'source sizes.sh\npython train.py --size $SIZE "$@"\n'
    assert sizes_given(project, "scripts/run.sh", text, **files) == [5]
    files = {"sizes.sh": "SIZE=4\n", "README.md": "```\nbash scripts/run.sh --size 6\n```\n"}
    assert sizes_given(project, "scripts/run.sh", text, **files) == [6]


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("OPTS = --size $(SIZE)\nSIZE ?= 5 # wide\ntrain:\n\t@python train.py \\\n\t  $(OPTS)\n", [5]),
        ("all:\n\tfor s in 4 6; do $(PYTHON) train.py --size $$s; done\n", [6]),
        ("SIZE = 5\nifdef SMALL\nSIZE = 4\nendif\nall:\n\tpython train.py --size $(SIZE)\n", []),
        ("SIZE = 5\nall: SIZE = 4\nall:\n\tpython train.py --size $(SIZE)\n", []),
    ],
)
def test_a_makefile(project, text, sizes):
    assert sizes_given(project, "Makefile", text) == sizes


@pytest.mark.parametrize(
    ("name", "text", "sizes"),
    [
        ("README.md", "It's so:\n\n```console\n$ cd clone\n$ python train.py --size 5\n```\n", [5]),
        ("README.md", "Run\n\n    python train.py --size 5 --data <your data>\n\nto train.\n", [5]),
        ("docs/use.md", "Run `python train.py --size 5` first.\n", [5]),
        ("README.rst", ".. code-block:: bash\n\n   python train.py --size 5\n", [5]),
        ("README.md", "```\npython train.py --size 5 [--size 4]\npython train.py --size 5 ...\n```\n", []),
        ("README.md", "Never python train.py --size 5\n", []),
        ("CHANGELOG.md", "`python train.py --size 5`\n", []),
    ],
)
def test_a_manual(project, name, text, sizes):
    assert sizes_given(project, name, text) == sizes


def test_the_trace_starts_at_the_launch_line_and_the_cache_follows_it(project):
    project.write({"train.py": TRAIN})
    assert project.findings() == []
    project.write({"run.sh": "SIZE=5\n\npython train.py --size $SIZE\n"})
    (found,) = project.json()["diagnostics"]
    assert trace_of(found) == ["run.sh:3", "train.py:8"]
    assert project.findings("run.sh") == FAILS
    assert project.findings("--exclude", "*.sh") == []
    project.write({"pyproject.toml": '[tool.shapecheck.per-file-ignores]\n"run.sh" = ["matmul"]'})
    assert project.findings() == []
    project.write({"pyproject.toml": ""})
    project.write({"run.sh": "SIZE=4\n\npython train.py --size $SIZE\n"})
    assert project.findings() == []


def test_a_command_line_after_two_dashes(project):
    project.write({"train.py": TRAIN, "run.sh": "python train.py --size 6", "other.py": ""})
    assert project.findings("train.py", "--", "--size", "5") == FAILS
    assert project.findings("train.py", "--", "--size", "4") == []
    assert project.findings("--", "train.py") == FAILS
    result = project.run("check", "train.py", "other.py", "--", "--size", "5")
    assert result.exit_code == 2
    assert "exactly one script" in result.output


def test_runs_in_the_settings(project):
    settings = '[tool.shapecheck]\nruns = [\n  "train.py --size 4",\n  "train.py --size {}",\n]\n'
    project.write({"train.py": TRAIN, "pyproject.toml": settings.format(5)})
    (found,) = project.json()["diagnostics"]
    assert trace_of(found) == ["pyproject.toml:4", "train.py:8"]
    project.write({"pyproject.toml": settings.format(4)})
    assert project.findings() == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("gone.py -x", "gone.py, which is not a file"),
        ("--size 5", "starts no Python"),
        ("a.py '", "quotation"),
    ],
)
def test_a_bad_run_is_named(project, line, cause):
    project.write({"train.py": TRAIN, "pyproject.toml": f'[tool.shapecheck]\nruns = ["{line}"]\n'})
    (problem,) = project.json()["problems"]
    assert cause in problem["message"]


def test_a_module_that_parses_as_it_is_imported_sees_each_command_line(project):
    options, _, product = TRAIN.rpartition("y = ")
    script = f"import numpy as np\nfrom options import args\ny = {product}"
    assert sizes_given(
        project,
        "run.sh",
        "\n".join(f"python train.py --size {size}" for size in (5, 4, 6)),
        **{"options.py": options, "train.py": script},
    ) == [5, 6]


def test_a_module_that_parses_as_it_is_imported_sees_an_assigned_argv(project):
    script = """
        import sys
        import numpy as np
        sys.argv = ["train.py", "--size", "5"]
        from options import args
        y = np.zeros((2, args.size)) @ np.zeros((5, 3))
        z = np.zeros((2, args.size)) @ np.zeros((4, 3))
    """
    project.write({"options.py": TRAIN.rpartition("y = ")[0], "train.py": script})
    assert project.findings("train.py") == ["train.py:7:matmul"]


def test_a_required_option_is_free_and_the_script_goes_on(project):
    script = TRAIN.replace("default=4", "required=True") + "z = np.zeros(2) @ np.zeros(3)\n"
    assert project.write({"train.py": script}).findings() == ["train.py:9:matmul"]


def test_a_variable_of_the_environment_that_a_line_sets_is_not_left_at_its_default(project):
    script = "import os\n" + TRAIN.replace("(4, 3)", '(int(os.environ.get("ROWS", 4)), 3)')
    assert project.write({"train.py": script, "run.sh": "ROWS=5 python train.py --size 5"}).findings() == []


def test_the_odd_one_among_many_lines_is_tried(project):
    lines = [f"python train.py --data set{n % 5} --size 4 --seed {n}" for n in range(300)]
    lines[177] = lines[177].replace("--size 4", "--size 5")
    report = project.write({"train.py": TRAIN, "run.sh": "\n".join(lines)}).json("--statistics")
    assert [trace_of(found) for found in report["diagnostics"]] == [["run.sh:178", "train.py:8"]]
    assert "a launch line was left out" in str(report)


def test_a_required_config_is_tried_with_the_files_whose_keys_fit(project):
    script = """
        import argparse, json
        import numpy as np
        parser = argparse.ArgumentParser()
        parser.add_argument("--config", required=True)
        config = json.load(open(parser.parse_args().config))
        rows = config["rows"]
        y = np.zeros((rows, config["columns"])) @ np.zeros((4, config.get("outputs", 1)))
    """
    others = {
        "configs/good.json": '{"rows": 2, "columns": 4}',
        "configs/lacks_a_key.json": '{"outputs": 2, "columns": 6}',
        "configs/another_programs.json": '{"rows": 2, "columns": 7, "title": "", "font": ""}',
    }
    assert project.write({"train.py": script, **others}).findings() == []
    (found,) = project.write({"configs/bad.json": '{"rows": 2, "columns": 5}'}).json()["diagnostics"]
    assert "configs/bad.json" in str(found["notes"])


@pytest.mark.parametrize(
    ("option", "line", "is_tried"),
    [
        ("default='configs/a.json'", "", True),
        ("required=True", "python train.py --config=configs/a.json", True),
        ("required=True", "python train.py --config configs/a.json --width 4", False),
        ("default='configs/a.json'", "python train.py --config configs/b.json --width 5", False),
    ],
)
def test_the_neighbours_of_a_config_are_tried(project, option, line, is_tried):
    script = f"""
        import argparse, json
        import numpy as np
        parser = argparse.ArgumentParser()
        parser.add_argument("--config", {option})
        parser.add_argument("--width", type=int, default=4)
        args = parser.parse_args()
        np.zeros(json.load(open(args.config))["columns"]) @ np.zeros(args.width)
    """
    configs = {
        "configs/a.json": '{"rows": 2, "columns": 4}',
        "configs/b.json": '{"rows": 2, "columns": 5}',
        "configs/plot.json": '{"title": "", "columns": 6}',
    }
    found = project.write({"train.py": script, "run.sh": line, **configs}).json()["diagnostics"]
    assert ["configs/b.json" in str(row["notes"]) for row in found] == [True] * is_tried


def test_a_manual_need_not_go_back_after_a_cd_and_may_have_blanks(project):
    manual = "```\ncd tools\nmake\n```\n\n```\npython train.py --size {SIZE} --size 5\n```\n"
    project.write({"train.py": TRAIN, "tools/notes.txt": "", "README.md": manual})
    assert project.findings() == ["train.py:8:matmul"]
