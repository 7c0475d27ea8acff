"""A saver, the lesson and the game in one real X server."""

import json

from desktop import Desktop, SessionTest, colourful, differ, is_whole_picture, keep
from desktop import wait_for, wait_for_motion, wait_for_sleep
from PIL import Image


class InOneServer(SessionTest):
    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.enterClassContext(Desktop("1280x720"))

    def start(self, *arguments):
        wait_for(lambda: not self.desktop.windows(), "the last window to go")
        self.desktop.xdotool("mousemove", 1279, 719)
        self.process = self.desktop.start_hanoi(*arguments)
        self.addCleanup(self.process.kill)
        wait_for(lambda: colourful(self.desktop.picture()), "the towers")
        self.desktop.wait_for_focus()

    def test_the_monks_fill_the_screen_and_move_until_a_key_is_pressed(self):
        self.start("monks")
        wait_for(lambda: is_whole_picture(self.desktop.picture()), "the whole picture")
        wait_for_motion(self.desktop.picture)

        def has_left():
            # More than once, since it ignores the keys of its first moments.
            self.desktop.xdotool("key", "shift")
            return self.process.poll() is not None

        wait_for(has_left, "the saver to leave")
        self.assert_leaves_cleanly(self.process)

    def test_a_game_that_is_won_reaches_the_scoreboard(self):
        self.start("play", "--fullscreen", "--disks", 2, "--name", "Ada")
        self.desktop.xdotool("key", *"121323")
        scores = wait_for(lambda: json.loads(self.desktop.hanoi("scores", "--json").stdout), "it")
        self.assertEqual([(score["name"], score["moves"]) for score in scores], [("Ada", 3)])

    def assert_shows(self, *arguments):
        self.desktop.hanoi("learn", *arguments, "--size", "1280x720", "--screenshot", "want.png")
        with Image.open(self.desktop.home / "want.png") as shot:
            wanted = shot.convert("RGB")
        wait_for(lambda: not differ(self.desktop.picture(), wanted), f"learn {arguments}")

    def test_the_lessons_keys_and_clicks_lead_where_the_options_do(self):
        self.start("learn", "--fullscreen")
        self.assert_shows()
        wait_for_sleep(self.process.pid)
        self.desktop.xdotool("key", "--delay", 0, *["Right"] * 8, "Left", "Prior")
        self.assert_shows("--move", 6)
        keep(self.desktop.picture(), "learn")
        self.desktop.xdotool("key", "plus", "End", "v")
        self.assert_shows("--disks", 5, "--move", 31, "--view", "binary")
        before = self.desktop.picture()
        self.desktop.xdotool("key", "question")
        wait_for(lambda: differ(before, self.desktop.picture()), "the page of keys")
        self.desktop.xdotool("key", "question", "Home", *"vvvvvvv")
        self.desktop.xdotool("mousemove", 640, 420, "click", 1)
        self.assert_shows("--disks", 5, "--move", 16)
        self.desktop.xdotool("key", "space")
        wait_for_motion(self.desktop.picture)
        self.desktop.xdotool("key", "space")
        wait_for_sleep(self.process.pid)
        self.desktop.xdotool("key", "q")
        self.assert_leaves_cleanly(self.process)
