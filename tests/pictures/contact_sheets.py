"""Draws every scene in every theme and size, as one sheet for each theme and each size.

Usage: contact_sheets.py FOLDER. HANOI names the program.
"""

import sys
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from desktop import Session

KIOSK = "kiosk --title Mathematics --at 2027-01-04T12:0"
SCENES = [
    "monks --at 2027-01-04T12:00:05.5Z",
    "monks --at 2027-01-04T06:10:05.5Z --legend hanoi",
    "monks --at 2027-01-04T18:30:05.5Z --disks 8",
    "monks --at 2027-01-20T23:00:05.5Z --detail quiet",
    "monks --at 2027-10-12T15:39:13.4Z --detail none --clock --place 52.5,13.4",
    "monks --at 2027-07-01T12:06:55.5Z --period 100ms",
    "monks --at 2038-01-19T03:13:50.5Z",
    "monks --disks 64 --at 2027-01-04T12:00:05.5Z",
    "monks --at 2038-01-19T03:14:08.1Z",
    "monks --at 2038-01-19T03:14:16Z",
    "solve --duration 40.5",
    "play --position ABCCA",
    "learn --disks 8 --move 77",
    "learn --move 6 --view binary",
    "learn --move 5 --view rules",
    "learn --disks 5 --move 11 --view map",
    "learn --view try",
    "learn --view idea",
    "learn --view growth",
    "solve --posts 4 --disks 8 --duration 12.5",
    KIOSK + "0:05.5Z",
    KIOSK + "3:20Z",
    KIOSK + "4:20Z",
    KIOSK + "4:50Z",
    KIOSK + "5:12Z",
    KIOSK + "5:26Z",
    KIOSK + "5:40Z",
    KIOSK + "0:12Z --playlist race",
]
THEMES = ["silicon", "gold", "chalk", "paper", "emacs"]
# Each with the width of its picture on the sheet, and the pictures to a row.
SIZES = {
    "1280x720": (640, 4),
    "1920x1080": (640, 4),
    "3840x2160": (640, 4),
    "1080x1920": (320, 8),
    "200x150": (200, 5),
}


def sheet(session, theme, size):
    width, columns = SIZES[size]
    pictures = []
    for scene in SCENES:
        session.hanoi(*scene.split(), "--theme", theme, "--size", size, "--screenshot", "shot.png")
        with Image.open(session.home / "shot.png") as shot:
            pictures.append(shot.resize((width, shot.height * width // shot.width), Image.LANCZOS))
    across, down = (side + 4 for side in pictures[0].size)
    whole = Image.new("RGB", (columns * across, -(-len(pictures) // columns) * down), "grey")
    for index, picture in enumerate(pictures):
        whole.paste(picture, (index % columns * across + 2, index // columns * down + 2))
    return whole


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    with Session() as session:
        for size in SIZES:
            for theme in THEMES:
                sheet(session, theme, size).save(folder / f"{size}-{theme}.png")
