"""`hanoi check`, and what a faulty file does to a preview."""

import os
import signal
import sqlite3
import subprocess

from desktop import PROGRAM, REPOSITORY, Session, SessionTest, colourful, read_line
from PIL import Image


class Check(SessionTest):
    def setUp(self):
        self.session = self.enter(Session())
        self.home = self.session.home

    def hanoi(self, configuration, *arguments, **options):
        (self.home / "a.conf").write_text(configuration)
        return self.session.hanoi(*arguments, "--config", "a.conf", check=False, **options)

    def test_it_says_what_it_understood(self):
        result = self.hanoi(
            "[kiosk]\nhours = Mon-Fri 8am-6pm\nplaylist = monks 1h30, solve\n"
            "[monks]\ndisks = 23\nuntil = 26 March 2027 5pm",
            *("check", "--at", "2027-03-01 17:00"),
            env={"TZ": "Europe/Berlin"},
        )
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        for line in (
            "Friday +08:00-18:00",
            "Saturday +dark",
            "monks +1 hour 30 minutes\n +solve +35 seconds",
            "ends +26 March 2027, 17:00:00 CET, in 25 days",
        ):
            self.assertRegex(result.stdout, line)

    def test_the_example_is_faultless_with_every_line_switched_on(self):
        example = (REPOSITORY / "assets/kiosk/hanoi.conf").read_text()
        (self.home / "notices").mkdir()
        Image.new("RGB", (9, 9)).save(self.home / "logo.png")
        example = example.replace("/srv/hanoi-notices", "notices")
        lines = (
            line[2:] if " = " in line and line[0] == "#" else line for line in example.split("\n")
        )
        result = self.hanoi("\n".join(lines), "check", "--at", "2027-01-04")
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_small_numbers_are_printed_without_an_exponent(self):
        result = self.hanoi("place = 51.4778,-0.0005\n[monks]\nperiod = 60.0002", "check")
        self.assertIn("51.4778° north, 0.0005° west", result.stdout)
        self.assertIn("1 minute 0.0002 seconds", result.stdout)

    def test_it_reports_every_fault_once(self):
        (self.home / "ours.theme").write_text("accent = reed\ntext = blak")
        result = self.hanoi(
            "titel = x\nnonsense\ntheme = ours.theme\n[kiosk]\nhours = 9-5\n"
            "blocked-initials = none\n[play]\nlanguage = xx\n[moves]\nmove = 8",
            "check",
        )
        self.assertEqual(result.returncode, 2)
        places = sorted(line.split(": ")[1] for line in result.stderr.splitlines())
        expected = [f"a.conf:{n}" for n in (1, 10, 2, 5, 6, 8)] + ["ours.theme:1", "ours.theme:2"]
        self.assertEqual(places, expected)

    def test_warnings_leave_the_status_at_0(self):
        result = self.hanoi("title = Room 🎓\U0010fff0 # 3", "check")
        self.assertEqual(result.returncode, 0)
        self.assertRegex(
            result.stderr, r"warning: a.conf:1: .*'# 3'.*\n.*no installed font.*U\+10FFF0"
        )

    def test_a_preview_refuses_a_bad_file_and_is_never_a_transition(self):
        preview = ("kiosk", "--size", "640x360", "--screenshot", "shot.png")
        self.assertEqual(self.hanoi("hours = soon", *preview).returncode, 2)
        self.assertFalse((self.home / "shot.png").exists())
        self.hanoi("playlist = solve 1min", *preview, "--at", "2027-01-05 10:00")
        with Image.open(self.home / "shot.png") as shot:
            self.assertTrue(colourful(shot.convert("RGB")))

    def test_a_screenshot_that_does_not_fit_leaves_the_old_one(self):
        (self.home / "shot.png").write_text("old")
        script = f"trap '' XFSZ; ulimit -f 8; exec {PROGRAM} --screenshot shot.png"
        result = self.session.run("bash", "-c", script, check=False)
        self.assertEqual(result.returncode, 1)
        self.assertIn("cannot write 'shot.png'", result.stderr)
        self.assertEqual((self.home / "shot.png").read_text(), "old")
        self.assertEqual(list(self.home.glob(".hanoi*")), [])

    def test_a_pipe_is_read_but_not_waited_for(self):
        os.mkfifo(self.home / "pipe")
        result = self.session.hanoi("moves", "--config", "pipe", check=False)
        self.assertEqual(result.returncode, 2)
        self.assertIn("not a regular file", result.stderr)
        script = f"{PROGRAM} moves --config <(echo disks = 1)"
        self.assertEqual(self.session.run("bash", "-c", script).stdout, "1 A C\n")

    def test_a_hang_up_while_it_reads_its_files_ends_all_but_the_kiosk(self):
        os.mkfifo(self.home / "pipe")
        for mode, status in (("kiosk", 0), ("monks", -signal.SIGHUP)):
            shot = ("--size", "64x48", "--screenshot", "shot.png")
            process = self.session.start_hanoi(mode, "--config", "pipe", *shot)
            with (self.home / "pipe").open("w"):
                process.send_signal(signal.SIGHUP)
            self.assertEqual(process.wait(), status)

    def limited(self, mebibytes, *arguments):
        return ("prlimit", f"--data={mebibytes << 20}", PROGRAM, *arguments)

    def test_running_out_of_memory_is_said_in_words(self):
        command = self.limited(100, "--size", "8192x8192", "--screenshot", "shot.png")
        result = self.session.run(*command, check=False)
        self.assertEqual((result.returncode, result.stderr), (1, "hanoi: out of memory\n"))

    def test_scores_are_streamed_and_a_slow_reader_locks_nothing(self):
        file = self.home / "scores.db"
        file.write_bytes((REPOSITORY / "tests/released/formats/scoreboard-1.db").read_bytes())
        database = sqlite3.connect(file, timeout=0)
        self.addCleanup(database.close)
        with database:
            database.execute("DELETE FROM games")
            games = ((7 + n % 50, n) for n in range(200_000))
            database.executemany("INSERT INTO games VALUES (NULL, 'x', 3, ?, ?, 0, '')", games)
        command = self.limited(40, "scores", "--csv", "--scores-file", file)
        process = self.session.start(*command, stdout=subprocess.PIPE)
        read_line(process.stdout)
        with database:
            database.execute("DELETE FROM games WHERE moves = 7")
        lines = process.stdout.read().splitlines()
        self.assertEqual(len(lines), 200_000)
        self.assertTrue(lines[-1].startswith(b"200000,"))
