"""The packages and the archive, in systems that have nothing else."""

import re
import shutil
import subprocess
import tarfile

from desktop import PROGRAM, Session, SessionTest, distance, keep, wait_for, wait_for_motion
from elf import find_unsupported_versions, read_search_paths
from places import SCENES, VERSION, Debian, download, earlier_answer, earlier_download
from released import SAMPLE_SCOREBOARD, copy_release_files


class LinuxTest(SessionTest):
    def assert_draws(self, debian, program, within):
        for scene in SCENES:
            with self.subTest(scene):
                picture, expected = (debian.shot(each, scene) for each in (program, [PROGRAM]))
                self.assertLessEqual(distance(picture, expected), within)

    def assert_runs_on_the_desktop(self, debian, program, name):
        saver = debian.start(*program, "monks", stderr=subprocess.PIPE, text=True)
        wait_for_motion(debian.picture)
        keep(debian.picture(), name)
        # A saver ignores the keys of its first moment.
        wait_for(lambda: debian.xdotool("key", "space") or saver.poll() is not None, "it to leave")
        self.assert_leaves_cleanly(saver)


class Packages(LinuxTest):
    def try_on(self, release, within):
        debian = self.enter(Debian(release))
        debian.apt("install", download("*_amd64.deb"))
        installed = debian.run(*debian.inside("dpkg-query", "--show", "-f", "${Package}\n")).stdout
        self.assertIn("hanoi", installed.split())
        self.assertNotRegex(installed, r"(?m)-dev$|^g\+\+")
        self.assert_draws(debian, debian.as_user("hanoi"), within)
        self.assert_runs_on_the_desktop(debian, debian.as_user("hanoi"), f"package-{release}")
        debian.apt("purge", "hanoi")
        self.assertEqual(
            [*debian.root.glob("usr/**/*hanoi*"), *debian.root.glob("etc/**/*hanoi*")], []
        )

    def test_the_programs_need_only_debian_12s_runtime_libraries(self):
        session = self.enter(Session())
        for architecture in ("amd64", "arm64"):
            with self.subTest(architecture):
                session.run("dpkg-deb", "--extract", download(f"*_{architecture}.deb"), architecture)
                program = session.home / architecture / "usr/bin/hanoi"
                self.assertEqual(find_unsupported_versions(program), [])
                self.assertEqual(read_search_paths(program), [])

    def test_debian_12(self):
        self.try_on("bookworm", within=0)

    def test_debian_13(self):
        # Its Inter is of another version.
        self.try_on("trixie", within=4)

    def test_arm64(self):
        debian = self.enter(Debian("bookworm"))
        package, root = download("*_arm64.deb"), debian.home / "arm64"
        needs = debian.run("dpkg-deb", "--field", package, "Depends").stdout
        names = [each.split()[0] for each in needs.split(",")] + ["fonts-jetbrains-mono"]
        options = ("--variant=extract", "--architectures=arm64", "--include=" + ",".join(names))
        debian.run(
            "mmdebstrap",
            *options,
            "bookworm",
            root,
            debian.root / "etc/apt/sources.list",
            seconds=1200,
        )
        debian.run("dpkg-deb", "--extract", package, root)
        shutil.copy("/usr/bin/qemu-aarch64-static", root / "qemu")
        program = debian.inside("/qemu", "/usr/bin/hanoi", root=root)
        self.assert_draws(debian, program, within=0.01)
        self.assert_runs_on_the_desktop(debian, program, "package-arm64")

    def test_it_goes_over_the_last_release(self):
        debian = self.enter(Debian("bookworm"))
        debian.apt("install", "--no-install-recommends", earlier_download("*.deb"), "systemd")
        copy_release_files(debian.root / "etc/hanoi")
        data = debian.root / "home/ada/.local/share/hanoi"
        data.mkdir(parents=True)
        shutil.copy(SAMPLE_SCOREBOARD, data / "scores.db")
        debian.run(*debian.inside("systemctl", "enable", "hanoi-kiosk"))
        debian.run(*debian.as_user("hanoi", "idle", "--after", "1s", "--autostart", "yes"))
        for watch in debian.processes_named("hanoi"):
            debian.run("kill", watch)

        def files():
            paths = (
                *debian.root.glob("etc/hanoi/**/*"),
                *debian.root.glob("home/ada/.[lc]o*/**/*"),
            )
            return {path: path.read_bytes() for path in paths if path.is_file()}

        def hanoi(*words):
            return debian.run(*debian.as_user("hanoi", *words)).stdout

        before = files()
        program = debian.root / "usr/bin/hanoi"
        released_program = program.read_bytes()
        debian.apt("install", "--no-install-recommends", download("*_amd64.deb"))
        self.assertTrue(program.read_bytes() != released_program, "the program was not replaced")
        self.assertIn(VERSION, hanoi("--version"))
        self.assertEqual(hanoi("status"), earlier_answer("status --config hanoi.conf"))
        scores = hanoi("scores", "--config", "/dev/null", "--json")
        self.assertEqual(scores, earlier_answer("scores --scores-file scores.db --json"))
        self.assertIn("colloquium.txt", hanoi("check"))
        debian.run(*debian.inside("systemctl", "is-enabled", "hanoi-kiosk"))
        entry = (debian.root / "home/ada/.config/autostart/hanoi-idle.desktop").read_text()
        debian.start(*debian.as_user(*re.search("^Exec=(.*)", entry, re.M)[1].split()))
        wait_for_motion(debian.picture)
        self.assertEqual(files(), before)


class Archive(LinuxTest):
    def unpack(self, debian):
        folder = "/opt/my things"
        (debian.root / folder[1:]).mkdir()
        debian.run(
            "tar", "--extract", "--file", download("*.tar.gz"), "-C", debian.root / folder[1:]
        )
        return f"{folder}/hanoi-{VERSION}/hanoi"

    def test_it_needs_no_library_and_no_font(self):
        for release in ("bookworm", "trixie"):
            debian = self.enter(Debian(release))
            (debian.root / "etc/fonts").mkdir()
            (debian.root / "etc/fonts/fonts.conf").write_text(
                "<fontconfig><cachedir prefix='xdg'>fontconfig</cachedir></fontconfig>"
            )
            program = debian.as_user(self.unpack(debian))
            self.assert_draws(debian, program, within=0)
            self.assert_runs_on_the_desktop(debian, program, f"archive-{release}")

    def test_a_newer_desktop_keeps_its_own_libraries(self):
        debian = self.enter(Debian("trixie"))
        debian.apt("install", "--no-install-recommends", "libgtk-3-0t64", "libgl1", "libsdl2-2.0-0")
        link = self.unpack(debian)
        loaded = debian.run(*debian.as_user("LD_TRACE_LOADED_OBJECTS=1", link)).stdout
        self.assertRegex(loaded, r"libwayland-client\S* => /usr/lib/")
        self.assertRegex(loaded, r"libSDL2-\S* => /opt/")
        self.assertRegex(loaded, r"libqrcodegen\S* => /opt/")
        self.assert_draws(debian, debian.as_user(link), within=0.01)
        self.assert_runs_on_the_desktop(debian, debian.as_user(link), "archive-desktop")

    def test_it_has_its_licences(self):
        with tarfile.open(download("*.tar.gz")) as archive:
            files = [each for each in archive if each.isfile() and "/licences/" in each.name]
            texts = {
                each.name.split("/")[-1]: archive.extractfile(each).read().decode()
                for each in files
            }
        self.assertIn("Open Font License", texts["fonts-inter.txt"])
        self.assertIn("Sam Lantinga", texts["libsdl2.txt"])
        self.assertIn("/usr/share/common-licenses/LGPL-2.1", texts["pulseaudio.txt"])
        self.assertIn("GNU LESSER GENERAL PUBLIC LICENSE", texts["LGPL-2.1.txt"])
        self.assertIn("Hanoi Monks", texts["hanoi.txt"])
