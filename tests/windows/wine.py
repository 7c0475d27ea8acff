"""Debian 13's Wine, in a root of its own, since the one in Debian 12 draws no preview."""

import os
import subprocess
from pathlib import Path

from desktop import REPOSITORY, Desktop

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hanoi"
ROOT = CACHE / "wine"
BIN = REPOSITORY / "build-windows/bin"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows(Desktop):
    """An X server and a new Wine prefix, with none of the host's fonts."""

    def __init__(self, size="1280x720", user="Đức塔", **options):
        super().__init__(size, **options)
        self.prefix = self.home / "wine"
        self.environment |= {
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "LANG": "C.UTF-8",
            # Wine names the profile after this.
            "USER": user,
        }
        self.profile = self.prefix / "drive_c/users" / user
        self.installed = self.profile / "AppData/Local/Programs/Hanoi Monks"
        self.prefix.mkdir()
        self.boot()

    def __exit__(self, *_):
        self.shut_down()
        super().__exit__()

    def inside(self, *command):
        mounts = ["--ro-bind", ROOT, "/", "--dev-bind", "/dev", "/dev", "--proc", "/proc"]
        mounts += ["--bind", "/tmp", "/tmp", "--tmpfs", "/run", "--tmpfs", "/usr/share/fonts"]
        # The root is read-only, so it must be given the folder on which the checkout is mounted.
        (ROOT / REPOSITORY.relative_to("/")).mkdir(parents=True, exist_ok=True)
        return ["bwrap", *mounts, "--bind", REPOSITORY, REPOSITORY, *command]

    def boot(self, **env):
        """Wine reads the time zone and the language when it starts."""
        self.environment |= env
        self.start(*self.inside("wineserver", "--persistent")).wait()
        self.start(*self.inside("wine", "wineboot")).wait()

    def shut_down(self):
        for flag in ("--kill", "--wait"):
            self.run(*self.inside("wineserver", flag), check=False)

    def wine(self, *command, **options):
        return self.run(*self.inside("wine", *command), **options)

    def launch(self, *command, **options):
        options = {"stderr": subprocess.PIPE, "text": True, **options}
        return self.start(*self.inside("wine", *command), **options)

    def running(self, name):
        return name in self.wine("tasklist").stdout

    def install(self, *options):
        (setup,) = Path(BIN.parent).glob("hanoi-*-setup.exe")
        self.wine(setup, "/S", *options)

    def hanoi(self, *arguments, **options):
        return self.wine(self.installed / "hanoi.exe", *arguments, **options)

    def saver(self, *arguments):
        return self.launch(self.installed / "hanoi.scr", *arguments)

    def registry(self, key, name):
        """None if there is no such value."""
        exported = self.home / "exported.reg"
        exported.unlink(missing_ok=True)
        self.wine("reg", "export", f"HKCU\\{key}", windows_path(exported), check=False)
        lines = exported.read_text("utf-16").splitlines() if exported.exists() else []
        values = dict(line.split("=", 1) for line in lines if line.startswith('"'))
        value = values.get(f'"{name}"')
        return value and value.strip('"').replace("\\\\", "\\")
