"""Display servers that are late, or do not answer at all."""

import signal
import time

from compositors import Sway
from desktop import FAKETIME, PATIENCE, Desktop, Session, SessionTest, colourful
from desktop import wait_for, wait_for_motion


class Late(SessionTest):
    def test_every_monitor_keeps_moving_and_a_key_ends_the_saver(self):
        (late,) = self.enter(Session()).preloading("late_clock").values()
        for monitors in (2, 3):
            server = ["env", f"LD_PRELOAD={late}", "Xvfb", "-screen", "0", f"{640 * monitors}x480x24"]
            with self.subTest(monitors), Desktop(server=server, window_manager=False) as desktop:
                for left in range(0, 640 * monitors, 640):
                    desktop.run("xrandr", "--setmonitor", left, f"640/160x480/120+{left}+0", "none")
                saver = desktop.start_hanoi("monks")
                time.sleep(15)
                for left in range(0, 640 * monitors, 640):
                    wait_for_motion(lambda: desktop.picture((left, 0, left + 640, 480)))
                desktop.xdotool("key", "space")
                self.assert_leaves_cleanly(saver)


class Stopped(SessionTest):
    def test_a_saver_outlasts_a_pause_and_a_signal_ends_it(self):
        desktop = self.enter(Desktop())
        for where in ((), ("--root",)):
            saver = desktop.start_hanoi("monks", *where)
            wait_for_motion(desktop.picture)
            desktop.server.send_signal(signal.SIGSTOP)
            time.sleep(3)
            desktop.server.send_signal(signal.SIGCONT)
            wait_for_motion(desktop.picture)
            desktop.server.send_signal(signal.SIGSTOP)
            time.sleep(2)
            saver.terminate()
            self.assert_leaves_cleanly(saver)
            desktop.server.send_signal(signal.SIGCONT)

    def test_a_signal_ends_a_start_that_gets_no_answer(self):
        for session in (self.enter(Desktop()), self.enter(Sway("xwayland disable\n"))):
            session.server.send_signal(signal.SIGSTOP)
            modes = [session.start_hanoi(mode) for mode in ("monks", "kiosk", "settings", "idle")]
            time.sleep(2)
            for process in modes:
                process.terminate()
            for process in modes:
                self.assert_leaves_cleanly(process)

    def test_it_gives_up_after_a_minute(self):
        desktop = self.enter(Desktop())
        fast = {"LD_PRELOAD": FAKETIME, "FAKETIME": "+0 x6"}
        saver = desktop.start_hanoi("monks", env=fast)
        wait_for(lambda: colourful(desktop.picture()), "the towers")
        desktop.server.send_signal(signal.SIGSTOP)
        self.assertEqual(saver.wait(PATIENCE), 1)
        self.assertIn("has not answered", saver.stderr.read())
