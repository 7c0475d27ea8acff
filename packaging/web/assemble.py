"""Makes the page's folder. Takes Emscripten's script, the libraries' licences, and the folder."""

import base64
import hashlib
import json
import re
import shutil
import subprocess
import sys
import zoneinfo
from datetime import datetime, timezone
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parents[1]
WEB = SOURCE / "src/web"
ZONES = Path("/usr/share/zoneinfo")


def zone_places() -> dict[str, list[int]]:
    """For each listed zone, its minutes of arc north and east."""
    rows = re.findall(r"^\w+\t([+-]\d\d)(\d\d)\d*([+-]\d{3})(\d\d)\d*\t(\S+)", (ZONES / "zone.tab").read_text("utf-8"), re.M)
    return {row[4]: [60 * int(degrees) + int(degrees[0] + minutes) for degrees, minutes in (row[:2], row[2:4])] for row in rows}


def zone_table() -> dict[str, dict[int | str, str | list[int]]]:
    """For each zone, its place and the latest name of each of its offsets, unless that is only digits."""
    times = [datetime(year, month, 15, tzinfo=timezone.utc) for year in range(1970, 2037) for month in (1, 7)]
    places = zone_places()
    table = {}
    for zone in map(zoneinfo.ZoneInfo, sorted(zoneinfo.available_timezones() - {"localtime"})):
        offsets = {int(time.utcoffset().total_seconds()): time.tzname() for time in (each.astimezone(zone) for each in times)}
        table[zone.key] = {east: name for east, name in offsets.items() if name.isalpha()}
        # Browsers still use some older names, which are links.
        if place := places.get(zone.key) or places.get(str((ZONES / zone.key).resolve().relative_to(ZONES))):
            table[zone.key]["place"] = place
    return table


def bundle(script: Path, *options: str) -> str:
    command = ["esbuild", script, "--bundle", "--minify", "--target=chrome58", "--log-level=warning", *options]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def licences(folder: Path) -> str:
    files = [HERE / "licences.txt", SOURCE / "LICENSE", *sorted(folder.iterdir())]
    files += [Path(f"/usr/share/doc/fonts-{font}/copyright") for font in ("inter", "jetbrains-mono")]
    files += [Path("/usr/share/common-licenses", name) for name in ("LGPL-2.1", "Apache-2.0")]
    return "\n\n* * *\n\n".join(file.read_text("utf-8").replace("\f", "") for file in files)


def data_address(kind: str, contents: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(contents).decode()}"


def filled(template: str, values: dict[str, str]) -> str:
    for name, value in values.items():
        if re.search("</script|<!--", value, re.IGNORECASE):
            sys.exit(f"{name} has something that would end its place in the page")
    return re.sub("@([A-Z_]+)@", lambda place: values[place[1]], template)


def main(script: Path, libraries_licences: Path, folder: Path) -> None:
    module = script.with_suffix(".wasm").read_bytes()
    zones = script.with_name("zones.json")
    zones.write_text(json.dumps(zone_table()))
    template = (WEB / "index.html").read_text("utf-8")
    worker = bundle(WEB / "offline.js")
    # A name of its own for each module, so that a page in a cache never meets another version's.
    values = {
        "MODULE": f"hanoi-{hashlib.sha256(module).hexdigest()[:12]}.wasm",
        "MODULE_DATA": "",
        "SCRIPT": bundle(WEB / "main.js", f"--alias:program={script}", f"--alias:zones={zones}"),
        "ICON": data_address("image/svg+xml", (SOURCE / "assets/hanoi.svg").read_bytes()),
        "LICENCES": licences(libraries_licences),
    }
    values["VERSION"] = hashlib.sha256(repr((template, worker, values)).encode()).hexdigest()[:12]

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    (folder / values["MODULE"]).write_bytes(module)
    (folder / "offline.js").write_text(filled(worker, values), "utf-8")
    (folder / "index.html").write_text(filled(template, values), "utf-8")
    values |= {"MODULE": "", "MODULE_DATA": data_address("application/wasm", module)}
    (folder / "hanoi.html").write_text(filled(template, values), "utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
