"""The packaged program inside the real screensaver hosts."""

import contextlib
import subprocess
from pathlib import Path

import package
from desktop import Desktop, SessionTest, colourful, is_whole_picture, keep
from desktop import read_line, wait_for, wait_for_motion

OTHER_SETTINGS = "mode: one\nfade: False\nunfade: False\nlock: False\nsplash: False\n"


class Hosts(SessionTest):
    def setUp(self):
        self.desktop = self.enter(Desktop("1280x720", plain_user=True))
        self.desktop.environment["XDG_RUNTIME_DIR"] = str(self.desktop.home)

    def assert_shows_then_leaves(self, name, deactivate):
        wait_for_motion(self.desktop.picture)
        keep(self.desktop.picture(), name)
        self.assertTrue(self.desktop.savers())
        deactivate()
        wait_for(lambda: not self.desktop.savers(), "the saver to end")

    def xscreensaver_command(self, *words):
        return self.desktop.run("xscreensaver-command", *words, check=False).returncode == 0

    def start_xscreensaver(self):
        settings = self.desktop.home / ".xscreensaver"
        settings.write_text(OTHER_SETTINGS)
        self.desktop.run(package.program(), "--add-to-xscreensaver")
        # Adding keeps the saver that was chosen, so ours is chosen afterwards.
        settings.write_text(f"selected: 0\n{settings.read_text()}")
        self.desktop.start("xscreensaver", "--no-splash")
        wait_for(lambda: self.xscreensaver_command("--version"), "xscreensaver")

    def test_xscreensaver(self):
        self.start_xscreensaver()
        self.xscreensaver_command("--activate")
        self.assert_shows_then_leaves(
            "xscreensaver", lambda: self.xscreensaver_command("--deactivate")
        )

    def test_xscreensaver_keeps_a_saver_that_was_chosen_from_the_systems_list(self):
        (self.desktop.home / ".xscreensaver").write_text(f"{OTHER_SETTINGS}selected: 16\n")

        def assert_runs_the_chosen_one():
            host = self.desktop.start("xscreensaver", "--no-splash")
            wait_for(lambda: self.xscreensaver_command("--activate"), "xscreensaver")
            wait_for(lambda: self.desktop.processes_named("slidescreen"), "the 17th saver", 10)
            self.xscreensaver_command("--exit")
            host.wait()
            wait_for(lambda: not self.desktop.processes_named("slidescreen"), "it to end")

        assert_runs_the_chosen_one()
        self.desktop.run(package.program(), "--add-to-xscreensaver")
        assert_runs_the_chosen_one()

    def test_xscreensaver_on_two_monitors(self):
        self.desktop.run("xrandr", "--setmonitor", "left", "800/200x720/180+0+0", "screen")
        self.desktop.run("xrandr", "--setmonitor", "right", "480/120x400/100+800+0", "none")
        self.start_xscreensaver()
        self.xscreensaver_command("--activate")
        for box in ((0, 0, 800, 720), (800, 0, 1280, 400)):
            wait_for(lambda: is_whole_picture(self.desktop.picture(box)), "a picture on each")
        self.assertEqual(len(self.desktop.savers()), 2)

    def test_the_preview_in_xscreensavers_settings(self):
        desktop = self.desktop
        self.start_xscreensaver()
        settings = desktop.start("xscreensaver-settings", env={"NO_AT_BRIDGE": "1"})
        (saver,) = wait_for(desktop.savers, "the preview")
        # For a moment a program that starts has no command line.
        words = wait_for(Path(f"/proc/{saver}/cmdline").read_text, "its arguments")
        preview = words.split("\0")[-2]

        def picture():
            return desktop.picture(desktop.geometry(preview))

        wait_for_motion(picture)
        small = picture().size
        (dialog,) = desktop.windows("^XScreenSaver: Hanoi Monks Settings")
        desktop.xdotool("windowmove", dialog, 0, 0, "windowsize", dialog, 1200, 690)
        wait_for(
            lambda: picture().size != small and is_whole_picture(picture()), "a larger preview"
        )
        self.assert_shows_then_leaves("xscreensaver-settings", settings.terminate)

    def test_xsecurelock(self):
        saver = package.prefix() / "libexec/xscreensaver/hanoi"
        lock = self.desktop.start("xsecurelock", env={"XSECURELOCK_SAVER": str(saver)})
        self.assert_shows_then_leaves("xsecurelock", lock.terminate)

    def test_mate_screensaver(self):
        desktop = self.desktop
        bus = desktop.start("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE)
        desktop.environment |= {
            "DBUS_SESSION_BUS_ADDRESS": read_line(bus.stdout).strip(),
            "XDG_CURRENT_DESKTOP": "MATE",
            "XDG_DATA_DIRS": f"{package.prefix()}/share:/usr/share",
            "NO_AT_BRIDGE": "1",
        }
        settings = {"mode": "single", "themes": "['screensavers-hanoi']", "lock-enabled": "false"}
        for key, value in settings.items():
            desktop.run("gsettings", "set", "org.mate.screensaver", key, value)
        # MATE looks only in the system's folder, so there it sees ours instead.
        savers = desktop.home / "savers"
        savers.mkdir()
        (savers / "hanoi").symlink_to(package.prefix() / "libexec/xscreensaver/hanoi")
        view = ("bwrap", "--dev-bind", "/", "/", "--bind", savers, "/usr/libexec/xscreensaver")
        desktop.start(*view, "mate-screensaver", "--no-daemon")

        def command(word):
            return desktop.run("mate-screensaver-command", word, check=False).stdout

        wait_for(lambda: "inactive" in command("--query"), "mate-screensaver")
        self.assertFalse(colourful(desktop.picture()))

        # It answers before it has read its themes, and until then only blanks the screen.
        def starts_the_saver():
            command("--deactivate")
            command("--activate")
            with contextlib.suppress(AssertionError):
                return wait_for(desktop.savers, "the saver", 3)

        wait_for(starts_the_saver, "mate-screensaver to know its themes")
        self.assert_shows_then_leaves("mate", lambda: command("--deactivate"))
