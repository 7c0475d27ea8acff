"""Measures hanoi beside its two peers, and says which goals it meets. See docs/performance.md."""

import argparse
import contextlib
import shutil
import statistics
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL import Image
from probes import FRAME, cpu_seconds, frame_rate, lateness, peak_resident_mib, rates, wake_ups
from Xlib import X
from Xlib import display as xdisplay
from Xlib.ext import xtest

from compositors import Cage, Sway
from desktop import PROGRAM, Desktop, Session, stop, wait_for
from terminals import PseudoTerminal
from watcher import Watcher

GLHANOI = ["/usr/libexec/xscreensaver/glhanoi"]
GLHANOI += "--root --poles 3 --speed 1 --delay 15000 --count 31".split()
EMACS = ["emacs", "-Q", "-fs", "--eval", "(progn (sleep-for 1) (discard-input) (hanoi-unix))"]
NOON = "2027-01-04T12:00:00Z"
WARM_UP = 4


def ours(line):
    return [PROGRAM, *line.split()]


def kiosk_with_notices(desktop):
    (folder := desktop.home / "notices").mkdir(exist_ok=True)
    (folder / "seminar.txt").write_text("Seminar\nOn Thursday at four, in room 101")
    Image.effect_mandelbrot((4000, 3000), (-2, -1.2, 1, 1.2), 60).save(folder / "poster.jpg")
    return ours(f"kiosk --notices notices --at {NOON}")


def bare_sprite(desktop):
    source, program = Path(__file__).with_name("sprite.cpp"), desktop.home / "sprite"
    desktop.run(shutil.which("g++"), "-O2", "-I/usr/include/SDL2", source, "-lSDL2", "-o", program)
    return [program]


def drag_through_time(display, seconds):
    """To and fro along the slider of years, which takes four seconds each way."""
    with contextlib.closing(xdisplay.Display(display)) as connection:
        start = time.monotonic()
        for step in range(int(60 * seconds)):
            along = abs(step % 480 - 240) / 240
            xtest.fake_input(connection, X.MotionNotify, x=int(280 + 320 * along), y=1010)
            if step == 10:
                xtest.fake_input(connection, X.ButtonPress, 1)
            connection.flush()
            time.sleep(max(0, start + (step + 1) / 60 - time.monotonic()))
        xtest.fake_input(connection, X.ButtonRelease, 1)
        connection.sync()


@dataclass
class Cost:
    program: float  # percent of one core
    server: float
    resident: float  # MiB at the peak
    frames: float | None = None  # a second, where they can be counted

    @property
    def cpu(self):
        return self.program + self.server


class Bench:
    def __init__(self, seconds):
        self.seconds = seconds
        self.costs = {}
        self.missed = 0

    def goal(self, met, words):
        self.missed += not met
        print("met:   " if met else "MISSED:", words, flush=True)

    def note(self, name, cost):
        self.costs[name] = cost
        frames = "" if cost.frames is None else f"{cost.frames:.1f}"
        print(
            f"| {name} | {cost.cpu:.2f} | {cost.program:.2f} + {cost.server:.2f} "
            f"| {frames} | {cost.resident:.0f} |",
            flush=True,
        )
        return cost

    def measure(self, desktop, name, command, seconds=None, key=None, wait=time.sleep):
        process = desktop.start(*command)
        time.sleep(WARM_UP)
        if key:
            desktop.xdotool("key", key)
        pids = (process.pid, desktop.server.pid)
        shares = rates(cpu_seconds, pids, seconds or self.seconds, wait)
        # Watching makes work for the server, so it comes after the CPU is counted.
        with Watcher(desktop.display) as watcher:
            frames = frame_rate(watcher.frames(5))
        cost = Cost(*(100 * share for share in shares), peak_resident_mib(process.pid), frames)
        stop(process)
        return self.note(name, cost)

    def savers(self, desktop, suffix=""):
        return {
            "monks": self.measure(desktop, "monks" + suffix, ours(f"monks --at {NOON}")),
            "solve": self.measure(desktop, "solve" + suffix, ours("solve")),
            "learn": self.measure(
                desktop, "learn" + suffix, ours("learn --disks 8 --fullscreen"), key="space"
            ),
        }

    def peers(self, desktop):
        peers = [self.measure(desktop, "glhanoi", GLHANOI), self.measure(desktop, "Emacs", EMACS)]
        if not all(peer.frames for peer in peers):
            sys.exit("a peer did not move, so there is nothing to compare with")
        return peers

    def compare(self, name, cost, peers, part):
        ratio = min(peer.cpu for peer in peers) / cost.cpu
        self.goal(ratio >= part, f"{name} within 1/{part} of a peer: 1/{ratio:.0f}")
        self.goal(all(cost.resident < peer.resident for peer in peers), f"{name} in less memory")

    def monks(self, desktop):
        """For long enough to include a big disk's move and some small events."""
        monks = self.measure(
            desktop, "monks with events", ours(f"monks --at {NOON}"), 20 * self.seconds
        )
        solve = self.measure(desktop, "solve", ours("solve"))
        peers = self.peers(desktop)
        self.compare("monks", monks, peers, 40)
        self.compare("solve", solve, peers, 30)
        self.goal(monks.frames >= 59, "monks at 60 frames a second")

    def cpu(self, desktop):
        costs = self.savers(desktop)
        costs["bare monks"] = self.measure(
            desktop, "bare monks", ours(f"monks --scenery none --detail quiet --at {NOON}")
        )
        floor = self.measure(desktop, "a bare sprite", bare_sprite(desktop))
        costs["kiosk"] = self.measure(
            desktop, "kiosk with notices", kiosk_with_notices(desktop), 13 * self.seconds
        )
        peers = self.peers(desktop)
        for name, part in {"learn": 15, "bare monks": 40, "kiosk": 35}.items():
            self.compare(name, costs[name], peers, part)
        ratio = costs["bare monks"].cpu / floor.cpu
        self.goal(ratio <= 1.25, f"bare monks within 1.25 times a bare sprite: {ratio:.2f}")

    def journey(self, desktop):
        drag = partial(drag_through_time, desktop.display)
        command = ours(f"monks --stay --at {NOON}")
        self.measure(desktop, "dragging through time", command, wait=drag)
        process = desktop.start(*command)
        time.sleep(WARM_UP)
        hand = threading.Thread(target=drag, args=(21,))
        hand.start()
        time.sleep(1)
        self.on_time(desktop, "dragging through time", 20)
        hand.join()
        stop(process)

    def on_time(self, desktop, name, seconds):
        with Watcher(desktop.display) as watcher:
            starts = watcher.frames(seconds)
        share = 100 * sum(miss <= 4 for miss in lateness(starts)) / len(starts)
        self.goal(share >= 99, f"{name}: {share:.1f}% of {len(starts)} frames within 4 ms")

    def large(self, desktop):
        small = self.costs if "learn" in self.costs else self.savers(desktop)
        with Desktop("3840x2160") as large:
            for name, cost in self.savers(large, " at 4K").items():
                ratio = cost.cpu / small[name].cpu
                self.goal(
                    ratio <= 2 and cost.frames >= 59,
                    f"{name} at 4K within twice, at 60: {ratio:.2f}",
                )

    def scaling(self, desktop):
        for more, less in (
            ("--disks 64 --since now", "--disks 8 --since now"),
            (f"--at {NOON.replace('2027', '2037')}", f"--at {NOON}"),
        ):
            costs = [
                self.measure(desktop, f"monks {each}", ours(f"monks {each}"))
                for each in (more, less)
            ]
            ratio = costs[0].cpu / costs[1].cpu
            self.goal(ratio <= 1.5, f"{more} within 1.5 times of {less}: {ratio:.2f}")

    def rest(self, desktop):
        for line in ("learn", "play", "monks --window", f"kiosk --hours 01:00-02:00 --at {NOON}"):
            process = desktop.start(*ours(line))
            (window,) = wait_for(desktop.windows, "the window")
            if "--window" in line:
                desktop.xdotool("windowminimize", window)
            time.sleep(2)
            (rate,) = rates(wake_ups, [process.pid], 10)
            stop(process)
            self.goal(rate <= 2, f"{line} at rest wakes at most twice a second: {rate:.1f}")

    def start(self, desktop):
        def row(y):
            return root.get_image(0, y, 1920, 1, X.ZPixmap, 0xFFFFFF).data

        def until_picture(command):
            time.sleep(0.5)
            began = time.monotonic()
            process = desktop.start(*command)
            while not any(len(set(row(y))) > 8 for y in range(300, 900, 100)):
                time.sleep(0.002)
            took = time.monotonic() - began
            stop(process)
            root.clear_area()
            watcher.connection.sync()
            return 1000 * took

        with Watcher(desktop.display) as watcher:
            root = watcher.connection.screen().root
            # In turns, since the machine's speed drifts.
            pairs = [(until_picture(ours("monks")), until_picture(GLHANOI)) for _ in range(15)]
        own, peer = (statistics.median(each) for each in zip(*pairs))
        self.goal(own < peer, f"first frame ahead of glhanoi: {own:.0f} ms, {peer:.0f} ms")

    def pacing(self, desktop):
        short = "--playlist monks5,puzzle5,solve5,learn5,growth5,legend5,scores5"
        for line in (
            f"monks --at {NOON}",
            "monks --at 2038-01-19T03:13:50Z",
            f"kiosk {short} --at {NOON}",
        ):
            process = desktop.start(*ours(line))
            time.sleep(1)
            self.on_time(desktop, line, 30)
            stop(process)

    def latency(self, desktop):
        process = desktop.start(*ours("play --fullscreen --disks 4"))
        time.sleep(2)
        with Watcher(desktop.display) as watcher:
            delays = [watcher.press(key) for key in "121323123132121323213123121323"]
        stop(process)
        figures = f"median {statistics.median(delays):.1f} ms, worst {max(delays):.1f} ms"
        self.goal(max(delays) <= 2 * FRAME, f"a key shows within two frames: {figures}")

    def moves(self, _):
        def seconds(command):
            began = time.monotonic()
            count = subprocess.run(f"{command} | wc -c", shell=True, capture_output=True).stdout
            assert int(count) == size
            return time.monotonic() - began

        size = 402_784_249
        copy = f"dd if=/dev/zero bs=64K iflag=count_bytes count={size}"
        pairs = [(seconds(f"{PROGRAM} moves --disks 26"), seconds(copy)) for _ in range(9)]
        own, plain = (statistics.median(each) for each in zip(*pairs))
        self.goal(own <= 1.5 * plain, f"moves within 1.5 times dd: {own:.2f} s, {plain:.2f} s")

    def terminal(self, _):
        def measure(name, command):
            with Session() as session:
                tmux = ("tmux", "-u", "-S", "socket", "-f", "/dev/null", "new-session")
                with PseudoTerminal(session, *tmux, *command, size=(100, 46)) as terminal:
                    terminal.read_for(WARM_UP)
                    program = min(session.processes_named(Path(command[0]).resolve().name))
                    pids = (program, *session.processes_named("tmux"))
                    own, *others = rates(cpu_seconds, pids, self.seconds, terminal.read_for)
                    cost = Cost(100 * own, 100 * sum(others), peak_resident_mib(program))
                session.run(*tmux[:-1], "kill-server", check=False)
            return self.note(name, cost)

        own = measure("monks in tmux", ours(f"monks --terminal --at {NOON}"))
        peer = measure("Emacs in tmux", ["/usr/bin/emacs", "-nw", "-Q", *EMACS[3:]])
        ratio = peer.program / own.program
        self.goal(ratio >= 100, f"in a terminal within 1/100 of Emacs: 1/{ratio:.0f}")
        with Session() as session:
            command = ours(f"monks --terminal --duration {self.seconds}")
            with PseudoTerminal(session, *command) as terminal:
                rate = len(terminal.read_for(self.seconds)) / self.seconds / 1000
        self.goal(rate < 5, f"under 5 kB a second at 80x24: {rate:.1f}")

    def wayland(self, _):
        config = "output HEADLESS-1 resolution 1920x1080\n"
        with Sway(config, WLR_HEADLESS_OUTPUTS="1") as sway:
            saver = sway.start_hanoi("monks", "--at", NOON).pid
            time.sleep(WARM_UP)
            shares = rates(cpu_seconds, (saver, sway.server.pid), self.seconds)
            self.note(
                "sway, the saver",
                Cost(*(100 * each for each in shares), peak_resident_mib(saver)),
            )
        with Sway(config, WLR_HEADLESS_OUTPUTS="1") as sway:
            idle = sway.start_hanoi("idle", "--after", "1h").pid
            time.sleep(WARM_UP)
            (woken,) = rates(wake_ups, [idle], self.seconds)
            resident = peak_resident_mib(idle)
            self.goal(not woken, f"idle waits in {resident:.0f} MiB: {woken:.1f} wake-ups a second")
        for driver in ("wayland", "x11"):
            self.measure_in(
                f"sway, {driver}", driver, partial(Sway, config, WLR_HEADLESS_OUTPUTS="1")
            )
            self.measure_in(f"cage, {driver}", driver, Cage)

    def measure_in(self, name, driver, compositor):
        def kiosk_in(session):
            session.launch(("kiosk", "--at", NOON), {"SDL_VIDEODRIVER": driver})
            time.sleep(WARM_UP)
            return session.savers()[0]

        with compositor() as session:
            program = kiosk_in(session)
            own, *others = rates(cpu_seconds, [program, *session.servers()], self.seconds)
            resident = peak_resident_mib(program)
        # Logging is work too, so a second run counts the buffers that the compositor is given.
        with compositor(WAYLAND_DEBUG="server") as session:
            (frames,) = rates(lambda _: session.log().count(".attach("), [kiosk_in(session)], 5)
        self.note(name, Cost(100 * own, 100 * sum(others), resident, frames))


SECTIONS = (
    "monks cpu large scaling rest start pacing journey latency moves terminal wayland".split()
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS)
    parser.add_argument(
        "--seconds", type=float, default=30, help="for each; the monks get 20 times, the kiosk 13"
    )
    options = parser.parse_args()
    bench = Bench(options.seconds)
    print("| program | CPU % | program + server | frames a second | peak RSS MiB |")
    with Desktop("1920x1080") as desktop:
        for section in options.only:
            getattr(bench, section)(desktop)
    return 1 if bench.missed else 0


if __name__ == "__main__":
    sys.exit(main())
