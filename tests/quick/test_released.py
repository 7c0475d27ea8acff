"""What a release offered keeps working, and what it stored opens whole."""

from desktop import Session, SessionTest
from PIL import Image
from released import RELEASE_DIRECTORY, load_answers, run_command


class Releases(SessionTest):
    def test_every_command_gets_the_same_answer(self):
        answers = load_answers()
        self.assertEqual(list(answers), (RELEASE_DIRECTORY / "commands").read_text().splitlines())
        for command, expected in answers.items():
            with self.subTest(command):
                self.assertEqual(run_command(command), expected)

    def test_every_key_of_a_theme_changes_the_picture(self):
        session = self.enter(Session())

        def picture(lines):
            (session.home / "trial.theme").write_text("\n".join(lines))
            # In the last minute, which has a use for the alarm's colour.
            at = ("--at", "2038-01-19T03:13:30Z", "--size", "1280x720")
            session.hanoi("monks", *at, "--theme", "trial.theme", "--screenshot", "shot.png")
            with Image.open(session.home / "shot.png") as shot:
                return shot.tobytes()

        plain = picture([])
        for line in (RELEASE_DIRECTORY / "ours.theme").read_text().splitlines():
            # `solid` is the default, so the key shows only with its other value.
            changed = picture([line.replace("solid", "characters")])
            self.assertTrue(changed != plain, line)
