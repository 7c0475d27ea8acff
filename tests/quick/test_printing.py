"""The modes that need no display, against answers worked out here."""

import json
import random
import subprocess
from datetime import datetime, timedelta

from desktop import PROGRAM, Session, SessionTest, colourful, read_line
from PIL import Image


def position_by_recursion(disks, moves, source="A", goal="C", spare="B"):
    if disks == 0:
        return ""
    half = 2 ** (disks - 1)
    if moves < half:
        return position_by_recursion(disks - 1, moves, source, spare, goal) + source
    return position_by_recursion(disks - 1, moves - half, spare, goal, source) + goal


def iso(seconds):
    try:
        return (datetime(1970, 1, 1) + timedelta(seconds=seconds)).isoformat() + "Z"
    except OverflowError:
        return None


class Printing(SessionTest):
    def setUp(self):
        self.session = self.enter(Session())

    def status(self, *arguments, **options):
        return json.loads(self.session.hanoi("status", "--json", *arguments, **options).stdout)

    def assert_fails(self, arguments, status, message, **options):
        result = self.session.hanoi(*arguments, check=False, **options)
        self.assertEqual(result.returncode, status)
        self.assertIn(message, result.stderr)
        self.assertLessEqual(len(result.stderr.splitlines()), 2)

    def test_status_of_the_default_legend(self):
        expected = {
            "disks": 32,
            "round": "1",
            "moves_done": "1798171200",
            "moves_total": "4294967295",
            "position": "AAAAAACBBCABCAAAACBBCABBAABCABBA",
            "next_move": {"disk": 1, "from": "A", "to": "B"},
            "elapsed_seconds": "1798171200",
            "remaining_seconds": "349312448",
            "reboot_at": "2038-01-19T03:14:08Z",
            "last_move_at": "2106-02-07T06:28:15Z",
        }
        self.assertEqual(self.status("--at", "@1798171200"), expected)

    def test_moves_with_more_posts(self):
        for posts, disks, count in ((4, 64, 18_433), (5, 10, 31), (8, 7, 13)):
            lines = self.session.hanoi(
                "moves", "--posts", posts, "--disks", disks
            ).stdout.splitlines()
            stacks = {name: [] for name in "BCDEFGH"[: posts - 1]} | {"A": [*range(disks, 0, -1)]}
            for disk, source, goal in map(str.split, lines):
                self.assertEqual(stacks[source].pop(), int(disk))
                self.assertLess(int(disk), min(stacks[goal], default=99))
                stacks[goal].append(int(disk))
            self.assertEqual((len(lines), len(stacks[max(stacks)])), (count, disks))
        part = self.session.hanoi(*"moves --posts 8 --disks 7 --move 5 --count 3".split())
        self.assertEqual(part.stdout.splitlines(), lines[5:8])
        self.assert_fails("moves --posts 4 --to E".split(), 2, "from B to D")
        self.assert_fails("moves --posts 4 --position BA".split(), 2, "only for three posts")
        self.assert_fails("solve --posts 4 --move 6".split(), 2, "from 0 to 5")
        self.assert_fails("monks --to D".split(), 2, "B or C")
        self.assert_fails("play --posts 4".split(), 2, "is for solve or moves")

    def test_status_of_any_schedule(self):
        dice = random.Random(2038)
        for _ in range(60):
            disks = dice.randint(1, 64)
            period = dice.choice([1, 250, 1000, 7001, 86_400_000, 31_536_000_000])  # milliseconds
            since, now = (dice.randint(-(10**12), 10**13) for _ in range(2))
            total = 2**disks - 1
            rounds = max(0, now - since) // (total * period + 10_000)
            start = since + rounds * (total * period + 10_000)
            done = min(total, max(0, now - start) // period)
            end = start + total * period
            expected = {
                "round": str(rounds + 1),
                "moves_done": str(done),
                "position": position_by_recursion(disks, done),
                "elapsed_seconds": str(max(0, now - start) // 1000),
                "remaining_seconds": str(-(min(0, now - end) // 1000)),
                "reboot_at": iso(end // 1000),
            }
            arguments = f"--disks {disks} --period {period}ms --since @{since / 1000:.3f}"
            status = self.status(*arguments.split(), "--at", f"@{now / 1000:.3f}")
            self.assertEqual({key: status[key] for key in expected}, expected, arguments)
            self.assertEqual(status["next_move"] is None, done == total)

    def test_the_old_legend_and_local_dates(self):
        days = (datetime(2027, 1, 1) - datetime(1010, 1, 1)).days
        old = self.status("--legend", "hanoi", "--at", "2027-01-01")
        self.assertEqual((old["disks"], old["moves_done"]), (21, str(days)))
        term = self.status("--until", "2027-06-30", "--at", "2027-01-01", env={"TZ": "Asia/Tokyo"})
        self.assertEqual(term["last_move_at"], "2027-06-29T15:00:00Z")

    def test_status_at_a_move(self):
        status = self.status("--disks", "4", "--move", "6")
        calls = [f"{call['disks']}{call['from']}{call['to']}" for call in status["call_stack"]]
        self.assertEqual(calls, ["4AC", "3AB", "2CB"])
        self.assertNotIn("elapsed_seconds", status)
        self.assertEqual(
            self.session.hanoi("status", "--disks", "3", "--move", "2").stdout.splitlines(),
            [
                "     ||          ||          ||",
                " <---03--->   <--02-->     <-01->",
                "====================================",
                "     A           B           C",
                "",
                "2 of 7 moves made.",
                "Next: disk 1 from C to B.",
            ],
        )

    def test_status_after_the_last_move(self):
        text = self.session.hanoi("status", "--disks", "2", "--at", "@6").stdout
        self.assertIn("The next world begins in 7 seconds.", text)

    def test_moves(self):
        self.assertEqual(
            self.session.hanoi("moves", "--disks", "2").stdout, "1 A B\n2 A C\n1 B C\n"
        )
        middle = self.session.hanoi("moves", "--disks", 64, "--move", 2**63 - 1, "--count", 2)
        self.assertEqual(middle.stdout, "64 A C\n1 B C\n")

    def test_moves_from_a_position(self):
        lines = ["1 B A", "2 B C", "1 A C"]
        self.assertEqual(
            self.session.hanoi("moves", "--position", "bbc").stdout.splitlines(), lines
        )
        whole = self.session.hanoi("moves", "--position", "CABBA").stdout.splitlines()
        part = self.session.hanoi("moves", "--position", "CABBA", "--move", 2, "--count", 9)
        self.assertEqual(part.stdout.splitlines(), whole[2:11])
        self.assertEqual(self.session.hanoi("moves", "--position", "CCC").stdout, "")

    def test_moves_is_quiet_when_its_pipe_closes(self):
        process = self.session.start_hanoi("moves", "--disks", "64", stdout=subprocess.PIPE)
        self.assertEqual(read_line(process.stdout), "1 A B\n")
        process.stdout.close()
        self.assert_leaves_cleanly(process)

    def test_a_full_disk_is_a_failure(self):
        with open("/dev/full", "w") as full:
            for arguments in (["moves"], ["moves", "--disks", "64"], ["status"], ["--help"]):
                self.assert_fails(arguments, 1, "No space left", stdout=full)
        self.assert_fails(["--size", "64x48", "--screenshot", "/dev/full"], 1, "No space left")
        self.assert_fails(["--size", "64x48", "--screenshot", "no/such.png"], 1, "no/such.png")

    def test_wrong_usage(self):
        self.assert_fails(["monks", "--since", "01/02/2027"], 2, "--since takes")
        self.assert_fails(["--theme", "glod"], 2, "did you mean gold?")

    def test_help_and_version(self):
        self.assertRegex(self.session.hanoi("--version").stdout, r"^hanoi \d+\.\d+\.\d+\n$")
        self.assertIn("--legend", self.session.hanoi("--help").stdout)
        moves_help = self.session.hanoi("moves", "--help").stdout
        self.assertIn("--count", moves_help)
        self.assertNotIn("--legend", moves_help)

    def test_no_display(self):
        for env in (
            {},
            {"DISPLAY": str(self.session.home / "none")},
            {"SDL_VIDEODRIVER": "offscreen"},
        ):
            self.assert_fails(["monks"], 1, "--screenshot", env=env)

    def test_screenshot_through_a_link_from_another_folder(self):
        (self.session.home / "link").symlink_to(PROGRAM)
        self.session.run("./link", "monks", "--size", "333x777", "--screenshot", "shot.png")
        with Image.open(self.session.home / "shot.png") as shot:
            self.assertEqual(shot.size, (333, 777))
            self.assertTrue(colourful(shot))
