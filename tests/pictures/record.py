"""Records the README's animation from the real program in an X server.

Usage: record.py FILE.png. HANOI names the program.
"""

import sys
import time
from pathlib import Path

from PIL import Image, ImageChops

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from desktop import Desktop, wait_for_motion

FRAMES_A_SECOND = 25
SECONDS = 8


def changes(before, after):
    """Clear where nothing has changed, which keeps the file small."""
    red, green, blue = ImageChops.difference(before, after).split()
    changed = ImageChops.add(ImageChops.add(red, green), blue).point(lambda value: value and 255)
    return Image.composite(after.convert("RGBA"), Image.new("RGBA", after.size), changed)


with Desktop("1280x720") as desktop:
    desktop.start_hanoi("monks", "--at", "2027-03-20T17:12:04Z", "--place", "52.5,13.4")
    wait_for_motion(desktop.picture)
    frames, start = [], time.monotonic()
    for index in range(FRAMES_A_SECOND * SECONDS):
        time.sleep(max(0, start + index / FRAMES_A_SECOND - time.monotonic()))
        frames.append(desktop.picture())

frames[0].convert("RGBA").save(
    sys.argv[1],
    save_all=True,
    append_images=[changes(*pair) for pair in zip(frames, frames[1:])],
    duration=1000 // FRAMES_A_SECOND,
    blend=1,
)
