"""The Debian package that was built beside the program, unpacked where anybody can run it."""

import atexit
import functools
import subprocess
import tempfile
from pathlib import Path

from desktop import PROGRAM

BUILD = Path(PROGRAM).parents[1]


def deb_file():
    (found,) = BUILD.glob("hanoi_*.deb")
    return found


@functools.cache
def prefix():
    """What is /usr once it is installed."""
    folder = tempfile.TemporaryDirectory(prefix="hanoi-package-")
    atexit.register(folder.cleanup)
    subprocess.run(["dpkg-deb", "--extract", deb_file(), folder.name], check=True)
    Path(folder.name).chmod(0o755)
    return Path(folder.name) / "usr"


def program():
    return prefix() / "bin/hanoi"
