"""Interprets every module of Python's standard library, looking for internal errors.

The command would only parse these files, as none of them imports an array library.
"""

import argparse
import sysconfig
from pathlib import Path

from shapecheck.analysis.session import analyse
from shapecheck.project.index.workspace import Options, Workspace
from shapecheck.project.scheduling.collector import relaxed_collector

SKIPPED = {"site-packages", "test", "tests", "idle_test"}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-k", "--only", default="", help="only paths that hold this text")
    only, root = parser.parse_args().only, Path(sysconfig.get_path("stdlib"))
    paths = [
        path
        for path in sorted(root.rglob("*.py"))
        if only in str(path) and SKIPPED.isdisjoint(path.relative_to(root).parts)
    ]
    workspace = Workspace(Options.of())
    faults = findings = 0
    with relaxed_collector():
        for path in paths:
            source, entry = workspace.open(str(path))
            result = analyse(source, entry.module, entry.finder, is_package=entry.is_package)
            for problem in result.problems:
                print(f"{problem.path}:{problem.line}: {problem.message}", flush=True)
            faults += len(result.problems)
            findings += len(result.diagnostics)
    print(f"{len(paths)} files, {faults} internal errors, {findings} findings")
    return int(faults > 0)


if __name__ == "__main__":
    raise SystemExit(main())
