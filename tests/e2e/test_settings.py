"""From the settings window to a saver that starts by itself, in a real X server."""

import os
import shutil
import signal

import package
from desktop import Desktop, Session, SessionTest, colourful, is_whole_picture, keep
from desktop import wait_for, wait_for_motion

SWITCH, SOONER, THEME, TRY = (200, 570), (570, 570), (1200, 175), (200, 668)


class Settings(SessionTest):
    def setUp(self):
        self.desktop = self.enter(Desktop("1280x720"))
        self.addCleanup(lambda: [os.kill(pid, signal.SIGKILL) for pid in self.desktop.savers()])
        self.config = self.desktop.home / ".config/hanoi/hanoi.conf"
        self.entry = self.desktop.home / ".config/autostart/hanoi-idle.desktop"

    def open(self):
        window = self.desktop.start(package.program(), "settings", "--fullscreen")
        wait_for_motion(self.desktop.picture)
        self.desktop.wait_for_focus()
        return window

    def click(self, place):
        self.desktop.xdotool("mousemove", *place, "click", 1)

    def test_one_switch_makes_it_the_screensaver(self):
        self.config.parent.mkdir(parents=True)
        self.config.write_text("# mine\n[idle]\nafter = 4s ; soon\n")
        window = self.open()
        self.click(THEME)
        wait_for(lambda: "theme = chalk" in self.config.read_text(), "the theme")
        self.click(SWITCH)
        wait_for(self.entry.exists, "the autostart entry")
        keep(self.desktop.picture(), "settings")
        window.terminate()
        window.wait()
        wait_for(lambda: is_whole_picture(self.desktop.picture()), "the saver")
        self.assertEqual(
            self.config.read_text(), "theme = chalk\n# mine\n[idle]\nafter = 4s ; soon\n"
        )
        self.desktop.run("desktop-file-validate", self.entry)

        self.desktop.run(package.program(), "idle", "--autostart", "no")
        self.assertFalse(self.entry.exists())
        wait_for(
            lambda: not self.desktop.savers() and not colourful(self.desktop.picture()), "the end"
        )

    def test_the_switch_picks_a_time_before_the_screen_blanks(self):
        self.desktop.run("xset", "s", 300)
        self.open()
        self.click(SWITCH)
        wait_for(self.entry.exists, "the autostart entry")
        self.assertEqual(self.config.read_text(), "[idle]\nafter = 2min\n")
        self.click(SOONER)
        wait_for(lambda: self.config.read_text() == "[idle]\nafter = 1min\n", "a shorter time")

    def test_try_it_now_and_the_compositor_is_left_on(self):
        self.open()
        (window,) = self.desktop.windows()
        self.assertNotIn("BYPASS_COMPOSITOR", self.desktop.run("xprop", "-id", window).stdout)
        self.click(TRY)
        wait_for(lambda: is_whole_picture(self.desktop.picture()), "the saver")


class Autostart(SessionTest):
    def test_the_entry_starts_the_program_from_any_folder(self):
        session = self.enter(Session())
        prefix = session.home / 'odd "place" $HOME'
        shutil.copytree(package.prefix(), prefix)
        result = session.run(
            prefix / "bin/hanoi", "idle", "--autostart", "yes", "--after", "1h 5min"
        )
        self.assertIn("next login", result.stderr)
        (prefix / "bin/hanoi").write_text('#!/bin/sh\nprintf "%s|" "$@" > "$HOME/started"')
        session.run("gio", "launch", session.home / ".config/autostart/hanoi-idle.desktop")
        started = session.home / "started"
        wait_for(
            lambda: started.exists() and started.read_text() == "idle|--after|1h 5min|", "the start"
        )
