"""A build that leaves parts out works without their libraries, and says what it lacks.

HANOI_OFF names the switches that are off in the program that HANOI names.
"""

import os
import re

from desktop import PROGRAM, REPOSITORY, Desktop, SessionTest, is_whole_picture
from desktop import wait_for, wait_for_motion

OFF = os.environ["HANOI_OFF"].split()
# A function that only that part calls.
CALLS = {
    "X11": "xcb_connect",
    "WAYLAND": "wl_display_connect",
    "TERMINAL": "newterm",
    "SYSTEMD": "sd_notify",
    "DBUS": "sd_bus_open_user",
    "FRIBIDI": "fribidi_log2vis",
    "IMAGES": "IMG_Load",
}
LOGO = ("--logo", REPOSITORY / "assets/hanoi.svg", "--screenshot", "shot.png")
# A command that needs the part, and what it must say without it.
COMPLAINTS = {
    "X11": (("--root",), "built without X11"),
    "TERMINAL": (("--terminal",), "built without ncurses"),
    "IMAGES": (("kiosk", *LOGO), "built without SDL2_image"),
}


class Switches(SessionTest):
    def setUp(self):
        self.desktop = self.enter(Desktop())

    def test_each_switch_removes_its_own_part_and_no_other(self):
        calls = self.desktop.run("nm", "--dynamic", "--undefined-only", PROGRAM).stdout
        self.assertCountEqual([part for part, call in CALLS.items() if call not in calls], OFF)

    def test_the_monks_run_in_a_window(self):
        self.desktop.start_hanoi("monks")
        wait_for(lambda: is_whole_picture(self.desktop.picture()), "the picture")
        wait_for_motion(self.desktop.picture)

    def test_it_says_what_it_lacks(self):
        for part in COMPLAINTS.keys() & OFF:
            arguments, complaint = COMPLAINTS[part]
            result = self.desktop.hanoi(*arguments, check=False, env={"PATH": "/nowhere"})
            self.assertNotEqual(result.returncode, 0)
            self.assertIn(complaint, result.stderr)

    def test_switching_the_saver_on_names_what_it_lacks(self):
        def warnings(**env):
            said = self.desktop.hanoi("idle", "--autostart", "yes", env=env).stderr
            self.desktop.hanoi("idle", "--autostart", "no")
            return re.findall(r"built without ([\w-]+)", said)

        expected = ["X11"] if "X11" in OFF else ["D-Bus"] if "DBUS" in OFF else []
        self.assertEqual(warnings(), expected)
        self.assertEqual("Wayland" in warnings(WAYLAND_DISPLAY="none"), "WAYLAND" in OFF)
