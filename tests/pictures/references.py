"""The pictures in references/, which tests/quick/test_pictures.py holds the program to.

Run as a script, it draws them anew. HANOI names the program.
"""

from pathlib import Path

from desktop import Session
from PIL import Image, ImageChops

FOLDER = Path(__file__).with_name("references")
DAY = "--at 2027-01-04T12:00:05.5Z"
COMMANDS = {
    "monks-by-day": f"monks {DAY}",
    "old-legend-by-night": "monks --legend hanoi --at 2027-01-20T23:00:05.5Z",
    "the-end": "monks --at 2038-01-19T03:14:08.1Z",
    "monks-in-characters": f"monks --theme emacs {DAY}",
    "solve-on-paper": f"solve --theme paper --duration 40.5 {DAY}",
    "lesson": "learn --move 6",
    "kiosk": f"kiosk --title Mathematics --playlist puzzle {DAY}",
}
# In levels of 255. Debian 13's fonts make a difference of up to 8, and a missing hall one over 60.
TOLERANCE = 16


def draw(session: Session, command: str) -> Image.Image:
    """At a quarter of 1280x720, since a small window would get another layout."""
    session.hanoi(*command.split(), "--size", "1280x720", "--screenshot", "shot.png")
    with Image.open(session.home / "shot.png") as shot:
        return shot.convert("RGB").reduce(4)


def departure(picture: Image.Image, name: str) -> int:
    """The largest difference from a reference in the mean colour of any block of 10x10 pixels."""
    with Image.open(FOLDER / f"{name}.png") as reference:
        blocks = ImageChops.difference(picture.reduce(10), reference.convert("RGB").reduce(10))
    return max(high for _, high in blocks.getextrema())


if __name__ == "__main__":
    with Session() as session:
        for name, command in COMMANDS.items():
            draw(session, command).save(FOLDER / f"{name}.png", optimize=True)
    print(f"Renewed {len(COMMANDS)} pictures in {FOLDER}; look at them before you commit.")
