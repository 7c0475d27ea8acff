"""Reads clang-tidy's output from standard input, and fails if it has a warning that is not exempt.

Usage: filter_warnings.py BASELINE_FILE

The build compiles old and new files in one batch, so .clang-tidy cannot give them different checks.
Each line of BASELINE_FILE has the path of a file, followed by the checks that it is exempt from.
"""

import os
import re
import sys
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
WARNING = re.compile(r"^(?P<path>.+?):\d+:\d+: warning: .* \[(?P<checks>\S+)\]$", re.M)


def load_baseline(file):
    rows = [line.split() for line in file.read_text().splitlines() if not line.startswith("#")]
    return {(row[0], check) for row in rows for check in row[1:]}


def is_exempt(warning, baseline):
    # Headers are included through symbolic links in the build directory.
    path = os.path.relpath(os.path.realpath(warning["path"]), REPOSITORY)
    return all((path, check) in baseline for check in warning["checks"].split(","))


def main():
    baseline = load_baseline(Path(sys.argv[1]))
    warnings = list(WARNING.finditer(sys.stdin.read()))
    failures = sorted({warning[0] for warning in warnings if not is_exempt(warning, baseline)})
    if failures:
        sys.exit("\n".join(failures))
    print(f"clang-tidy passed, with {len(warnings)} warnings that the baseline exempts")


if __name__ == "__main__":
    main()
