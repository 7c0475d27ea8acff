"""Videos, read back by ffmpeg."""

import os
import signal

from desktop import PATIENCE, PROGRAM, Session, SessionTest, colourful, distance, wait_for
from PIL import Image, ImageSequence


class Videos(SessionTest):
    def setUp(self):
        self.session = self.enter(Session())

    def frames(self, file, size=(320, 240)):
        command = (
            "ffmpeg",
            "-v",
            "error",
            "-i",
            f"file:{file}",
            "-f",
            "rawvideo",
            "-pix_fmt",
            "rgb24",
            "-",
        )
        pixels = self.session.run(*command, text=False).stdout
        length = size[0] * size[1] * 3
        return [
            Image.frombytes("RGB", size, pixels[at : at + length])
            for at in range(0, len(pixels), length)
        ]

    def test_each_format_has_the_frames_of_the_screenshots(self):
        scene = ("solve", "--size", "320x240", "--at", "2027-01-04 12:00")
        self.session.hanoi(*scene, "--duration", "1.5", "--screenshot", "shot.png")
        for file in ("a:b.mp4", "a.WEBM", "-a.gif"):
            self.session.hanoi(*scene, "--duration", 2, "--fps", 10, f"--record={file}")
            frames = self.frames(file)
            self.assertEqual(len(frames), 20)
            with Image.open(self.session.home / "shot.png") as shot:
                distances = [distance(frame, shot.convert("RGB")) for frame in frames]
            self.assertEqual(min(distances), distances[15])
            self.assertLess(distances[15], 8)

    def test_a_gif_has_no_frame_so_short_that_browsers_would_stretch_it(self):
        self.session.hanoi("--size", "64x48", "--duration", 1, "--fps", 60, "--record", "a.gif")
        with Image.open(self.session.home / "a.gif") as gif:
            delays = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
        self.assertEqual((min(delays), sum(delays)), (20, 1000))

    def test_a_missing_encoder_is_named(self):
        lacking = self.session.home / "ffmpeg"
        lacking.write_text('#!/bin/bash\nexec /usr/bin/ffmpeg "${@/libx264/unknown}"')
        lacking.chmod(0o755)
        video = ("--size", "64x48", "--duration", 1, "--record", "a.mp4")
        result = self.session.hanoi(*video, check=False, env={"PATH": str(self.session.home)})
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"lacks the encoder libx264.*\.webm")

    def test_under_nohup_a_hang_up_spoils_nothing(self):
        video = ("--size", "320x240", "--duration", 20, "--record", "a.mp4")
        process = self.session.start("nohup", PROGRAM, *video)
        wait_for(lambda: list(self.session.home.glob(".hanoi-*")), "the draft")
        process.send_signal(signal.SIGHUP)
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_a_rotation_is_a_loop_even_at_night(self):
        show = ("kiosk", "--playlist", "monks 5s, growth 5s", "--closed", "01-01..12-31")
        self.session.hanoi(*show, "--size", "320x240", "--record", "loop.mp4")
        frames = self.frames("loop.mp4")
        self.assertEqual(len(frames), 300)
        self.assertTrue(colourful(frames[60]))
        self.assertLess(distance(frames[0], frames[-1]), 2)

    def test_nothing_half_written_is_left(self):
        home = self.session.home
        (home / "a.mp4").write_text("old")
        video = ("monks", "--size", "320x240", "--duration", "1h", "--record", "a.mp4")
        missing = self.session.hanoi(*video, check=False, env={"PATH": "/nowhere"})
        self.assertEqual(missing.returncode, 1)
        self.assertIn("needs the program ffmpeg", missing.stderr)
        for victim, number in (
            ("hanoi", signal.SIGINT),
            ("hanoi", signal.SIGHUP),
            ("ffmpeg", signal.SIGKILL),
        ):
            process = self.session.start_hanoi(*video)
            wait_for(
                lambda: any(file.stat().st_size for file in home.glob(".hanoi-*")), "the draft"
            )
            os.kill(self.session.processes_named(victim)[0], number)
            self.assertEqual(process.wait(), 1)
            self.assertEqual(
                (list(home.glob(".hanoi-*")), (home / "a.mp4").read_text()), ([], "old")
            )
