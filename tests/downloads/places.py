"""The downloads, and clean systems to try them in."""

import shlex
import subprocess
from pathlib import Path

from desktop import NOBODY, PROGRAM, REPOSITORY, Desktop
from PIL import Image
from released import RELEASE_DIRECTORY, load_answers
from wine import CACHE

FOLDER = REPOSITORY / "build-release"
VERSION = subprocess.check_output([PROGRAM, "--version"], text=True).split()[1]
# Its downloads are in the cache under this name, and its files and answers in tests/released.
EARLIER = RELEASE_DIRECTORY.name
# Between them they need every font, a translation, a theme, a lesson and a QR code.
SCENES = (
    "monks --language vi --at 2027-01-04T12:00:00Z",
    "learn --view recursion --move 6 --theme paper",
    "kiosk --title Maths --link https://example.org --at 2027-01-04T12:00:00Z",
)


def download(pattern: str, folder: Path = FOLDER) -> Path:
    (found,) = folder.glob(pattern)
    return found


def earlier_download(pattern: str) -> Path:
    return download(pattern, CACHE / EARLIER)


def earlier_answer(command: str) -> str:
    return load_answers()[command]["output"]


class Debian(Desktop):
    """A new copy of the smallest Debian, and an X server outside it. Both see the home folder."""

    def __init__(self, release: str):
        super().__init__("960x540")
        self.home.chmod(0o777)
        self.root = self.home / "root"
        self.root.mkdir()
        self.run("tar", "--extract", "--file", CACHE / f"roots/{release}.tar", "-C", self.root)

    def inside(self, *command, root: Path | None = None) -> list:
        mounts = ["--bind", root or self.root, "/", "--dev", "/dev", "--proc", "/proc"]
        return ["bwrap", "--cap-add", "ALL", *mounts, "--bind", "/tmp", "/tmp", *command]

    def as_user(self, *command) -> list:
        """With a home of their own inside."""
        home = self.root / "home/ada"
        home.mkdir(exist_ok=True)
        self.run("chown", "-R", f"{NOBODY}:{NOBODY}", home)
        user = ("setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups")
        return self.inside(*user, "env", "HOME=/home/ada", *command)

    def apt(self, *arguments) -> None:
        """A package's file is named by its path outside."""
        shared = ("--ro-bind", FOLDER, FOLDER, "--ro-bind", CACHE / EARLIER, CACHE / EARLIER)
        for words in (["update"], arguments):
            command = self.inside(*shared, "apt-get", "--yes", *words)
            env = {"DEBIAN_FRONTEND": "noninteractive"}
            self.run(*command, env=env, stdin=subprocess.DEVNULL, seconds=1200)

    def shot(self, program: list, scene: str) -> Image.Image:
        file = self.home / "shot.png"
        file.unlink(missing_ok=True)
        result = self.run(*program, *shlex.split(scene), "--size", "960x540", "--screenshot", file)
        if result.stderr:
            raise AssertionError(result.stderr)
        with Image.open(file) as picture:
            return picture.convert("RGB")
