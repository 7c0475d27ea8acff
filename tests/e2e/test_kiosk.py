"""The packaged kiosk in X servers and under cage, with a notify socket of our own."""

import contextlib
import json
import os
import re
import shlex
import signal
import socket
import sqlite3
import subprocess
import time
from datetime import datetime

import package
from compositors import UpsideDownCage
from desktop import (
    PATIENCE,
    Desktop,
    Session,
    SessionTest,
    WallClock,
    colourful,
    differ,
    is_whole_picture,
    keep,
)
from desktop import read_line, wait_for, wait_for_motion, wait_for_sleep
from PIL import Image

NOON = "2027-01-04T12:00:01Z"
UNIT = "lib/systemd/system/hanoi-kiosk.service"


def is_black(picture):
    return picture.getbbox() is None


def is_paper(picture):
    return min(picture.getpixel((2, 2))) > 200


def unit_setting(key):
    lines = (package.prefix() / UNIT).read_text().splitlines()
    return [
        word
        for line in lines
        if line.startswith(f"{key}=")
        for word in shlex.split(line.split("=", 1)[1])
    ]


class KioskTest(SessionTest):
    def listen(self, session):
        """Returns what systemd would put in the environment, its watchdog being another's."""
        self.notices = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.addCleanup(self.notices.close)
        path = session.home / "notify"
        self.notices.bind(str(path))
        path.chmod(0o666)
        self.notices.settimeout(PATIENCE)
        return {"NOTIFY_SOCKET": str(path), "WATCHDOG_USEC": "2000000", "WATCHDOG_PID": "1"}

    def assert_feeds_the_watchdog(self):
        heard = [self.notices.recv(100) for _ in range(3)]
        self.assertEqual(heard, [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"])
        self.notices.close()  # Unread, it would fill up and block the sender.


class InX(KioskTest):
    def start(self, configuration, at=NOON, desktop=None, **options):
        self.desktop = desktop or self.enter(Desktop("1280x720"))
        self.file = self.desktop.home / "kiosk.conf"
        self.file.write_text(configuration)
        command = (package.program(), "kiosk", "--config", self.file, "--at", at)
        return self.desktop.start(*command, stderr=subprocess.PIPE, text=True, **options)

    def test_a_visitor_wins_and_no_key_ends_it(self):
        process = self.start("idle = 3s")
        desktop = self.desktop
        wait_for_motion(desktop.picture)
        (window,) = desktop.windows()
        desktop.wait_for_focus()
        desktop.xdotool("key", "alt+F4", "q", "Escape", "f", "ctrl+c", "super+d", "super+F2")
        desktop.xdotool("key", "Tab", "Tab", "Tab", "Return")
        desktop.xdotool("key", *"13123213212313", *"edl", "Return", "Delete", "BackSpace")

        def names():
            scores = json.loads(desktop.run(package.program(), "scores", "--json").stdout)
            return [score["name"] for score in scores]

        wait_for(lambda: names() == ["EDL"], "the score")
        keep(desktop.picture(), "kiosk-board")
        desktop.run("xdotool", "windowminimize", window)
        wait_for(lambda: colourful(desktop.picture((0, 300, 1280, 560))), "the show")
        self.assertEqual(desktop.geometry(window), (0, 0, 1280, 720))
        process.terminate()
        self.assert_leaves_cleanly(process)

    def test_a_folder_of_notices_may_come_late(self):
        process = self.start("notices = late\nplaylist = notices\ninvitation = no")
        self.assertIn("the folder of notices cannot be read", read_line(process.stderr))
        (self.desktop.home / "late").mkdir()
        (self.desktop.home / "late/seminar.txt").write_text("Seminar")
        still = ("--at", NOON, "--size", "1280x720", "--screenshot", "shot.png")
        self.desktop.run(package.program(), "kiosk", "--config", self.file, *still)

        def bright_area(picture):
            return picture.convert("L").point(lambda level: 255 * (level > 100)).getbbox()

        with Image.open(self.desktop.home / "shot.png") as shot:
            words = bright_area(shot)

        def shows_only_the_notice():
            box = bright_area(self.desktop.picture())
            return box and all(abs(seen - meant) < 4 for seen, meant in zip(box, words))

        wait_for(shows_only_the_notice, "the notice, with no note of a fault")

    def test_a_locked_scoreboard_stops_neither_the_keys_nor_the_watchdog(self):
        desktop = self.enter(Desktop("1280x720"))
        process = self.start("scores-file = scores.db", NOON, desktop, env=self.listen(desktop))
        wait_for_motion(desktop.picture)
        desktop.wait_for_focus()
        with contextlib.closing(sqlite3.connect(desktop.home / "scores.db")) as other:
            other.execute("BEGIN EXCLUSIVE")
            desktop.xdotool("key", "x", "Tab", "Tab", "Tab", "Return", *"13123213212313", *"edl")
            desktop.xdotool("key", "Return", *"tmtmtm")
            self.assertIn("keeps the scoreboard locked", read_line(process.stderr))
            self.notices.setblocking(False)
            with contextlib.suppress(BlockingIOError):
                while self.notices.recv(100):
                    pass
            self.notices.settimeout(PATIENCE)
            self.assertEqual(self.notices.recv(100), b"WATCHDOG=1")
            keep(desktop.picture(), "kiosk-locked")
            desktop.xdotool("key", "p", "Escape")
            wait_for(lambda: colourful(desktop.picture((0, 150, 1280, 450))), "the home screen")

        def names():
            listed = desktop.run(package.program(), "scores", "--json", "--config", self.file)
            return [score["name"] for score in json.loads(listed.stdout)]

        wait_for(lambda: names() == ["EDL"], "the score")
        process.terminate()
        self.assert_leaves_cleanly(process)

    def test_a_reload_takes_a_good_file_and_logs_a_bad_one(self):
        process = self.start("title = Ours\ntheme = chalkk\nplaylist = monks ; solve")
        self.assertRegex(read_line(process.stderr), "left out: .*:2: theme")
        self.assertRegex(read_line(process.stderr), "warning: .*:3: playlist")
        wait_for_motion(self.desktop.picture)
        keep(self.desktop.picture(), "kiosk-defaults")
        self.file.write_text("theme = paper\nrotate = 90")
        process.send_signal(signal.SIGHUP)
        wait_for(lambda: is_paper(self.desktop.picture()), "the new theme")
        for wrong, cause in (("hours = soon", ":1: hours takes"), ("language = xx", "or vi")):
            self.file.write_text(wrong)
            process.send_signal(signal.SIGHUP)
            self.assertRegex(read_line(process.stderr), f"keeping the old.*{cause}")
        wait_for_motion(self.desktop.picture)
        self.assertTrue(is_paper(self.desktop.picture()))
        process.terminate()
        self.assert_leaves_cleanly(process)

    def test_at_night_it_runs_the_command_and_sleeps_but_feeds_the_watchdog(self):
        desktop = self.enter(Desktop())
        configuration = "hours = 12:00-11:59\nsleep-command = touch slept\nwake-command = exit 3"
        process = self.start(
            configuration, "2027-01-04T11:59:51Z", desktop, env=self.listen(desktop)
        )

        self.assert_feeds_the_watchdog()
        wait_for_sleep(process.pid)
        self.assertTrue((desktop.home / "slept").exists())
        wait_for_motion(desktop.picture)
        self.assertEqual(read_line(process.stderr), "hanoi: 'exit 3' failed\n")

    def test_stopping_it_at_night_wakes_the_monitor(self):
        commands = "sleep-command = touch slept\nwake-command = sleep 0.2 && touch woke"
        process = self.start(f"hours = 13:00-14:00\n{commands}")
        wait_for((self.desktop.home / "slept").exists, "the night")
        process.terminate()
        self.assert_leaves_cleanly(process)
        self.assertTrue((self.desktop.home / "woke").exists())

    def test_no_setting_ends_it_and_a_touch_wakes_it_at_night(self):
        self.start("hours = 13:00-14:00\nmonitor = 2\nduration = 1ms\nscreenshot = /no/where")
        wait_for(self.desktop.windows, "the window")
        wait_for(lambda: is_black(self.desktop.picture()), "the night")
        self.desktop.xdotool("mousemove", 640, 360, "click", 1)
        wait_for(lambda: colourful(self.desktop.picture()), "the home screen")


class AsAService(KioskTest):
    def test_the_units_commands_under_cage(self):
        session = self.enter(UpsideDownCage())
        home, picture = session.home, session.picture
        session.run("mkdir", "-p", ".config/hanoi")
        own = dict(word.split("=") for word in unit_setting("Environment") if "XDG" not in word)
        command = [
            package.program() if word == "/usr/bin/hanoi" else word
            for word in unit_setting("ExecStart")
        ]
        session.launch(("--at", NOON), own | self.listen(session), command)
        cage = session.server
        self.assert_feeds_the_watchdog()
        wait_for_motion(picture)
        keep(picture(), "cage")
        example = (package.prefix() / "share/hanoi/kiosk/hanoi.conf").read_text()
        for line in ("span", "headline", "finale", "theme = chalk"):
            example = example.replace(f"# {line}", line)
        (home / ".config/hanoi/hanoi.conf").write_text(example.replace("= chalk", "= paper"))
        # Only among cage's children, so that no other hanoi of this user is touched.
        session.run(*unit_setting("ExecReload"), "--parent", cage.pid)
        wait_for(lambda: is_paper(picture()), "the example")
        keep(picture(), "cage-example")
        (kiosk,) = session.savers()
        os.kill(kiosk, signal.SIGTERM)
        cage.wait(PATIENCE)
        self.assertEqual(session.savers(), [])

    def launch(self, *arguments, outputs=1):
        session = self.enter(UpsideDownCage(WLR_HEADLESS_OUTPUTS=str(outputs)))
        session.launch(("kiosk", *arguments), {})
        return session

    def test_each_of_two_monitors_gets_a_whole_picture_unless_one_is_chosen(self):
        for chosen, expected in (((), [True, True]), (("--monitor", 1), [False, True])):
            session = self.launch("--at", NOON, "--playlist", "monks", *chosen, outputs=2)
            wait_for(
                lambda: sorted(is_whole_picture(session.picture(n)) for n in (1, 2)) == expected,
                f"pictures on {expected}",
            )

    def test_with_no_monitor_the_night_passes_and_the_morning_comes(self):
        commands = ("--sleep-command", "printf s >> record", "--wake-command", "printf w >> record")
        session = self.enter(UpsideDownCage(WLR_HEADLESS_OUTPUTS="0"))
        noon = datetime.fromisoformat(NOON).timestamp()
        clock = WallClock(session, noon - 60)
        session.launch(("kiosk", "--hours", "12:00-18:00", *commands), clock.environment)
        record = session.home / "record"
        wait_for(lambda: record.exists() and record.read_text() == "s", "the night")
        clock.hold_at(noon)
        wait_for(lambda: record.read_text() == "sw", "the morning")
        self.assertIsNone(session.server.poll())

    def test_a_compositor_that_goes_at_night_wakes_no_monitor(self):
        commands = ("--sleep-command", "touch slept", "--wake-command", "touch woke")
        session = self.launch("--hours", "13:00-14:00", "--at", NOON, *commands)
        wait_for((session.home / "slept").exists, "the night")
        time.sleep(2)
        session.server.kill()
        wait_for(lambda: not session.savers(), "the kiosk to end")
        self.assertFalse((session.home / "woke").exists())

    def test_a_command_in_the_background_does_not_keep_cage_alive(self):
        session = self.launch("--at", NOON, "--wake-command", "sleep 20 & touch woke")
        wait_for((session.home / "woke").exists, "the command")
        os.kill(session.savers()[0], signal.SIGKILL)
        session.server.wait(10)

    def test_systemd_accepts_the_unit(self):
        session = self.enter(Session())
        unit = session.home / "hanoi-kiosk.service"
        text = (package.prefix() / UNIT).read_text()
        unit.write_text(re.sub("/usr(?=/(bin|libexec)/hanoi)", str(package.prefix()), text))
        verdict = session.run("systemd-analyze", "verify", "--man=no", unit)
        self.assertNotIn("hanoi", verdict.stdout + verdict.stderr)

    def test_cage_is_given_the_graphics_device_that_has_a_screen(self):
        session = self.enter(Session())
        helper, file = unit_setting("ExecStartPre")
        self.assertEqual(unit_setting("EnvironmentFile"), [f"-{file}"])

        def choice(statuses, **environment):
            for name, text in statuses.items():
                (session.home / name).parent.mkdir(parents=True, exist_ok=True)
                (session.home / name).write_text(f"{text}\n")
            program = package.prefix() / helper.removeprefix("-/usr/")
            session.run(program, "chosen", session.home, env=environment)
            return session.run("cat", "chosen", check=False).stdout.strip()

        first, second = "card0-HDMI-A-1/status", "card1-DSI-1/status"
        self.assertEqual(choice({first: "disconnected"}), "")
        self.assertEqual(choice({second: "connected"}, WLR_DRM_DEVICES="/dev/dri/card0"), "")
        self.assertEqual(choice({}), "WLR_DRM_DEVICES=/dev/dri/card1")
        self.assertEqual(choice({second: "disconnected"}), "WLR_DRM_DEVICES=/dev/dri/card1")
        self.assertRegex(choice({first: "connected", second: "connected"}), "card0$")
        self.assertRegex(choice({"card1/device/boot_vga": 1}), "card1$")

    def test_the_administrator_finds_the_kiosks_scoreboard(self):
        session = self.enter(Session(plain_user=True))
        self.assertIn("XDG_DATA_HOME=/var/lib", unit_setting("Environment"))
        session.run("mkdir", "-p", "lib/hanoi")
        (session.home / "lib/hanoi/scores.db").write_text("no scoreboard at all" * 100)
        var = ("bwrap", "--dev-bind", "/", "/", "--bind", session.home / "lib", "/var/lib")
        found = session.run(*var, package.program(), "scores", "--remove", 1, check=False)
        self.assertIn("(/var/lib/hanoi/scores.db)", found.stderr)


class Languages(SessionTest):
    def setUp(self):
        self.session = self.enter(Session(plain_user=True))

    def status(self, *arguments, wrapper=(), **environment):
        command = (*wrapper, package.program(), "status", "--at", NOON, *arguments)
        return self.session.run(*command, env=environment).stdout

    def test_the_locale_need_not_be_generated(self):
        self.assertIn("19. Januar 2038", self.status(LANG="de_CH.UTF-8"))
        self.assertIn("19 janvier 2038", self.status(LANG="de_DE", LANGUAGE="ja:fr"))
        self.assertIn("19 January 2038", self.status(LANG="de_DE", LC_ALL="C"))
        self.assertIn("19 January 2038", self.status(LANG="ja_JP.UTF-8"))
        self.assertIn("enero", self.status("--language", "ES", LANG="de_DE"))
        for language in ("en", "vi"):
            shot = ("--language", language, "--at", NOON, "--screenshot", f"{language}.png")
            self.session.run(package.program(), *shot)
        with Image.open(self.session.home / "en.png") as english:
            with Image.open(self.session.home / "vi.png") as vietnamese:
                self.assertTrue(differ(english, vietnamese))

    def test_a_new_one_needs_no_rebuild(self):
        german = (package.prefix() / "share/hanoi/languages/de.po").read_text()
        (self.session.home / "nl.po").write_text(german.replace('"Januar"', '"januari"'))
        self.session.run("mkdir", "-p", "etc/hanoi/languages")
        self.session.run("msgfmt", "nl.po", "-o", "etc/hanoi/languages/nl.mo")
        etc = ("bwrap", "--dev-bind", "/", "/", "--bind", self.session.home / "etc", "/etc")
        self.assertIn("januari", self.status("--language", "nl", wrapper=etc))
