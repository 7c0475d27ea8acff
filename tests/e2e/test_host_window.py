"""How the program behaves in a window that belongs to somebody else."""

import signal
import time

from desktop import Desktop, SessionTest, is_whole_picture, keep
from desktop import wait_for, wait_for_motion, wait_for_sleep
from Xlib import X
from Xlib import display as xdisplay

INPUT_EVENTS = X.KeyPressMask | X.ButtonPressMask | X.PointerMotionMask | X.FocusChangeMask


class HostWindow(SessionTest):
    def setUp(self):
        self.desktop = self.enter(Desktop(window_manager=False))
        self.x = xdisplay.Display(self.desktop.display)
        self.addCleanup(self.x.close)
        root = self.x.screen().root
        self.window = root.create_window(0, 0, 400, 300, 0, X.CopyFromParent, background_pixel=0)
        self.window.map()
        self.x.sync()

    def picture(self):
        return self.desktop.picture(self.desktop.geometry(self.window.id))

    def clients(self):
        return {client.resource_base for client in self.x.res_query_clients().clients}

    def start(self, *arguments, **options):
        process = self.desktop.start_hanoi(
            *(arguments or ("--window-id", self.window.id)), **options
        )
        wait_for_motion(self.picture)
        return process

    def test_every_way_to_name_the_window(self):
        number = self.window.id
        others = self.clients()
        for arguments, variable in (
            (("--window-id", hex(number)), ""),
            (("-root", "-window-id", number), "0x1"),
            (("--root",), f"0x{number:X}"),
            (("-root",), str(number)),
            (("solve",), str(number)),
        ):
            process = self.start(*arguments, env={"XSCREENSAVER_WINDOW": variable})
            self.assertFalse(self.desktop.picture((400, 0, 800, 600)).getbbox())
            process.terminate()
            self.assert_leaves_cleanly(process)
            # Until the server has noticed, it may still show frames that were queued.
            wait_for(lambda: self.clients() <= others, "the server to drop the program")
            self.window.clear_area()
            self.x.sync()
            self.assertEqual(len(self.picture().getcolors()), 1)

    def test_the_root_window(self):
        self.window.unmap()
        self.x.sync()
        self.desktop.start_hanoi("--root")
        wait_for(lambda: is_whole_picture(self.desktop.picture()), "the picture")

    def test_a_window_that_does_not_exist(self):
        result = self.desktop.hanoi("--window-id", "0x123456", check=False)
        self.assertEqual(result.returncode, 1)
        self.assertIn("no window 0x123456", result.stderr)

    def test_it_takes_no_input_and_no_focus(self):
        focus = self.x.get_input_focus().focus
        process = self.start()
        self.desktop.xdotool(
            "mousemove", 50, 50, "click", 1, "key", "Escape", "mousemove", 200, 200
        )
        process.send_signal(signal.SIGUSR1)
        self.assert_stays(process)
        self.assertEqual(self.x.get_input_focus().focus, focus)
        self.assertEqual(self.window.get_attributes().all_event_masks & INPUT_EVENTS, 0)

    def test_it_follows_the_size_and_repaints(self):
        self.start()
        for width, height in ((700, 500), (1, 1), (640, 480)):
            self.window.configure(width=width, height=height)
            self.x.sync()
            wait_for(lambda: width == 1 or is_whole_picture(self.picture()), "the new size")
        self.desktop.run("xrefresh", "-white")
        wait_for(lambda: self.picture().getpixel((5, 240))[0] < 50, "a repaint")

    def test_it_sleeps_while_unmapped_or_covered(self):
        process = self.start()
        cover = self.x.screen().root.create_window(0, 0, 800, 600, 0, X.CopyFromParent)
        for hide, show in ((self.window.unmap, self.window.map), (cover.map, cover.unmap)):
            hide()
            self.x.sync()
            wait_for_sleep(process.pid)
            show()
            self.x.sync()
            wait_for_motion(self.picture)

    def test_it_carries_on_after_a_pause_and_ends_with_the_window(self):
        process = self.start()
        process.send_signal(signal.SIGSTOP)
        time.sleep(0.3)
        process.send_signal(signal.SIGCONT)
        wait_for_motion(self.picture)
        self.window.destroy()
        self.x.sync()
        self.assert_leaves_cleanly(process)

    def test_it_lets_the_screen_blank_unless_told_to_stay(self):
        def blanks(*arguments):
            process = self.desktop.start_hanoi(*arguments)
            wait_for_motion(self.desktop.picture)
            self.desktop.run("xset", "s", 1, "s", "reset")
            time.sleep(2)
            blank = self.x.screen().root.screensaver_query_info().state == 1
            self.desktop.run("xset", "s", "off", "s", "reset")
            process.terminate()
            process.wait()
            return blank

        self.assertTrue(blanks("--window-id", self.window.id, "--stay"))
        self.assertTrue(blanks("monks"))
        self.assertFalse(blanks("monks", "--stay"))

    def test_a_fault_in_a_file_is_shown_on_screen(self):
        self.window.configure(width=800, height=600)
        self.x.sync()
        config = self.desktop.home / ".config/hanoi/hanoi.conf"
        config.parent.mkdir(parents=True)
        strips = []
        for text in ("", "theme = glod", "dsiks = 5"):
            config.write_text(text)
            self.window.clear_area()
            self.x.sync()
            process = self.desktop.start_hanoi("--window-id", self.window.id, "--at", "@1500000000")
            wait_for_motion(self.picture)
            strips.append(self.picture().crop((0, 570, 800, 600)).tobytes())
            keep(self.picture(), "notice")
            process.terminate()
            self.assert_leaves_cleanly(process)
        # The note is the same for any fault, so it gives nothing away.
        self.assertTrue(strips[0] != strips[1] == strips[2])
