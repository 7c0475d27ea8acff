"""Whether loading a notice's picture costs frames, and whether many notices cost memory."""

import os
import time

from PIL import Image
from probes import lateness, peak_resident_mib, status_number

from desktop import Desktop, colourful, wait_for
from watcher import Watcher

SHORT = (("--playlist", "solve 10s, notices 5s"), 60)
WHOLE_ROTATION = ((), 405)


def photograph(file):
    """24 megapixels of grain, which decode more slowly than a real photograph."""
    bands = [Image.effect_noise((6000, 4000), 30) for _ in "RGB"]
    Image.merge("RGB", bands).save(file, quality=90)


def measure(count: int, ending: str, playlist: tuple[str, ...], seconds: int) -> None:
    with Desktop("1920x1080") as desktop:
        first = desktop.home / f"first.{ending}"
        photograph(first) if ending == "jpg" else first.write_text("Seminar\nOn Thursday")
        (desktop.home / "notices").mkdir()
        for index in range(count):
            os.link(first, desktop.home / f"notices/{index}.{ending}")
        show = ("--notices", "notices", *playlist)
        kiosk = desktop.start_hanoi("kiosk", *show, "--at", "2027-01-04 12:00")
        wait_for(lambda: colourful(desktop.picture()), "the show")
        with Watcher(desktop.display) as watcher:
            starts = watcher.frames(seconds)
        readings = []
        for _ in range(20):
            time.sleep(0.25)
            readings.append(status_number(f"/proc/{kiosk.pid}/status", "VmRSS") / 1024)
        peak = peak_resident_mib(kiosk.pid)
    on_time = sum(miss <= 4 for miss in lateness(starts)) / len(starts)
    print(
        f"| {count} .{ending}, {seconds} s | {len(starts)} | {on_time:.1%} "
        f"| {min(readings):.0f} | {peak:.0f} |",
        flush=True,
    )


def main():
    print("| notices | frames | within 4 ms | RSS MiB | peak RSS MiB |\n" + "|---" * 5 + "|")
    for count, ending in ((3, "txt"), (3, "jpg"), (200, "jpg")):
        measure(count, ending, *SHORT)
    measure(3, "jpg", *WHOLE_ROTATION)


if __name__ == "__main__":
    main()
