"""A department's countdown and scoreboard, read back through JSON."""

import json

from desktop import REPOSITORY, Session, SessionTest


class Content(SessionTest):
    def setUp(self):
        self.session = self.enter(Session())
        self.home = self.session.home

    def test_a_span_gives_the_tower_and_can_stay_finished(self):
        def status(*arguments):
            span = ("--span", "2027-01-11..2027-03-26 17:00", "--period", "1h")
            return json.loads(self.session.hanoi("status", "--json", *span, *arguments).stdout)

        start = status("--at", "2027-01-11")
        self.assertEqual(
            (start["disks"], start["remaining_seconds"]), (23, str(74 * 86400 + 17 * 3600))
        )
        later = status("--at", "2030-01-01", "--repeat", "no", "--disks", 5)
        self.assertEqual(
            (later["round"], later["remaining_seconds"], later["position"]), ("1", "0", "CCCCC")
        )
        for wrong in (
            ("--span", "2027-02-01..2027-01-01"),
            ("--span", "2027-01-01..2027-02-01", "--disks", 64),
        ):
            self.assertEqual(self.session.hanoi("status", *wrong, check=False).returncode, 2)

    def test_old_games_are_removed_and_counted(self):
        (self.home / "scores.db").write_bytes(
            (REPOSITORY / "tests/released/formats/scoreboard-1.db").read_bytes()
        )
        scores = ("scores", "--scores-file", "scores.db")
        count = len(json.loads(self.session.hanoi(*scores, "--json").stdout))
        self.assertEqual(
            self.session.hanoi(*scores, "--remove-before", "2000-01-01").stdout,
            "Removed 0 games.\n",
        )
        self.assertEqual(
            self.session.hanoi(*scores, "--remove-before", "2100-01-01").stdout,
            f"Removed {count} games.\n",
        )
