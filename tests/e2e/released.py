"""Runs a command among the current release's files; see tests/released/README.md."""

import json
import shlex
import shutil

from desktop import REPOSITORY, Session
from PIL import Image

(RELEASE_DIRECTORY,) = (path.parent for path in REPOSITORY.glob("tests/released/*/commands"))
SAMPLE_SCOREBOARD = REPOSITORY / "tests/released/formats/scoreboard-1.db"


def load_answers():
    return json.loads((RELEASE_DIRECTORY / "answers.json").read_text())


def copy_release_files(directory):
    shutil.copytree(RELEASE_DIRECTORY, directory, dirs_exist_ok=True)
    shutil.copy(SAMPLE_SCOREBOARD, directory / "scores.db")


def run_command(command):
    with Session() as session:
        copy_release_files(session.home)
        result = session.hanoi(*shlex.split(command), check=False, text=False)
        answer = {"status": result.returncode, "output": result.stdout.decode()}
        if (picture := session.home / "shot.png").exists():
            with Image.open(picture) as shot:
                answer["picture"] = list(shot.size)
        return answer
