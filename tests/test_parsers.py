"""Each parser gives its defaults, follows a launch line, and claims nothing of a line that it cannot see."""

import pytest

# Line 3 needs a size of 4. Line 5 fails whenever it is reached.
WORK = """\
import numpy as np
def work(size, rows):
    y = np.zeros((rows, size)) @ np.zeros((4, 3))
def finish(size):
    z = np.zeros((size, 2)) @ np.zeros(size)
"""
BODY = "work({size}, {rows}); finish({size} * 0 + 3)"
PLAIN = BODY.format(size="size", rows="rows")
PROGRAMS = {
    "argparse": f"""
        import argparse
        parser = argparse.ArgumentParser()
        parser.add_argument("--size", type=int, default=4)
        parser.add_argument("--rows", type=int, required=True)
        args = parser.parse_args()
        {BODY.format(size="args.size", rows="args.rows")}
    """,
    "click": f"""
        import click
        @click.command()
        @click.option("--size", default=4)
        @click.option("--rows", type=int, required=True)
        def main(size, rows):
            {PLAIN}
        main()
    """,
    "typer": f"""
        import typer
        def main(rows: int = typer.Option(), size: int = 4):
            {PLAIN}
        typer.run(main)
    """,
    "tyro": f"""
        import tyro
        def main(rows: int, size: int = 4):
            {PLAIN}
        tyro.cli(main)
    """,
    "fire": f"""
        import fire
        def main(rows: int, size=4):
            {PLAIN}
        fire.Fire(main)
    """,
    "absl": f"""
        from absl import app, flags
        flags.DEFINE_integer("size", 4, "")
        flags.DEFINE_integer("rows", None, "", required=True)
        def main(argv):
            {BODY.format(size="flags.FLAGS.size", rows="flags.FLAGS.rows")}
        app.run(main)
    """,
}


def check(project, parser, line, default=4):
    program = f"\n        from work import finish, work{PROGRAMS[parser]}".replace("4", str(default))
    project.write({"work.py": WORK, "train.py": program, "run.sh": f"python train.py {line}"})
    return project.findings("train.py", *(["--", *line.split()] if "$" not in line and line else []))


@pytest.mark.parametrize("parser", PROGRAMS)
def test_a_parser(project, parser):
    reached, wrong = "work.py:5:matmul", "work.py:3:matmul"
    assert check(project, parser, "") == [reached]
    assert wrong in check(project, parser, "", default=5)
    assert wrong in check(project, parser, "--size 5")
    assert check(project, parser, "--size=4 --rows 2") == [reached]
    assert wrong in check(project, parser, "--rows=$N --size 5")
    assert check(project, parser, "--size $N --rows 2") == [reached]
    assert check(project, parser, "--rows 2 --size 5 $(cat more)") == [reached]
