"""What `hanoi idle`, from the package, must do on each desktop."""

import os
import signal
import time
from pathlib import Path

from desktop import PATIENCE, is_whole_picture, keep, read_line, wait_for, wait_for_sleep

AFTER = 3


class OnEveryDesktop:
    def setUp(self):
        self.desktop = self.enter(self.kind())
        self.desktop.log_in()

    def start_idle(self):
        self.desktop.touch()
        return self.desktop.start_hanoi("idle", "--after", AFTER)

    def savers(self):
        return self.desktop.running("--for-idle")

    def assert_shows(self):
        wait_for(self.savers, "the saver")
        wait_for(
            lambda: all(map(is_whole_picture, self.desktop.pictures())),
            "a picture on every monitor",
        )
        (saver,) = self.savers()
        return saver

    def assert_ends(self, saver):
        wait_for(lambda: saver not in self.savers(), "the saver to end", 15)

    def assert_stays_away(self):
        for _ in range(10 * 2 * AFTER):
            self.assertEqual(self.savers(), [])
            time.sleep(0.1)

    def test_it_comes_and_goes_and_ends_with_the_session(self):
        idle = self.start_idle()
        saver = self.assert_shows()
        keep(self.desktop.pictures()[0], f"idle-{self.kind.__name__}")
        time.sleep(6)
        self.assertEqual(self.savers(), [saver])
        self.desktop.touch()
        self.assert_ends(saver)

        os.kill(self.assert_shows(), signal.SIGSEGV)
        self.assertIn("the saver failed", read_line(idle.stderr))
        self.desktop.touch()
        self.assert_shows()

        second = self.desktop.start_hanoi("idle")
        self.assertEqual(second.wait(PATIENCE), 1)
        self.assertIn("already running", second.stderr.read())

        self.desktop.server.terminate()
        self.assertEqual(idle.wait(PATIENCE), 0)
        self.assertEqual(self.savers(), [])

    def test_it_stays_away_during_a_film(self):
        for inhibit in self.desktop.inhibitors:
            with self.subTest(inhibit.__name__):
                end_film = inhibit(self.desktop)
                idle = self.start_idle()
                self.assert_stays_away()
                end_film()
                self.assert_shows()
                idle.terminate()
                self.assert_leaves_cleanly(idle)

    def test_it_stays_away_from_a_lecture(self):
        lecture = self.desktop.start_hanoi("learn", "--fullscreen")
        time.sleep(8)  # PowerDevil takes five to notice
        self.start_idle()
        self.assert_stays_away()
        lecture.terminate()
        self.assert_shows()

    def assert_gives_way(self, event):
        self.start_idle()
        saver = self.assert_shows()
        event()
        self.assert_ends(saver)
        self.assert_stays_away()

    def test_it_leaves_at_the_lock(self):
        self.assert_gives_way(self.desktop.lock)

    def test_it_never_wakes_while_it_waits(self):
        # X tells every program when another keyboard is used.
        self.desktop.touch()
        idle = self.desktop.start_hanoi("idle", "--after", "4min")
        wait_for_sleep(idle.pid)

        def switches():
            return [
                line
                for task in Path(f"/proc/{idle.pid}/task").iterdir()
                for line in (task / "status").read_text().splitlines()
                if "ctxt_switches" in line
            ]

        before = switches()
        for _ in range(3):
            self.desktop.touch()
            time.sleep(1)
        self.assertEqual(switches(), before)


class WithMonitorsThatGoOff:
    """The virtual monitors of KWin and sway cannot."""

    def test_it_leaves_when_they_do(self):
        self.assert_gives_way(self.desktop.power_down)


class WarnsOfItsDefaults:
    def test_it_says_that_the_desktop_comes_first(self):
        idle = self.desktop.start_hanoi("idle")
        self.assertRegex(read_line(idle.stderr), f"after 5 minutes.*{self.place_of_the_setting}")
