"""The installer, the saver and the program, under Wine."""

import csv
import json
import re
import subprocess
import time
from datetime import datetime
from zoneinfo import ZoneInfo

from desktop import PROGRAM, REPOSITORY, XORG, SessionTest, colourful, differ
from desktop import is_whole_picture, keep, read_line, wait_for, wait_for_motion
from PIL import Image, ImageChops, ImageStat
from wine import BIN, CACHE, Windows, windows_path

DESKTOP = "Control Panel\\Desktop"
LISTING = "Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\HanoiMonks"


class Installer(SessionTest):
    def test_it_installs_and_leaves_nothing_but_the_users_own_files(self):
        # Wine's shortcuts hold only ASCII paths.
        windows = self.enter(Windows(user="ada"))
        earlier = "C:\\windows\\system32\\Bubbles.scr"
        windows.wine("reg", "add", f"HKCU\\{DESKTOP}", "/v", "SCRNSAVE.EXE", "/d", earlier, "/f")
        windows.install("/NOSAVER")
        self.assertEqual(windows.registry(DESKTOP, "SCRNSAVE.EXE"), earlier)
        windows.install()
        self.assertEqual(list(windows.installed.rglob("usage.md")), [windows.installed / "docs/usage.md"])
        chosen = windows.registry(DESKTOP, "SCRNSAVE.EXE")
        self.assertNotIn(" ", chosen)
        self.assertEqual(
            windows.wine("winepath", "--long", chosen).stdout.strip(),
            "C:\\users\\ada\\AppData\\Local\\Programs\\Hanoi Monks\\hanoi.scr",
        )
        self.assertEqual(windows.registry(DESKTOP, "ScreenSaveActive"), "1")
        self.assertEqual(windows.registry(LISTING, "DisplayName"), "Hanoi Monks")
        self.assertEqual(
            sorted(link.stem for link in windows.profile.rglob("Hanoi*.lnk")),
            ["Hanoi Monks", "Hanoi Monks - Learn", "Hanoi Monks - Play"],
        )
        (play,) = windows.profile.rglob("*Play.lnk")
        windows.launch("start", "/unix", play)
        windows.wait_for_focus()
        windows.xdotool("key", "q")
        wait_for(lambda: not windows.running("hanoiw.exe"), "it to end")

        scores = windows.profile / "AppData/Local/hanoi/scores.db"
        scores.write_bytes(b"kept")
        windows.wine(windows.installed / "uninstall.exe", "/S")
        wait_for(lambda: not windows.registry(LISTING, "DisplayName"), "the uninstaller")
        left = [path for path in windows.prefix.rglob("*") if "hanoi" in path.name.lower()]
        self.assertEqual((left, list(scores.parent.iterdir())), ([scores.parent], [scores]))
        self.assertEqual(windows.registry(DESKTOP, "SCRNSAVE.EXE"), earlier)

    def test_the_programs_need_only_windows_and_carry_their_resources(self):
        system = (
            "advapi32 dwmapi gdi32 imm32 kernel32 ole32 oleaut32 powrprof setupapi shell32 "
            "user32 version winmm"
        )
        for name, subsystem in (("hanoi.exe", "Windows CUI"), ("hanoiw.exe", "Windows GUI")):
            headers = subprocess.check_output(
                [CACHE / "gcc-win-64/bin/x86_64-w64-mingw32-objdump", "-p", BIN / name], text=True
            )
            self.assertIn(f"({subsystem})", headers)
            needed = set(re.findall(r"dll name: (\S+)\.dll", headers.lower()))
            self.assertIn("kernel32", needed)
            # The Universal C Runtime is part of Windows 10 and later.
            ucrt = {library for library in needed if library.startswith("api-ms-win-crt-")}
            self.assertLessEqual(needed - ucrt, set(system.split()))
        resources = subprocess.check_output(["wrestool", BIN / "hanoiw.exe"], text=True)
        for kind in ("group_icon", "version", "string"):
            self.assertIn(f"type={kind}", resources)
        strings = subprocess.check_output(["wrestool", "-xR", "-t6", "-n1", BIN / "hanoiw.exe"])
        self.assertTrue(strings.decode("utf-16-le").startswith("\0\x0bHanoi Monks"))


class Installed(SessionTest):
    """All share one prefix, which takes a while to make."""

    @classmethod
    def setUpClass(cls):
        cls.windows = Windows()
        cls.addClassCleanup(cls.windows.__exit__)
        cls.windows.install()

    def setUp(self):
        self.configuration = self.windows.profile / "AppData/Roaming/hanoi/hanoi.conf"
        self.addCleanup(self.configuration.unlink, missing_ok=True)
        self.addCleanup(self.end_programs)

    def end_programs(self):
        for name in ("hanoi.exe", "hanoiw.exe", "hanoi.scr", "control_panel.exe"):
            if self.windows.running(name):
                self.windows.wine("taskkill", "/f", "/im", name, check=False)
        wait_for(lambda: not colourful(self.windows.picture()), "an empty screen")

    def configure(self, text):
        self.configuration.parent.mkdir(exist_ok=True)
        self.configuration.write_text(text, "utf-16", newline="\r\n")

    def status(self, *arguments):
        return json.loads(self.windows.hanoi("status", "--json", *arguments).stdout)

    def test_status_agrees_with_emacs(self):
        with open(REPOSITORY / "tests/data/emacs-clock.tsv") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
        self.assertGreater(len(rows), 20)
        for row in rows:
            status = self.status("--disks", row["disks"], "--move", row["unix_time"], "--to", "B")
            self.assertEqual(status["position"], row["position"])
            move = " ".join(map(str, (status["next_move"] or {}).values()))
            self.assertEqual(move, row["next_move"].strip("-"))

    def test_a_pipe_gets_the_same_bytes_as_on_linux(self):
        for words in ("status --language vi --at @1798171200", "moves --disks 5", "--help"):
            with self.subTest(words):
                self.assertEqual(
                    self.windows.hanoi(*words.split(), text=False).stdout,
                    self.windows.run(PROGRAM, *words.split(), text=False).stdout,
                )

    def test_a_reader_that_leaves_is_no_error(self):
        moves = self.windows.launch(
            self.windows.installed / "hanoi.exe", "moves", "--disks", 64, stdout=subprocess.PIPE
        )
        self.assertEqual(read_line(moves.stdout), "1 A B\n")
        moves.stdout.close()
        self.assert_leaves_cleanly(moves)

    def test_what_is_only_for_linux_says_so(self):
        for word in ("idle", "--terminal", "--root", "--add-to-xscreensaver"):
            result = self.windows.hanoi(word, check=False)
            self.assertEqual(result.returncode, 2)
            self.assertIn(f"{word} is only for Linux", result.stderr)
        self.assertIn("only for Linux", self.windows.hanoi("wait", "--", "a", check=False).stderr)

    def test_the_users_file_comes_after_the_machines_and_paths_may_be_in_any_script(self):
        machines = self.windows.prefix / "drive_c/ProgramData/hanoi"
        machines.mkdir()
        (machines / "hanoi.conf").write_text("[monks]\ndisks = 7\nperiod = 2s\n")
        self.addCleanup((machines / "hanoi.conf").unlink)
        (self.windows.profile / "Тема.theme").write_text("background = #123456\n")
        self.configure("theme = ~\\Тема.theme\n[monks]\ndisks = 9\n")
        status = self.status("--at", "@20")
        self.assertEqual((status["disks"], status["moves_done"]), (9, "10"))
        shot = self.windows.home / "ảnh 图.png"
        for _ in range(2):
            self.windows.hanoi("solve", "--scenery", "none", "--screenshot", windows_path(shot))
        with Image.open(shot) as picture:
            corner = picture.convert("RGB").getpixel((0, 0))
        self.assertLess(max(abs(a - b) for a, b in zip(corner, (0x12, 0x34, 0x56))), 4)

    def test_pictures_look_as_on_linux(self):
        notices = self.windows.home / "Thông báo"
        notices.mkdir()
        for ending in ("gif", "jpg", "png", "webp"):
            Image.radial_gradient("L").convert("RGB").save(notices / f"塔.{ending}")
        cases = ["monks --language vi", "monks --theme emacs", "learn", "play"]
        cases += [f"kiosk --playlist notices --duration {15 * n + 1}" for n in range(4)]
        for words in cases:
            with self.subTest(words):
                # Windows goes by the country for the sky, and Linux by the zone.
                words = [*words.split(), "--place", "21,106", "--size", "1280x720", "--screenshot"]
                if words[0] in ("monks", "kiosk"):
                    words[1:1] = ["--at", "2027-01-04 12:00:05"]
                if words[0] == "kiosk":
                    words[1:1] = ["--notices", notices.name]
                said = self.windows.hanoi(*words, "windows.png").stderr.splitlines()
                self.assertEqual(["vips" in line for line in said], [True] * 4 * ("kiosk" in words))
                # With no vips there either.
                self.windows.run(PROGRAM, *words, "linux.png", env={"PATH": "/nowhere"})
                pair = [
                    Image.open(self.windows.home / f"{name}.png") for name in ("windows", "linux")
                ]
                with pair[0], pair[1]:
                    self.assertLess(max(ImageStat.Stat(ImageChops.difference(*pair)).mean), 0.1)

    def test_the_saver_covers_the_screen_and_leaves_at_a_key_or_a_move(self):
        self.configure("mode = kiosk\nwindow = yes\nstay = yes\nnonsense = 1\n")
        for flag, action in (("/s", ("key", "space")), ("/S", ("mousemove", 400, 400))):
            self.windows.xdotool("mousemove", 100, 100)
            saver = self.windows.saver(flag)
            wait_for_motion(self.windows.picture)
            self.assertTrue(is_whole_picture(self.windows.picture()))
            keep(self.windows.picture(), "windows-saver")
            time.sleep(1)
            self.windows.xdotool("mousemove", 103, 100)
            self.assert_stays(saver)
            self.windows.xdotool(*action)
            self.assert_leaves_cleanly(saver)
            wait_for(lambda: not colourful(self.windows.picture()), "an empty screen")

    def test_the_preview_lives_in_the_control_panel_and_ends_with_it(self):
        panel = self.windows.launch(
            BIN / "control_panel.exe", stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        preview = self.windows.saver("/p", read_line(panel.stdout).strip())
        (dialog,) = wait_for(lambda: self.windows.windows("Screen Saver Settings"), "the dialog")
        left, top, *_ = self.windows.geometry(dialog)
        monitor = (left + 40, top + 20, left + 344, top + 244)
        wait_for_motion(lambda: self.windows.picture(monitor))
        picture = self.windows.picture()
        keep(picture, "windows-preview")
        self.assertTrue(is_whole_picture(picture.crop(monitor)))
        picture.paste(0, monitor)
        self.assertFalse(colourful(picture))
        panel.stdin.close()
        self.assert_leaves_cleanly(preview)

    def test_the_settings_window_writes_the_users_file(self):
        settings = self.windows.saver("/c:1234")
        wait_for_motion(self.windows.picture)
        self.windows.wait_for_focus()
        keep(self.windows.picture(), "windows-settings")
        left, top, right, bottom = self.windows.geometry(*self.windows.windows())
        self.assertTrue(0 < top and bottom < 720, "the window does not fit on the screen")
        self.windows.xdotool("mousemove", right - 70, top + 45, "click", 1)
        wait_for(self.configuration.exists, "the file")
        self.assertIn("show = solve", self.configuration.read_text())
        self.windows.xdotool("key", "Escape")
        self.assert_leaves_cleanly(settings)

    def test_a_game_that_is_won_is_on_a_scoreboard_that_linux_reads(self):
        game = self.windows.launch(self.windows.installed / "hanoi.exe", "play", "--fullscreen")
        wait_for(lambda: colourful(self.windows.picture()), "the puzzle")
        self.windows.wait_for_focus()
        self.windows.xdotool("key", "--delay", 30, *"acabcbacbabcac")
        self.windows.xdotool("type", "--delay", 30, "Ada L")
        self.windows.xdotool("key", "Return")
        file = self.windows.profile / "AppData/Local/hanoi/scores.db"

        def scores():
            listed = self.windows.run(PROGRAM, "scores", "--json", "--scores-file", file).stdout
            return [(each["name"], each["disks"], each["moves"]) for each in json.loads(listed)]

        wait_for(lambda: scores() == [("Ada L", 3, 7)], "the score")
        keep(self.windows.picture(), "windows-game")
        self.windows.xdotool("key", "q")
        self.assert_leaves_cleanly(game)

    def test_a_kiosk_runs_its_commands_and_no_key_ends_it(self):
        self.configure("[kiosk]\nwake-command = echo awake> woken.txt\n")
        kiosk = self.windows.launch(self.windows.installed / "hanoi.exe", "kiosk")
        wait_for_motion(self.windows.picture)
        wait_for((self.windows.home / "woken.txt").exists, "the command")
        show = self.windows.picture()
        self.windows.xdotool("key", "Escape", "q", "alt+F4")
        self.assert_stays(kiosk)
        self.assertTrue(differ(show, self.windows.picture()))

    def test_at_night_a_kiosk_keeps_the_pc_awake_and_the_saver_away(self):
        night = ("kiosk", "--hours", "09:00-17:00", "--at", "2027-01-04 23:00")
        calls = self.windows.home / "calls"
        only = ("HKCU\\Software\\Wine\\Debug", "/v", "RelayInclude", "/f", "/d")
        self.windows.wine("reg", "add", *only, "kernel32.SetThreadExecutionState")
        with calls.open("w") as log:
            program = self.windows.installed / "hanoi.exe"
            self.windows.launch(program, *night, env={"WINEDEBUG": "-all,+relay"}, stderr=log)
        continuous_and_system = "SetThreadExecutionState(80000001)"
        wait_for(lambda: continuous_and_system in calls.read_text(), "the request")
        self.assert_leaves_cleanly(self.windows.saver("/s"))
        requests = re.findall(r"Call \w+\.(SetThread\S+)", calls.read_text())
        self.assertEqual(requests[-1], continuous_and_system)

    def test_it_says_when_a_policy_chooses_the_saver(self):
        policy = f"HKCU\\Software\\Policies\\Microsoft\\Windows\\{DESKTOP}"
        for name, value in (("SCRNSAVE.EXE", "scrnsave.scr"), ("ScreenSaveActive", "0")):
            self.windows.wine("reg", "add", policy, "/v", name, "/d", value, "/f")
            result = self.windows.hanoi("idle", "--autostart", "yes", check=False)
            self.windows.wine("reg", "delete", policy, "/f")
            self.assertEqual(result.returncode, 1)
            self.assertIn("policy", result.stderr)


class Elsewhere(SessionTest):
    def test_two_monitors_in_berlin_in_german(self):
        windows = self.enter(Windows(server=XORG))
        windows.run("xrandr", "--output", "DUMMY0", "--mode", "1280x720")
        windows.run("xrandr", "--addmode", "DUMMY1", "800x600")
        windows.run("xrandr", "--output", "DUMMY1", "--mode", "800x600", "--right-of", "DUMMY0")
        windows.run("xrandr", "--query")  # only then does the second count as connected
        windows.shut_down()
        windows.boot(TZ="Europe/Berlin", LANG="de_DE.UTF-8")
        windows.install()

        self.assertIn("Scheibe", windows.hanoi("status").stdout)
        for local in (
            "2027-03-28 01:59",
            "2027-03-28 03:00",
            "2027-10-31 02:30",
            "2037-07-01 12:00",
        ):
            moment = datetime.fromisoformat(local).replace(tzinfo=ZoneInfo("Europe/Berlin"))
            status = json.loads(windows.hanoi("status", "--json", "--at", local).stdout)
            self.assertEqual(int(status["moves_done"]), moment.timestamp(), local)

        windows.saver("/s")
        for box in ((0, 0, 1280, 720), (1280, 0, 2080, 600)):
            wait_for(lambda: is_whole_picture(windows.picture(box)), f"a whole picture in {box}")
            wait_for_motion(lambda: windows.picture(box))
        keep(windows.picture(), "windows-two-monitors")
