#!/usr/bin/python3
"""Records the answers of the program that HANOI names, or writes a sample scoreboard with it.

Usage: record.py [SCOREBOARD_FILE]
"""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from desktop import Desktop, colourful, stop, wait_for
from released import RELEASE_DIRECTORY, run_command

# The disks, the keys that win, and the name that is typed afterwards.
GAMES = [
    (3, "13123213212313", "Ada"),
    (3, "12u13123213212313", '=1+1, "quoted"'),
    (2, "121323", ""),
    (1, "1223", "Zoë"),
    (4, "121323123132121323213123121323", "Lucas"),
]


def play(desktop: Desktop, scoreboard: Path, disks: int, keys: str, name: str) -> None:
    def names() -> list[str]:
        scores = json.loads(desktop.hanoi("scores", "--json", "--scores-file", scoreboard).stdout)
        return [score["name"] for score in sorted(scores, key=lambda score: score["id"])]

    wanted = [*names(), name]
    game = desktop.start_hanoi("play", "--fullscreen", "--disks", disks, "--scores-file", scoreboard)
    wait_for(lambda: colourful(desktop.picture()), "the puzzle")
    desktop.wait_for_focus()
    desktop.xdotool("key", "--delay", 120, *keys)
    desktop.run("xdotool", "type", "--delay", 200, name, env={"LANG": "C.UTF-8"})
    desktop.xdotool("key", "Return")
    wait_for(lambda: names() == wanted, f"the game of {name}")
    stop(game)
    wait_for(lambda: not desktop.windows(), "the window to go")


def record_scoreboard(scoreboard: Path) -> None:
    with Desktop() as desktop:
        for game in GAMES:
            play(desktop, scoreboard, *game)


def record_answers() -> None:
    commands = (RELEASE_DIRECTORY / "commands").read_text().splitlines()
    answers = {command: run_command(command) for command in commands}
    text = json.dumps(answers, indent=1, ensure_ascii=False) + "\n"
    (RELEASE_DIRECTORY / "answers.json").write_text(text)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        record_scoreboard(Path(sys.argv[1]).resolve())
    else:
        record_answers()
