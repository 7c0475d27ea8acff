"""Runs the kiosk in an X server with visitors, and watches what it holds. See docs/reliability.md."""

import argparse
import json
import random
import sys
import time
from pathlib import Path

from PIL import Image
from probes import peak_resident_mib, status_number
from Xlib import display as xdisplay

from desktop import Desktop, wait_for

WINNING_KEYS = "13123213212313"
KEYS = "Right Right Right Left space v v y plus minus End Home Tab Return Escape 1 2 3".split()


def holdings(process, connection):
    """MiB of heap and in all, file descriptors, and the resources of all the server's clients."""
    # The whole can shrink and hide a leak, as the kernel drops the pages of idle libraries.
    sizes = [status_number(f"/proc/{process.pid}/status", kind) for kind in ("RssAnon", "VmRSS")]
    resources = 0
    for client in connection.res_query_clients().clients:
        kinds = connection.res_query_client_resources(client.resource_base).types
        resources += sum(kind.count for kind in kinds)
    descriptors = len(list(Path(f"/proc/{process.pid}/fd").iterdir()))
    return *(size / 1024 for size in sizes), descriptors, resources


def visit(desktop, chance):
    desktop.xdotool("key", "x", "sleep", 0.3, "key", "Tab", "Tab", "Tab", "Return", "sleep", 0.3)
    initials = chance.choices("bdehlmr", k=3)
    desktop.xdotool("key", "--delay", 150, *WINNING_KEYS, *initials, "Return", *["Escape"] * 3)
    desktop.xdotool("mousemove", chance.randrange(400, 1500), 980, "click", 1, "sleep", 0.2)
    desktop.xdotool("mousemove", chance.choice((280, 730, 730)), 780, "click", 1)
    for _ in range(50):
        spot = (chance.randrange(1920), chance.randrange(1080))
        desktop.xdotool("key", chance.choice(KEYS), "mousemove", *spot, "click", 1, "sleep", 0.3)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=60)
    minutes = parser.parse_args().minutes
    chance = random.Random(2038)
    samples, peaks = [], []
    with Desktop("1920x1080") as desktop:
        (notices := desktop.home / "notices").mkdir()
        (notices / "seminar.txt").write_text("Seminar\nOn Thursday at four")
        Image.radial_gradient("L").save(notices / "poster.png")
        playlist = (
            "monks10,notices5,puzzle5,solve5,learn5,map5,binary5,growth5,race7,legend5,scores5"
        )
        show = ("--playlist", playlist, "--notices", notices, "--language", "en,de")
        process = desktop.start_hanoi("kiosk", "--idle", 3, *show)
        wait_for(desktop.windows, "the kiosk")
        connection = xdisplay.Display(desktop.display)
        start = time.monotonic()
        for minute in range(1, minutes + 1):
            visit(desktop, chance)
            seen = [holdings(process, connection)]
            while time.monotonic() < start + 60 * minute:
                time.sleep(1)
                seen.append(holdings(process, connection))
            # Each slide's caches come and go, so a leak shows in the least that is held.
            samples.append(min(seen))
            peaks.append(peak_resident_mib(process.pid))
            print(minute, *samples[-1], peaks[-1], file=sys.stderr, flush=True)
        games = len(json.loads(desktop.hanoi("scores", "--json").stdout))
        process.terminate()
        log = process.stderr.read()

    print("| minutes | least heap MiB | resident MiB | file descriptors | X resources | peak MiB |")
    print("|---|---|---|---|---|---|")
    quarter = minutes // 4
    rows = []
    for first in range(0, 4 * quarter, quarter):
        last = first + quarter
        rows.append((*min(samples[first:last]), peaks[last - 1]))
        print(
            "| {} to {} | {:.1f} | {:.1f} | {} | {} | {:.1f} |".format(first + 1, last, *rows[-1])
        )
    print(f"{games} games stored; the log has {len(log)} bytes")
    flat = rows[-1][0] < rows[1][0] + 2 and rows[-1][2:4] == rows[0][2:4]
    flat = flat and rows[-1][4] < rows[1][4] + 4
    return 0 if flat and games and not log else 1


if __name__ == "__main__":
    sys.exit(main())
