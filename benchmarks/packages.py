"""Checks pinned released packages, and compares the outcome with the last accepted one.

Nearly every finding on released code is a false alarm, and a fall in decided operations is lost sight, so any
change shows here what it adds or loses. `--accept` records the present outcome in `packages.json`.
A finding is reproduced if its witness fails at its line under `$REAL_PYTHON`.
"""

from __future__ import annotations

import argparse
import json
from pathlib import Path
from typing import Any

import installing
import tool

HERE = Path(__file__).resolve().parent
ACCEPTED = HERE / "packages.json"
TOLERANCE = 0.02  # of the decided operations


def measure(pin: str, folder: str) -> dict[str, Any]:
    site = installing.install([pin], pin)
    report = tool.run("check", site, folder, timeout=1800)
    proved = [bool(tool.reproduces(finding, site)) for finding in tool.findings(report, site)]
    return {
        "folder": folder,
        "lines": sum(path.read_bytes().count(b"\n") for path in (site / folder).rglob("*.py")),
        **{key: report["summary"][key] for key in ("operations", "decided", "internal_errors")},
        "findings": [f"{row['path']}:{row['line']} {row['code']}" for row in report["diagnostics"]],
        "reproduced": sum(proved),
    }


def differences(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    changes = [f"new: {finding}" for finding in new["findings"] if finding not in old["findings"]]
    changes += [f"gone: {finding}" for finding in old["findings"] if finding not in new["findings"]]
    if abs(new["decided"] - old["decided"]) > TOLERANCE * old["decided"]:
        changes.append(f"decided: {old['decided']} before, {new['decided']} now")
    if new["internal_errors"]:
        changes.append(f"internal errors: {new['internal_errors']}")
    return changes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-k", "--only", default="", help="only packages whose pin holds this text")
    parser.add_argument("--accept", action="store_true", help="record the outcome as the accepted one")
    arguments = parser.parse_args()

    accepted = json.loads(ACCEPTED.read_text(encoding="utf-8"))
    changes = []
    print("| Package | Lines | Findings | Reproduced | Operations | Decided |\n|---|---|---|---|---|---|")
    for pin in [pin for pin in accepted if arguments.only in pin]:
        outcome = measure(pin, accepted[pin]["folder"])
        changes += [f"{pin}: {change}" for change in differences(accepted[pin], outcome)]
        accepted[pin] = outcome
        share = outcome["decided"] / max(outcome["operations"], 1)
        cells = [
            pin.replace("==", " "),
            f"{outcome['lines']:,}",
            len(outcome["findings"]),
            outcome["reproduced"],
            f"{outcome['operations']:,}",
        ]
        print("|", " | ".join(map(str, cells)), f"| {share:.0%} |", flush=True)
    print("", *changes or ["No change from the accepted outcome."], sep="\n")
    if arguments.accept:
        ACCEPTED.write_text(json.dumps(accepted, indent=2) + "\n", encoding="utf-8")
    return int(bool(changes) and not arguments.accept)


if __name__ == "__main__":
    raise SystemExit(main())
