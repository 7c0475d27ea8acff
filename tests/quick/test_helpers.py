"""The helpers that other tests rely on can fail."""

import subprocess

from desktop import Session, SessionTest, is_whole_picture, read_line, wait_for_sleep
from PIL import Image


class Helpers(SessionTest):
    def setUp(self):
        self.session = self.enter(Session())

    def test_only_a_living_process_at_rest_sleeps(self):
        wait_for_sleep(self.session.start("sleep", 60).pid)
        for script in ("while :; do :; done", "exit"):
            with self.subTest(script), self.assertRaises(AssertionError):
                wait_for_sleep(self.session.start("sh", "-c", script).pid, 1)

    def test_a_line_that_never_ends_is_a_failure(self):
        for script in ("printf half; sleep 60", "printf half"):
            process = self.session.start("sh", "-c", script, stdout=subprocess.PIPE)
            with self.subTest(script), self.assertRaises(AssertionError):
                read_line(process.stdout, 0.5)

    def test_a_picture_is_whole_at_any_hour_and_a_part_of_it_is_not(self):
        for hour in ("03", "06", "12", "18"):
            for size in ("480x400", "700x500", "1280x720"):
                line = f"monks --at 2027-01-04T{hour}:30 --size {size} --screenshot s.png"
                self.session.hanoi(*line.split())
                with self.subTest(line), Image.open(self.session.home / "s.png") as shot:
                    picture = shot.convert("RGB")
                    self.assertTrue(is_whole_picture(picture))
                    part = picture.crop((0, 0, shot.width * 7 // 8, shot.height))
                    self.assertFalse(is_whole_picture(part))
