"""The real program in a real X server, driven by xdotool."""

import signal
import time

from desktop import Desktop, SessionTest, WallClock, colourful, differ, keep
from desktop import wait_for, wait_for_motion
from PIL import Image, ImageChops, ImageStat
from Xlib import display as xdisplay

SETTLING_TIME = 0.9


class SaverTest(SessionTest):
    def start(self, desktop, *arguments, **options):
        process = desktop.start_hanoi(*arguments, **options)
        wait_for_motion(desktop.picture)
        return process


class Leaving(SaverTest):
    def setUp(self):
        self.desktop = self.enter(Desktop())
        self.desktop.xdotool("mousemove", 400, 300)

    def settled_saver(self, *arguments):
        process = self.start(self.desktop, *arguments)
        time.sleep(SETTLING_TIME)
        return process

    def test_the_monks_can_be_sent_to_their_end(self):
        for mode in ("--stay", "--window"):
            desktop = self.enter(Desktop("1280x720"))
            process = desktop.start_hanoi("monks", mode, "--theme", "silicon")
            wait_for_motion(desktop.picture)
            desktop.wait_for_focus()

            def is_pretending():
                """The bar that says so is the only long line in the accent's colour."""
                picture = desktop.picture()
                rows = (
                    picture.crop((200, y, 1000, y + 1)).getcolors(1000) for y in range(560, 700)
                )
                return any(len(row) == 1 and row[0][1][0] > 200 > row[0][1][2] for row in rows)

            self.assertFalse(is_pretending())
            desktop.xdotool("key", "e")
            wait_for(is_pretending, "the journey")
            keep(desktop.picture(), "journey" + mode)
            desktop.xdotool("key", "p")
            wait_for(lambda: not is_pretending(), "the present")
            # Far along the slider of years, so that no drift brings the present under the pointer.
            desktop.xdotool("mousemove", 395, 670, "click", 1)
            wait_for(is_pretending, "the journey by mouse")
            desktop.xdotool("key", "q")
            self.assert_leaves_cleanly(process)

    def test_a_key_or_click_ends_it(self):
        for action in (("key", "shift"), ("click", 1), ("click", 4)):
            process = self.settled_saver("monks")
            self.desktop.xdotool(*action)
            self.assert_leaves_cleanly(process)

    def test_the_pointer_must_travel_more_than_ten_pixels(self):
        process = self.settled_saver()
        self.desktop.xdotool("mousemove", 410, 300)
        self.assert_stays(process)
        self.desktop.xdotool("mousemove", 411, 300)
        self.assert_leaves_cleanly(process)

    def test_the_key_that_launched_it_may_still_be_down(self):
        self.desktop.xdotool("keydown", "Return")
        process = self.settled_saver()
        self.desktop.xdotool("keyup", "Return")
        self.assert_stays(process)

    def test_stay_leaves_only_on_escape_or_q(self):
        for key in ("Escape", "q"):
            process = self.settled_saver("--stay")
            self.desktop.xdotool("key", "space", "f", "alt+F4", "click", 1, "mousemove", 9, 9)
            self.assert_stays(process)
            self.desktop.xdotool("key", key)
            self.assert_leaves_cleanly(process)

    def test_a_signal_or_the_duration_ends_it(self):
        for number in (signal.SIGTERM, signal.SIGINT):
            process = self.start(self.desktop)
            process.send_signal(number)
            self.assert_leaves_cleanly(process)
        self.assert_leaves_cleanly(self.desktop.start_hanoi("--duration", "300ms"))

    def test_it_fills_the_screen_and_hides_the_pointer(self):
        connection = xdisplay.Display(self.desktop.display)
        self.addCleanup(connection.close)
        connection.xfixes_query_version()

        def pointer_shows():
            return any(connection.xfixes_get_cursor_image(connection.screen().root).cursor_image)

        self.assertTrue(pointer_shows())
        self.start(self.desktop)
        self.assertEqual(self.desktop.geometry(*self.desktop.windows()), (0, 0, 800, 600))
        wait_for(lambda: not pointer_shows(), "the pointer to go")

    def test_a_window_resizes_and_toggles_full_screen(self):
        desktop = self.desktop
        process = self.start(desktop, "--window", "--size", "400x300")

        def shows_at(width, height):
            def box():
                return desktop.geometry(*desktop.windows())

            wait_for(lambda: desktop.picture(box()).size == (width, height), "the new size")
            wait_for(
                lambda: desktop.picture(box()).getpixel((width - 2, height - 2))[2] > 0, "paint"
            )
            wait_for_motion(lambda: desktop.picture(box()))

        shows_at(400, 300)
        desktop.xdotool("windowsize", *desktop.windows(), 500, 350)
        shows_at(500, 350)
        desktop.xdotool("key", "space", "f")
        shows_at(800, 600)
        desktop.xdotool("key", "f")
        shows_at(500, 350)
        desktop.xdotool("key", "q")
        self.assert_leaves_cleanly(process)


class Pixels(SaverTest):
    def expected(self, desktop, arguments, instant):
        at = ("--at", f"@{instant}")
        desktop.hanoi(*arguments, *at, "--size", "800x600", "--screenshot", "s.png")
        with Image.open(desktop.home / "s.png") as shot:
            return shot.convert("RGB")

    def assert_shows_the_screenshot(self, desktop, tolerance=0):
        # At a move a day, nothing moves between two whole seconds.
        arguments, instant = ("monks", "--period", "1d"), 1_000_007.25
        wanted = self.expected(desktop, arguments, instant)
        desktop.start_hanoi(*arguments, env=WallClock(desktop, instant).environment)

        def matches():
            errors = ImageChops.difference(self.grab(desktop), wanted).getextrema()
            return max(high for _, high in errors) <= tolerance

        wait_for(matches, "the window to show what --screenshot draws")

    def grab(self, desktop):
        desktop.run("import", "-silent", "-window", "root", "-depth", 8, "screen.ppm")
        with Image.open(desktop.home / "screen.ppm") as picture:
            return picture.convert("RGB")

    def test_the_window_shows_what_the_screenshot_draws(self):
        self.assert_shows_the_screenshot(self.enter(Desktop()))

    def test_with_no_window_manager_and_no_shared_memory(self):
        server = ["Xvfb", "-screen", "0", "800x600x24", "-extension", "MIT-SHM"]
        self.assert_shows_the_screenshot(self.enter(Desktop(window_manager=False, server=server)))

    def test_queued_frames_leave_no_trace_and_survive_a_repaint(self):
        desktop = self.enter(Desktop())
        # Disks fly for the last three seconds of every five.
        arguments = ("monks", "--period", "5s", "--detail", "quiet")
        clock = WallClock(desktop, 1_000_007)
        desktop.start_hanoi(*arguments, env=clock.environment)
        for landing, repaints in ((1_000_010, False), (1_000_015, True)):
            at_rest = self.expected(desktop, arguments, landing + 0.25)
            clock.run_from(landing - 3)
            wait_for_motion(desktop.picture)
            time.sleep(1.5)
            if repaints:
                desktop.run("xrefresh", "-white")
                time.sleep(0.5)
            clock.hold_at(landing + 0.25)
            wait_for(lambda: not differ(desktop.picture(), at_rest), "what --screenshot draws")

    def test_the_server_shows_queued_frames_by_itself(self):
        desktop = self.enter(Desktop())
        process = self.start(desktop, "monks", "--at", "@1000003")

        def moves_while_stopped():
            time.sleep(0.23)
            process.send_signal(signal.SIGSTOP)
            time.sleep(0.05)
            before = desktop.picture()
            time.sleep(0.05)
            moved = differ(before, desktop.picture())
            process.send_signal(signal.SIGCONT)
            return moved

        wait_for(moves_while_stopped, "a frame from the queue")

    def test_at_other_depths(self):
        self.assert_shows_the_screenshot(self.enter(Desktop(depth=16)), tolerance=8)
        self.assert_shows_the_screenshot(self.enter(Desktop(depth=30)), tolerance=1)

    def test_it_repaints_what_another_window_covered(self):
        desktop = self.enter(Desktop())
        self.start(desktop, "--stay")
        desktop.run("xrefresh", "-white")
        wait_for(lambda: desktop.picture().getpixel((5, 300))[0] < 50, "a repaint")


class TheEnd(SaverTest):
    def brightness(self, desktop):
        return ImageStat.Stat(desktop.picture((0, 0, 800, 100)).convert("L")).mean[0]

    def test_it_goes_dark_and_returns_and_is_heard_only_if_asked(self):
        desktop = self.enter(Desktop())
        end = ("monks", "--stay", "--at", "2038-01-19T03:14:06Z")
        for name, extra in (("silent.raw", ()), ("thunder.raw", ("--sound",))):
            env = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": name}
            self.start(desktop, *end, *extra, env=env)
        wait_for(lambda: self.brightness(desktop) == 0, "darkness")
        wait_for(lambda: desktop.picture().getbbox(), "the boot sequence")
        wait_for(lambda: self.brightness(desktop) > 0, "the dawn")
        wait_for_motion(desktop.picture)
        self.assertGreater(len((desktop.home / "thunder.raw").read_bytes().strip(b"\0")), 100_000)
        self.assertFalse((desktop.home / "silent.raw").exists())

    def test_it_follows_the_system_clock_both_ways(self):
        desktop = self.enter(Desktop())
        end = 2**31
        clock = WallClock(desktop, end - 848)
        desktop.start_hanoi("monks", "--stay", env=clock.environment)
        wait_for(lambda: colourful(desktop.picture()), "the towers")
        time.sleep(SETTLING_TIME)
        before = desktop.picture()
        clock.hold_at(end + 6)
        wait_for(lambda: self.brightness(desktop) == 0, "the End")
        clock.hold_at(end - 848)
        wait_for(lambda: not differ(desktop.picture(), before), "the earlier picture")
