"""Whole games in a real X server, and the scoreboard that they reach."""

import contextlib
import csv
import io
import json
import sqlite3
import subprocess

import package
from desktop import Desktop, SessionTest, colourful, differ, read_line, wait_for, wait_for_sleep

SOLUTION = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]
ACROSS = {"A": 0.2, "B": 0.5, "C": 0.8}


class Play(SessionTest):
    def setUp(self):
        self.desktop = self.enter(Desktop(plain_user=True))
        self.file = self.desktop.home / ".local/share/hanoi/scores.db"

    def start(self, *arguments, mode="play", wrapper=(), **options):
        wait_for(lambda: not self.desktop.windows(), "the last window to go")
        command = (*wrapper, package.program(), mode, "--fullscreen", *arguments)
        process = self.desktop.start(*command, stderr=subprocess.PIPE, text=True, **options)
        wait_for(lambda: colourful(self.desktop.picture()), "the puzzle")
        self.desktop.wait_for_focus()
        return process

    def hanoi(self, *arguments, **options):
        return self.desktop.run(package.program(), *arguments, **options)

    def scores(self, *arguments):
        return json.loads(self.hanoi("scores", "--json", *arguments).stdout)

    def assert_stored(self, *names):
        wait_for(lambda: sorted(each["name"] for each in self.scores()) == sorted(names), names)
        self.assertEqual({(each["disks"], each["moves"]) for each in self.scores()}, {(3, 7)})

    def win_by_keys(self):
        self.desktop.xdotool("key", "--delay", 0, *"".join(SOLUTION).lower())

    def point_at(self, post):
        return ("mousemove", int(ACROSS[post] * 800), 300)

    def leave(self, process):
        self.desktop.xdotool("key", "q")
        self.assert_leaves_cleanly(process)

    def test_by_keys_as_fast_as_they_come_and_a_typed_name(self):
        process = self.start()
        self.desktop.xdotool("key", "--delay", 0, *"1111")
        self.desktop.xdotool("keydown", "1", "sleep", 0.9, "keyup", "1", "key", "1")
        self.win_by_keys()
        self.desktop.xdotool("type", "Jacqueline f")
        self.desktop.xdotool("key", "Return")
        self.assert_stored("Jacqueline f")
        wait_for_sleep(process.pid)
        self.leave(process)

    def test_an_exercise_outlasts_escape_and_its_summary_reaches_the_clipboard(self):
        progress = self.file.with_name("progress.txt")
        process = self.start("--view", "try", mode="learn")
        self.desktop.xdotool("key", "y")
        self.win_by_keys()
        self.desktop.xdotool("key", "Escape")
        self.assert_leaves_cleanly(process)
        self.assertEqual(progress.read_text(), "format = 1\ndone = memory\n")

        progress.write_text("format = 1\ndone = memory, halfway, rhythm, fewer, doubling, program, stack\n")
        process = self.start("--view", "try", mode="learn")
        self.desktop.xdotool("key", "c")
        paste = ("sh", "-c", "xclip -out -selection clipboard; true")
        wait_for(lambda: "7 of 7.\n✓ From memory" in self.desktop.run(*paste).stdout, "the summary")
        self.leave(process)

    def test_by_clicks(self):
        self.start("--name", "clicks")
        self.desktop.xdotool(
            *(word for post in "".join(SOLUTION) for word in (*self.point_at(post), "click", 1))
        )
        self.assert_stored("clicks")

    def test_by_drags(self):
        self.start("--name", "drags")
        for source, target in SOLUTION:
            self.desktop.xdotool(
                *self.point_at(source), "mousedown", 1, *self.point_at(target), "mouseup", 1
            )
        self.assert_stored("drags")

    def test_a_release_outside_the_window_puts_the_disk_back(self):
        desktop = self.desktop
        desktop.start(package.program(), "play", "--size", "500x400", "--name", "outside")
        wait_for(lambda: colourful(desktop.picture()), "the puzzle")
        desktop.wait_for_focus()
        left, top, right, _ = desktop.geometry(*desktop.windows())
        desktop.xdotool("mousemove", left + 90, top + 200, "mousedown", 1, "sleep", 0.2)
        desktop.xdotool("mousemove", right + 60, top + 200, "sleep", 0.2, "mouseup", 1)
        self.win_by_keys()
        self.assert_stored("outside")

    def test_by_touch_with_a_second_finger_in_the_way(self):
        shim = self.desktop.preloading("touch_screen", "-I/usr/include/SDL2", "-lSDL2")
        process = self.start("--name", "touch", stdin=subprocess.PIPE, env=shim)
        for turn, move in enumerate(SOLUTION):
            source, target = (f"{ACROSS[post]} 0.5" for post in move)
            tap = [f"down 1 {source}", f"up 1 {source}", f"down 1 {target}", f"up 1 {target}"]
            drag = [
                f"down 1 {source}",
                "down 2 0.5 0.5",
                "up 2 0.5 0.5",
                f"move 1 {target}",
                f"up 1 {target}",
            ]
            print(*(drag if turn % 2 else tap), sep="\n", file=process.stdin, flush=True)
        self.assert_stored("touch")

    def lose_a_score(self, wrapper=()):
        """Wins a game that cannot be stored, and sees that the next one can be played."""
        process = self.start("--name", "lost", wrapper=wrapper)
        self.win_by_keys()
        self.assertIn("a win could not be stored", read_line(process.stderr))
        self.desktop.xdotool("key", "r")
        wait_for_sleep(self.desktop.savers()[0])
        fresh = self.desktop.picture()
        self.desktop.xdotool("key", "1")
        wait_for(lambda: differ(fresh, self.desktop.picture()), "a disk to rise")
        self.leave(process)

    def store_one(self, name="kept"):
        process = self.start("--name", name)
        self.win_by_keys()
        self.assert_stored(name)
        self.leave(process)

    def test_a_read_only_folder_loses_nothing(self):
        self.store_one()
        self.file.parent.chmod(0o555)
        self.addCleanup(self.file.parent.chmod, 0o755)
        self.lose_a_score()
        self.assert_stored("kept")
        refusal = self.hanoi("scores", "--remove", 1, check=False)
        self.assertEqual(refusal.returncode, 1)
        self.assertIn("read-only", refusal.stderr)

    def test_a_full_disk_loses_nothing(self):
        self.store_one()
        small = self.desktop.home / "small"
        script = f"""
            cp {self.file} {small}; cat /dev/zero 2>/dev/null > {small}/filling
            "$@" --scores-file {small}/scores.db || exit
            "$1" scores --remove 1 --scores-file {small}/scores.db 2> refusal
            cp {small}/scores.db* {self.file.parent}
        """
        disk = ("bwrap", "--dev-bind", "/", "/", "--size", 2**16, "--tmpfs", small)
        self.lose_a_score(wrapper=(*disk, "sh", "-c", script, "sh"))
        self.assertIn("the disk is full", (self.desktop.home / "refusal").read_text())
        self.assert_stored("kept")

    def test_names_stay_text_in_every_export(self):
        self.assertEqual(self.scores(), [])
        self.store_one('=1+1,"李"')
        with contextlib.closing(sqlite3.connect(self.file)) as database, database:
            database.execute(
                "INSERT INTO games VALUES (9, ?, 3, 9, 0, 0, '')", ["\x1b[2J\u202e007"]
            )
        first, second = self.scores()
        self.assertEqual(list(first), ["rank", "id", "name", "disks", "moves", "seconds", "at"])
        self.assertEqual((second["rank"], second["at"]), (2, "1970-01-01T00:00:00Z"))
        self.assertEqual(self.hanoi("scores", "--disks", 4).stdout, "No scores with 4 disks.\n")
        rows = list(csv.DictReader(io.StringIO(self.hanoi("scores", "--csv").stdout)))
        self.assertEqual([row["name"] for row in rows], ['\'=1+1,"李"', "[2J007"])
        self.assertNotRegex(self.hanoi("scores").stdout, "[\x1b\u202e]")
        self.hanoi("scores", "--remove", 9)
        self.assertEqual(self.scores("--by", "time"), [first])
        self.assertEqual(self.hanoi("scores", "--remove", 9, check=False).returncode, 1)
