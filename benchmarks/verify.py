"""How many of the errors found in the model-written cases does `--verify` reproduce?

    python benchmarks/verify.py [-v] [-k TEXT]

The cases of a `group`, which need frameworks or files, are left out.
Exits with 1 if an error is contradicted, or if under 75% of those in scripts are reproduced.
"""

import argparse
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import casefile

import shapecheck

CASES = Path(__file__).parent.parent / "fixtures" / "cases"
VERDICTS = ("reproduced", "not-reproduced", "not-replayed")
FLOOR = 0.75


def errors(case: casefile.Case) -> list[shapecheck.Diagnostic]:
    with tempfile.TemporaryDirectory() as name:
        casefile.write(case.bug, Path(name))
        report = shapecheck.check([name], verify=True, cache=False, jobs=1)
    if report.problems:
        sys.exit(f"{case.name}: {report.problems[0].message}")
    return [found for found in report.diagnostics if found.severity == "error"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("-v", "--verbose", action="store_true", help="show each error and its replay")
    parser.add_argument("-k", default="", metavar="TEXT", help="only the cases whose names hold this")
    options = parser.parse_args()

    counts: defaultdict[str, Counter[str | None]] = defaultdict(Counter)
    for case in (casefile.read(path) for path in sorted(CASES.glob("*.py")) if options.k in path.stem):
        for error in () if "group" in case.meta else errors(case):
            counts[case.meta["style"]][error.verified] += 1
            if options.verbose:
                print(f"{error.verified} {case.name}: {error.message}")
                print(*(f"    {note.message}" for note in error.notes if not note.location), sep="\n")

    print("| Style | Errors | Reproduced | Not reproduced | Not replayed |\n|---|--:|--:|--:|--:|")
    for style, count in sorted(counts.items(), reverse=True):
        print(f"| {style} | {count.total()} |", *(f"{count[verdict]} |" for verdict in VERDICTS))
    contradicted = any(count["not-reproduced"] for count in counts.values())
    return int(contradicted or counts["script"]["reproduced"] < FLOOR * counts["script"].total())


if __name__ == "__main__":
    sys.exit(main())
