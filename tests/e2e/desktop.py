"""Real X servers and real processes, for the end-to-end tests and the benchmarks."""

import contextlib
import itertools
import os
import select
import signal
import subprocess
import tempfile
import time
import unittest
from datetime import datetime, timezone
from pathlib import Path

from PIL import ImageChops, ImageGrab, ImageStat

REPOSITORY = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("HANOI", str(REPOSITORY / "build/bin/hanoi"))

# Only a failing test waits this long, so it can be generous to a busy machine.
PATIENCE = 30
NOBODY = 65534
FAKETIME = str(next(Path("/usr/lib").glob("*/faketime/libfaketime.so.1"), ""))
XORG = ["/usr/lib/xorg/Xorg", "-logfile", "xorg.log", "-config"]
XORG.append(Path(__file__).with_name("dummy-monitors.conf"))

# A shell starts background jobs with SIGINT ignored, which the programs here would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


def wait_for(condition, what, seconds=PATIENCE):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return value


def read_line(pipe, seconds=PATIENCE):
    """Byte by byte, since select() cannot see what a buffer has read ahead."""
    deadline = time.monotonic() + seconds
    line = b""
    while not line.endswith(b"\n"):
        if not select.select([pipe], [], [], max(0, deadline - time.monotonic()))[0]:
            raise AssertionError(f"gave up waiting for a line, after {line}")
        if not (byte := os.read(pipe.fileno(), 1)):
            raise AssertionError(f"the pipe closed, after {line}")
        line += byte
    return line.decode()


def clean_environment(home):
    """Nothing of the desktop, time zone or settings of whoever runs the tests."""
    return {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": str(home), "TZ": "UTC"}


def stop(process):
    if process.poll() is None:
        process.send_signal(signal.SIGCONT)
        process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
    # What it started in turn is in its own process group.
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    for pipe in (process.stdin, process.stdout, process.stderr):
        if pipe:
            pipe.close()


def differ(one, other):
    return one.size != other.size or ImageChops.difference(one, other).getbbox() is not None


def distance(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def colourful(picture):
    """Whether there are disks in it, which no blank screen or plain text can fake."""
    return len(picture.getcolors(picture.width * picture.height)) > 500


class Session:
    """A home folder and the processes started in it, which end with it."""

    def __init__(self, plain_user=False):
        self._folder = tempfile.TemporaryDirectory(prefix="hanoi-test-")
        self.home = Path(self._folder.name)
        self.environment = clean_environment(self.home)
        self._processes = []
        self._user = {}
        # Hosts and compositors refuse to run as root.
        if plain_user and os.geteuid() == 0:
            os.chown(self.home, NOBODY, NOBODY)
            self._user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in reversed(self._processes):
            stop(process)
        self._folder.cleanup()

    def start(self, *command, env=None, **options):
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
        process = subprocess.Popen(
            [str(word) for word in command],
            env={**self.environment, **(env or {})},
            cwd=self.home,
            start_new_session=True,
            **self._user,
            **options,
        )
        self._processes.append(process)
        return process

    def run(self, *command, env=None, check=True, seconds=4 * PATIENCE, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options}
        process = self.start(*command, env=env, **options)
        out, err = process.communicate(timeout=seconds)
        if check and process.returncode != 0:
            raise AssertionError(f"{command} exited with {process.returncode}: {out} {err}")
        return subprocess.CompletedProcess(command, process.returncode, out, err)

    def _owns(self, process_folder):
        # One host changes the folder, and another strips the environment.
        in_home = (process_folder / "cwd").readlink() == self.home
        return in_home or bytes(self.home) in (process_folder / "environ").read_bytes()

    def savers(self):
        return self.processes_named("hanoi")

    def processes_named(self, name):
        """The ids of those that live and belong to this session."""
        found = []
        for folder in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if (folder / "exe").readlink().name == name and self._owns(folder):
                    found.append(int(folder.name))
        return found

    def preloading(self, shim, *options):
        """Builds one of the shims, and returns the environment that loads it."""
        source, library = (
            Path(__file__).with_name("shims") / f"{shim}.cpp",
            self.home / f"{shim}.so",
        )
        subprocess.run(["g++", "-shared", "-fPIC", source, *options, "-o", library], check=True)
        return {"LD_PRELOAD": str(library)}

    def hanoi(self, *arguments, **options):
        return self.run(PROGRAM, *arguments, **options)

    def start_hanoi(self, *arguments, **options):
        return self.start(PROGRAM, *arguments, stderr=subprocess.PIPE, text=True, **options)


class WallClock:
    """For a program that is started with `environment`. A test that sets the time itself does not
    depend on how soon the program starts. Times are Unix times."""

    def __init__(self, session, held_at):
        self._file = session.home / "clock"
        self.environment = {
            "LD_PRELOAD": FAKETIME,
            "FAKETIME_TIMESTAMP_FILE": str(self._file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
        }
        self.hold_at(held_at)

    def hold_at(self, instant: float) -> None:
        self._write(datetime.fromtimestamp(instant, timezone.utc).strftime("%Y-%m-%d %H:%M:%S.%f"))

    def run_from(self, instant: float) -> None:
        self._write(f"{instant - time.time():+f}")

    def _write(self, setting: str) -> None:
        self._file.with_suffix(".new").write_text(setting + "\n")
        self._file.with_suffix(".new").replace(self._file)


class Desktop(Session):
    """An X server with a window manager."""

    def __init__(self, size="800x600", depth=24, window_manager=True, server=None, **options):
        super().__init__(**options)
        command = server or ["Xvfb", "-screen", "0", f"{size}x{depth}"]
        self.server = self.start(
            *command, "-displayfd", "1", "-nolisten", "tcp", "-noreset", stdout=subprocess.PIPE
        )
        self.display = self.environment["DISPLAY"] = f":{int(read_line(self.server.stdout))}"
        if window_manager:
            ready = self.home / "openbox-ready"
            self.start("openbox", "--startup", f"touch {ready}")
            wait_for(ready.exists, "openbox")

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments).stdout.strip()

    def windows(self, name="^Hanoi Monks$"):
        found = self.run("xdotool", "search", "--onlyvisible", "--name", name, check=False)
        return found.stdout.split()

    def wait_for_focus(self):
        """Keys are lost until the window manager has given the program's window the focus."""

        def focused():
            return self.run("xdotool", "getwindowfocus", check=False).stdout.strip()

        wait_for(lambda: focused() in self.windows(), "the focus")

    def geometry(self, window):
        """Left, top, right and bottom, on the screen."""
        lines = self.run("xwininfo", "-id", window).stdout.splitlines()
        facts = dict(line.strip().split(":", 1) for line in lines if ":" in line)
        left, top = (int(facts[f"Absolute upper-left {axis}"]) for axis in "XY")
        return left, top, left + int(facts["Width"]), top + int(facts["Height"])

    def set_refresh_rate(self, output, hertz):
        """Gives an output of the dummy driver a mode of 1280x720."""
        timings = (hertz * 1.2, 1280, 1300, 1400, 1600, 720, 725, 730, 750)
        self.run("xrandr", "--newmode", f"at{hertz}", *timings)
        self.run("xrandr", "--addmode", output, f"at{hertz}")
        self.run("xrandr", "--output", output, "--mode", f"at{hertz}")

    def picture(self, box=None, screen=0):
        return ImageGrab.grab(box, xdisplay=f"{self.display}.{screen}")


def wait_for_motion(picture):
    """Waits until `picture()` shows disks, and then until they have moved."""
    wait_for(lambda: colourful(picture()), "the towers")
    first = picture()
    wait_for(lambda: colourful(later := picture()) and differ(first, later), "a disk to move")


def wait_for_sleep(pid, seconds=10):
    """Waits for a second in which a living process wakes a handful of times, and hardly works."""

    def counts():
        status = Path(f"/proc/{pid}/status").read_text()
        if "\nState:\tZ" in status:
            raise AssertionError("the program has ended")
        wake_ups = int(status.split("\nvoluntary_ctxt_switches:")[1].split()[0])
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return wake_ups, sum(int(each.read_text().split()[0]) for each in threads) / 1e9

    def quiet():
        before = counts()
        time.sleep(1)
        wake_ups, work = (later - earlier for earlier, later in zip(before, counts()))
        return wake_ups <= 5 and work < 0.1

    wait_for(quiet, "the program to sleep", seconds)


def is_whole_picture(picture):
    """Whether three posts stand where they do when a scene is laid out for just this area."""
    width, height = picture.size
    aside = max(4, width // 50)

    def is_post(x):
        """A thin line that is greyer than the sky or wall on both sides, over 6% of the height."""

        def stands_out(y):
            left, here, right = (min(picture.getpixel((x + dx, y))) for dx in (-aside, 0, aside))
            # Ropes are as bright as posts, but yellow.
            return here > max(60, left, right) + 10 and here > 0.65 * max(picture.getpixel((x, y)))

        rows = bytes(stands_out(height * row // 100) for row in range(30, 70))
        return bytes([True] * 6) in rows

    posts = [x / width for x in range(aside, width - aside) if is_post(x)]
    return colourful(picture) and any(
        abs(middle - 0.5) < 0.02 and left < 0.35 and abs(left + right - 2 * middle) < 0.01
        for left, middle, right in itertools.combinations(posts, 3)
    )


def keep(picture, name):
    """Saves a picture to look at, if HANOI_PICTURES names a folder."""
    if folder := os.environ.get("HANOI_PICTURES"):
        Path(folder).mkdir(parents=True, exist_ok=True)
        picture.save(Path(folder) / f"{name}.png")


class SessionTest(unittest.TestCase):
    def enter(self, session):
        self.addCleanup(session.__exit__)
        return session

    def assert_leaves_cleanly(self, process):
        self.assertEqual((process.wait(PATIENCE), process.stderr.read()), (0, ""))

    def assert_stays(self, process):
        time.sleep(0.7)
        self.assertIsNone(process.poll())
