"""Compiles every source file and header by itself, which the build's batches of files do not.

Usage: alone.py BUILD_FOLDER, configured without batches.
"""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[1]


def compilers(build: Path) -> dict[Path, list[str]]:
    """For each source file, its command up to the names of its input and output."""
    found = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        found[Path(entry["file"])] = words[: words.index("-o")]
    return found


def with_lone_headers(sources: dict[Path, list[str]]) -> dict[Path, list[str]]:
    """A header gets the command of its folder. One that a source includes first needs no run."""
    by_folder = {source.parent: command for source, command in sources.items()}
    # These headers serve the tests, which see more than the sources beside them do.
    by_folder[REPOSITORY / "tests/support"] = by_folder[REPOSITORY / "tests/base"]
    first_lines = {source.read_text().partition("\n")[0] for source in sources}
    headers = {}
    for root in (REPOSITORY / "src", REPOSITORY / "tests"):
        for header in root.rglob("*.h"):
            is_first = f'#include "{header.relative_to(root)}"' in first_lines
            if header.parent in by_folder and not is_first:  # those for Windows have no command
                headers[header] = by_folder[header.parent]
    return sources | headers


def complaint(file: Path, command: list[str]) -> str:
    result = subprocess.run(
        [*command, "-fsyntax-only", "-x", "c++", "-"],
        input=f'#include "{file}"',
        capture_output=True,
        text=True,
    )
    return result.stderr if result.returncode != 0 else ""


def main(build: Path) -> int:
    files = with_lone_headers(compilers(build))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        complaints = [text for text in pool.map(complaint, files, files.values()) if text]
    print(*complaints, f"{len(files) - len(complaints)} of {len(files)} files compile alone")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
