"""What is installed, checked against the real program and by Debian's own tools."""

import gzip
import itertools
import platform
import re
import shlex
import shutil
from pathlib import Path
from xml.etree import ElementTree

import package
from desktop import REPOSITORY, Session, SessionTest, differ
from elf import find_unsupported_versions, read_search_paths
from PIL import Image

DEJAVU = Path("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf")


class Package(SessionTest):
    def setUp(self):
        self.session = self.enter(Session())
        self.share = package.prefix() / "share"
        self.themes = {theme.stem for theme in (self.share / "hanoi/themes").iterdir()}

    def hanoi(self, *arguments, **options):
        return self.session.run(package.program(), *arguments, **options)

    def options(self, *mode):
        options = set(re.findall(r"^  (--[a-z-]+)", self.hanoi(*mode, "--help").stdout, re.M))
        self.assertIn("--disks", options)
        return options

    def test_debians_checkers_accept_it(self):
        # The project has no home page, which newer checkers of AppStream miss.
        tags = self.session.run("lintian", "--fail-on", "none", package.deb_file()).stdout
        self.assertNotRegex(tags, r"(?m)^[EW]: (?!.*appstream-metadata-validation-failed)")
        (metainfo,) = self.share.glob("metainfo/*")
        verdict = self.session.run("appstreamcli", "validate", "--no-net", metainfo, check=False)
        self.assertRegex(verdict.stdout, "Validation (was successful|failed)")
        self.assertNotRegex(verdict.stdout, r"(?m)^ *[EW]: (?!.*url-homepage-missing)")
        self.session.run("desktop-file-validate", *self.share.glob("applications/**/*.desktop"))

    def test_the_written_dependencies_are_those_that_debian_finds(self):
        (self.session.home / "debian").mkdir()
        (self.session.home / "debian/control").touch()
        found = self.session.run("dpkg-shlibdeps", "-O", package.program()).stdout
        written = (REPOSITORY / "packaging/debian/depends").read_text().splitlines()
        needed = found.strip().split("=", 1)[1]
        self.assertIn(
            needed, self.session.run("dpkg-deb", "-f", package.deb_file(), "Depends").stdout
        )
        self.assertNotRegex(needed, r"boost|icu|libstdc\+\+")
        if platform.freedesktop_os_release().get("VERSION_ID") == "12":
            self.assertEqual(needed.split(", "), written)

    def test_the_program_needs_only_debian_12s_runtime_libraries(self):
        self.assertEqual(find_unsupported_versions(package.program()), [])
        self.assertEqual(read_search_paths(package.program()), [])

    def test_a_dependency_on_a_newer_libstdcxx_is_detected(self):
        source = "#include <stdfloat>\n#include <charconv>\nint main() { char text[9]; std::to_chars(text, text + 9, 1.0f16); }"
        (self.session.home / "main.cpp").write_text(source)
        self.session.run(shutil.which("g++"), "-std=c++23", "-Wl,-rpath,/opt/lib", "main.cpp")
        self.assertIn("GLIBCXX_3.4.31", find_unsupported_versions(self.session.home / "a.out"))
        self.assertIn("/opt/lib", "".join(read_search_paths(self.session.home / "a.out")))

    def test_one_version_everywhere(self):
        version = self.hanoi("--version").stdout.split()[1]
        changelog = gzip.decompress((self.share / "doc/hanoi/changelog.gz").read_bytes()).decode()
        self.assertTrue(changelog.startswith(f"hanoi ({version})"))

    def test_it_installs_under_any_prefix_and_runs_there(self):
        stage = self.session.home / "stage"
        install = (shutil.which("cmake"), "--install", package.BUILD, "--prefix", "/opt/odd place")
        self.session.run(*install, env={"DESTDIR": str(stage)})
        saver = stage / "opt/odd place/libexec/xscreensaver/hanoi"
        self.session.run(saver, "--size", "200x150", "--screenshot", "shot.png")
        unit = (stage / "opt/odd place/lib/systemd/system/hanoi-kiosk.service").read_text()
        self.assertIn('-- "/opt/odd place/bin/hanoi" kiosk', unit)
        self.assertNotIn(bytes(REPOSITORY), package.program().read_bytes())
        shutil.rmtree(stage / "opt/odd place/share/hanoi")
        lost = self.session.run(saver, "--screenshot", "shot.png", check=False)
        self.assertEqual(lost.returncode, 1)
        self.assertIn("odd place/share/hanoi/themes", lost.stderr)

    def test_any_font_will_do_but_there_must_be_one(self):
        home = self.session.home
        (home / "fonts").mkdir()
        (home / "fonts.conf").write_text(
            f"<fontconfig><dir>{home}/fonts</dir><cachedir>{home}/cache</cachedir></fontconfig>"
        )
        only = {"FONTCONFIG_FILE": str(home / "fonts.conf")}
        bare = self.hanoi("--screenshot", "none.png", env=only, check=False)
        self.assertEqual(bare.returncode, 1)
        self.assertIn("no usable font", bare.stderr)

        shutil.copy(DEJAVU, home / "fonts")
        shutil.rmtree(home / "cache", ignore_errors=True)
        headlines = []
        for year in ("2000", "2001"):
            self.hanoi("monks", "--at", f"{year}-01-01", "--screenshot", "shot.png", env=only)
            with Image.open(home / "shot.png") as shot:
                headlines.append(shot.convert("L").crop((400, 70, 1500, 200)))
            self.assertGreater(sum(headlines[-1].histogram()[200:]), 5000)
        self.assertTrue(differ(*headlines))

    def test_the_man_page_has_every_option_and_no_other(self):
        page = gzip.decompress((self.share / "man/man6/hanoi.6.gz").read_bytes()).decode()
        listed = re.findall(r"^\.TP\n\.B[IR]? (--[a-z-]+)", page.replace("\\-", "-"), re.M)
        self.assertEqual(set(listed), self.options())
        for mode in re.findall(r"^  ([a-z]+) ", self.hanoi("--help").stdout, re.M):
            self.assertIn(f".TP\n.B {mode}\n", page)

    def complete(self, *words):
        line = [str(package.program()), *words]
        script = f"""
            source {self.share}/bash-completion/completions/hanoi
            COMP_WORDS=({shlex.join(line)}) COMP_CWORD={len(words)}
            _hanoi {shlex.join([line[0], line[-1], line[-2]])}
            echo "${{COMPREPLY[@]}}"
        """
        return set(self.session.run("bash", "-c", script).stdout.split())

    def test_completion(self):
        (self.session.home / "our.conf").touch()
        self.assertEqual(self.complete("--"), self.options())
        self.assertEqual(self.complete("moves", ""), self.options("moves"))
        self.assertEqual(self.complete("--window", "mo"), {"monks", "moves"})
        self.assertEqual(self.complete("--theme", ""), self.themes)
        self.assertEqual(self.complete("--legend", "=", "h"), {"hanoi"})
        self.assertEqual(self.complete("--config", "ou"), {"our.conf"})
        self.assertEqual(self.complete("--disks", ""), set())

    def test_the_program_takes_all_that_the_settings_dialog_can_say(self):
        root = ElementTree.parse(self.share / "xscreensaver/config/hanoi.xml").getroot()
        controls = [[each.get("arg-set", "") for each in select] for select in root.iter("select")]
        controls += [["", each.get("arg-set")] for each in root.iter("boolean")]
        said = {
            each.get(key) for each in root.iter() for key in each.attrib if key.startswith("arg")
        }
        self.assertEqual(said - set(itertools.chain(*controls)), {"--root"})
        self.assertEqual({word.split()[1] for word in said if "--theme" in word}, self.themes)

        # Every choice in each mode, beside changing choices of the other controls.
        modes, *others = controls
        lines = [
            ["--root", mode, *(control[turn % len(control)] for control in others)]
            for mode in modes
            for turn in range(max(map(len, others)))
        ]

        for line in lines:
            words = [*" ".join(line).split(), "--size", "320x240", "--screenshot", "/dev/null"]
            self.assertEqual(self.hanoi(*words).stderr, "")
