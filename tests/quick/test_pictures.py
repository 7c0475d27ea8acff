"""The scenes look as they did when somebody last looked at them."""

from desktop import Session, SessionTest, keep
from references import COMMANDS, TOLERANCE, departure, draw


class References(SessionTest):
    def setUp(self):
        self.session = self.enter(Session())

    def test_each_scene_is_like_its_reference(self):
        for name, command in COMMANDS.items():
            with self.subTest(name):
                picture = draw(self.session, command)
                keep(picture, name)
                advice = "if the change is meant, run tests/run.sh pictures"
                self.assertLessEqual(departure(picture, name), TOLERANCE, advice)

    def test_a_place_and_a_clock_reach_every_mode_that_offers_them(self):
        savers = [f"{mode} --at 2027-06-21T12:01:40Z" for mode in ("monks", "solve", "kiosk")]
        for command in savers:
            plain = draw(self.session, f"{command} --place 51.5,0")
            for change in ("--place -33.9,151.2", "--place 51.5,0 --clock"):
                with self.subTest(command, change=change):
                    self.assertNotEqual(draw(self.session, f"{command} {change}").tobytes(), plain.tobytes())

    def test_the_comparison_notices_what_is_missing_or_different(self):
        for name in ("monks-by-day", "old-legend-by-night"):
            for change in ("--scenery none", "--detail quiet", "--disks 31", "--theme chalk"):
                with self.subTest(name, change=change):
                    picture = draw(self.session, f"{COMMANDS[name]} {change}")
                    self.assertGreater(departure(picture, name), TOLERANCE)
