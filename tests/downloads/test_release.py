"""The folder as a whole, the installer for Windows, and the web page."""

import http.server
import json
import os
import shutil
import subprocess
import threading
import zipfile
from urllib.parse import parse_qs, urlsplit

from desktop import REPOSITORY, Session, SessionTest, wait_for, wait_for_motion
from places import FOLDER, VERSION, download, earlier_answer, earlier_download
from released import SAMPLE_SCOREBOARD, copy_release_files
from wine import Windows

ENDINGS = (
    "_{}_amd64.deb",
    "_{}_arm64.deb",
    "-{}-linux-x86_64.tar.gz",
    "-{}-setup.exe",
    "-{}-web.zip",
    "-{}.html",
)
NAMES = {"hanoi" + ending.format(VERSION) for ending in ENDINGS}


class GitHub(http.server.BaseHTTPRequestHandler):
    """As much of its interface as making a release needs. It keeps the bodies that it is sent."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received[
            parse_qs(urlsplit(self.path).query).get("name", [self.command])[0]
        ] = body
        self.answer(200)

    do_PATCH = do_POST

    def do_HEAD(self):
        self.answer(404)

    def answer(self, status):
        address = "http://api.github.localhost/release"
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps({"url": address, "upload_url": address}).encode())

    def log_message(self, *_):
        pass


class Folder(SessionTest):
    def test_it_has_every_download_and_their_sums(self):
        self.assertEqual(set(os.listdir(FOLDER)), NAMES | {"SHA256SUMS"})
        checked = subprocess.check_output(
            ["sha256sum", "--check", "SHA256SUMS"], cwd=FOLDER, text=True
        )
        self.assertEqual(set(checked.splitlines()), {f"{name}: OK" for name in NAMES})

    def test_it_is_published_only_under_its_own_version(self):
        session = self.enter(Session())
        server = self.enter(http.server.ThreadingHTTPServer(("127.0.0.1", 0), GitHub))
        server.received = {}
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        # gh speaks plain HTTP to this one host, and so goes through the proxy.
        env = {"GH_HOST": "github.localhost", "GH_REPO": "an/example", "GH_TOKEN": "none"}
        env |= {
            "HTTP_PROXY": f"http://127.0.0.1:{server.server_port}",
            "GH_NO_UPDATE_NOTIFIER": "1",
        }

        refused = session.run(REPOSITORY / "packaging/publish.sh", "v0.0.1", env=env, check=False)
        self.assertEqual((refused.returncode, server.received), (2, {}))
        session.run(REPOSITORY / "packaging/publish.sh", f"v{VERSION}", env=env)
        release = json.loads(server.received["POST"])
        self.assertEqual(release["tag_name"], f"v{VERSION}")
        self.assertRegex(release["body"], r"\w")
        self.assertNotRegex(release["body"], r"## |\]\(")
        for file in FOLDER.iterdir():
            self.assertTrue(server.received[file.name] == file.read_bytes(), file.name)


class Installer(SessionTest):
    def test_it_goes_over_the_last_release_unless_that_is_running(self):
        windows = self.enter(Windows())
        windows.wine(shutil.copy(earlier_download("*.exe"), windows.home), "/S")
        copy_release_files(windows.profile / "AppData/Roaming/hanoi")
        shutil.copy(SAMPLE_SCOREBOARD, windows.profile / "AppData/Local/hanoi/scores.db")
        program = windows.installed / "hanoi.exe"
        released_program = program.read_bytes()

        windows.launch(windows.installed / "hanoiw.exe", "solve", "--window")
        windows.wait_for_focus()
        self.assertNotEqual(windows.wine(download("*.exe"), "/S", check=False).returncode, 0)
        self.assertTrue(program.read_bytes() == released_program, "the program was replaced")
        windows.xdotool("key", "q")
        wait_for(lambda: not windows.running("hanoiw.exe"), "it to end")

        windows.wine(download("*.exe"), "/S")
        self.assertTrue(program.read_bytes() != released_program, "the program was not replaced")
        self.assertIn(VERSION, windows.hanoi("--version").stdout)
        self.assertEqual(
            windows.hanoi("status").stdout, earlier_answer("status --config hanoi.conf")
        )
        scores = windows.hanoi("scores", "--config", "NUL", "--json").stdout
        self.assertEqual(scores, earlier_answer("scores --scores-file scores.db --json"))
        self.assertIn(
            "Open Font License", (windows.installed / "licences/fonts-inter.txt").read_text()
        )
        windows.launch(windows.registry("Control Panel\\Desktop", "SCRNSAVE.EXE"), "/s")
        wait_for_motion(windows.picture)


class Page(SessionTest):
    def test_both_forms_draw_in_the_browsers(self):
        folder = self.enter(Session()).home
        with zipfile.ZipFile(download("*.zip")) as archive:
            archive.extractall(folder)
        # The page's own tests open the one file under this name.
        shutil.copy(download("*.html"), folder / "hanoi.html")
        for name in ("index.html", "hanoi.html"):
            for licence in ("GNU LESSER GENERAL PUBLIC LICENSE", "Open Font License"):
                self.assertTrue(licence in (folder / name).read_text(), f"{name} lacks {licence}")
        tests = ["node", "--test", REPOSITORY / "tests/web/pictures.test.cjs"]
        result = subprocess.run(
            tests, env=os.environ | {"HANOI_PAGE": str(folder)}, capture_output=True, text=True
        )
        self.assertEqual(result.returncode, 0, result.stdout)
