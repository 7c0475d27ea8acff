"""Every message of the source is translated, with its places kept."""

import gettext
import re
from pathlib import Path

from desktop import PROGRAM, REPOSITORY, Session, SessionTest


def places(text):
    found = re.findall(r"\{(\d*)\}", text)
    return {int(each) if each else index for index, each in enumerate(found)}


class Catalogues(SessionTest):
    def test_each_is_complete_and_says_how_it_was_made(self):
        session = self.enter(Session())
        template = session.run(REPOSITORY / "packaging/update-catalogues.sh", "--template").stdout
        self.assertIn("The rhythm", template)
        (session.home / "all.pot").write_text(template)
        sources = sorted((Path(PROGRAM).parents[1] / "share/hanoi/languages").glob("*.po"))
        self.assertEqual([source.stem for source in sources], ["de", "es", "fr", "vi"])
        for source in sources:
            session.run("msgcmp", source, "all.pot")
            self.assertIn("Model-translated", source.read_text())
            with source.with_suffix(".mo").open("rb") as compiled:
                messages = gettext.GNUTranslations(compiled)._catalog
            for key, text in messages.items():
                english = key[0] if isinstance(key, tuple) else key
                self.assertEqual(places(text), places(english), text)
                self.assertFalse("{}" in text and re.search(r"\{\d", text), text)
