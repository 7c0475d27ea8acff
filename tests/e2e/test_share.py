"""The packaged kiosk beside a folder that others write to, and one whose server has stopped."""

import os
import shutil
import signal
import socket
import subprocess
import unittest

import package
from desktop import PATIENCE, Desktop, SessionTest, read_line, wait_for, wait_for_motion
from PIL import Image

RED, GREEN = (200, 0, 0), (0, 200, 0)
NOON = "2027-01-04T12:01:20Z"


class Share(SessionTest):
    def setUp(self):
        self.desktop = self.enter(Desktop("1280x720"))
        self.home = self.desktop.home
        self.folder = self.home / "notices"
        self.folder.mkdir()
        pages = [Image.new("RGB", (300, 200), colour) for colour in (RED, GREEN)]
        pages[0].save(self.folder / "2027-03-26 talk.pdf", save_all=True, append_images=pages[1:])

    def start(self, folder, **env):
        self.configure(folder)
        command = (package.program(), "kiosk", "--config", "kiosk.conf", "--at", NOON)
        return self.desktop.start(*command, stderr=subprocess.PIPE, text=True, env=env)

    def configure(self, folder, more=""):
        lines = f"playlist = notices 5s\nnotices = {folder}\nnotices-report = yes\n{more}"
        (self.home / "kiosk.conf").write_text(lines)

    def wait_for_pages(self, *colours):
        def is_seen(colour):
            seen = self.desktop.picture().getpixel((640, 400))[:3]
            return max(abs(a - b) for a, b in zip(seen, colour)) < 8

        for colour in colours:
            wait_for(lambda: is_seen(colour), f"the page in {colour}")

    def test_it_reports_on_each_file_and_draws_each_once(self):
        (self.home / "vips").write_text(f'#!/bin/sh\necho >>runs\nexec {shutil.which("vips")} "$@"')
        (self.home / "vips").chmod(0o755)
        (self.home / "other").write_text("kept")
        (report := self.folder / "~status.txt").symlink_to(self.home / "other")
        process = self.start("notices", PATH=f"{self.home}:/usr/bin")
        self.wait_for_pages(RED, GREEN)
        (self.folder / "minutes.docx").write_bytes(b"PK\3\4" + bytes(100))
        (self.folder / "2027-02-01..2027-02-05 fête.txt").write_text("Party")
        wait_for(lambda: "Feb" in report.read_text(), "the report")
        self.assertEqual(
            report.read_text("utf-8-sig").split("\n\n")[1:],
            [
                "NOT SHOWN\n    minutes.docx\n        not a picture, a PDF or a .txt file; save it as PDF",
                "SHOWN, IN THIS ORDER\n    2027-03-26 talk.pdf, 2 pages, until the end of 26 March 2027",
                "TO COME\n    2027-02-01..2027-02-05 fête.txt, from 1 February 2027, until the end of 5 February 2027\n",
            ],
        )
        self.wait_for_pages(RED)
        self.assertEqual((self.home / "runs").read_text(), "\n" * 2)
        self.assertEqual((self.home / "other").read_text(), "kept")
        process.terminate()
        self.assertEqual(process.wait(PATIENCE), 0)
        self.assertRegex(process.stderr.read(), r"\Ahanoi: skipping .*minutes.docx.*\n\Z")

    @unittest.skipUnless(os.geteuid() == 0 and os.path.exists("/dev/fuse"), "it mounts a folder")
    def test_a_share_that_hangs_stops_no_show_reload_start_or_stop(self):
        (share := self.home / "share").mkdir()
        uncached = "attr_timeout=0,entry_timeout=0"
        server = self.desktop.start("bindfs", "-f", "-o", uncached, self.folder, share)
        self.addCleanup(subprocess.run, ["umount", "--lazy", "--no-canonicalize", share])
        self.addCleanup(server.send_signal, signal.SIGCONT)
        wait_for(lambda: list(share.iterdir()), "the mount")
        systemd = self.enterContext(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM))
        systemd.bind(str(self.home / "notify"))
        systemd.settimeout(PATIENCE)
        watched = {"NOTIFY_SOCKET": str(self.home / "notify"), "WATCHDOG_USEC": "8000000"}
        process = self.start("share", **watched)
        self.wait_for_pages(RED)

        server.send_signal(signal.SIGSTOP)
        # Until its next look at the folder has begun.
        for _ in range(5):
            systemd.recv(100)
        self.wait_for_pages(GREEN, RED)
        for folder, theme in (("share", "paper"), ("share/other", "gold"), ("share", "paper")):
            self.configure(folder, f"theme = {theme}\nscenery = none")
            process.send_signal(signal.SIGHUP)
            wait_for(
                lambda: (self.desktop.picture().getpixel((1, 360))[2] > 200) == (theme == "paper"),
                f"the theme {theme}",
            )
            self.assertEqual(systemd.recv(100), b"WATCHDOG=1")
        systemd.close()
        process.terminate()
        self.assert_leaves_cleanly(process)

        process = self.start("share")
        wait_for_motion(self.desktop.picture)
        process.terminate()
        self.assert_leaves_cleanly(process)

        process = self.start("share")
        wait_for(self.desktop.windows, "the window")
        server.send_signal(signal.SIGCONT)
        self.wait_for_pages(GREEN)

        server.kill()
        self.assertIn("cannot be read: Transport endpoint", read_line(process.stderr))
        self.wait_for_pages(RED, GREEN)
