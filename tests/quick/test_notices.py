"""Notices and logos, made and read back by other programs."""

import base64
import struct
import zlib

from desktop import REPOSITORY, Session, SessionTest, distance
from PIL import Image, ImageChops, ImageCms, ImageOps

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def marked_picture():
    """Blue, with a red corner and a green one."""
    picture = Image.new("RGB", (300, 200), BLUE)
    picture.paste(RED, (0, 0, 100, 100))
    picture.paste(GREEN, (200, 0, 300, 100))
    return picture


def svg(shapes, preamble=""):
    return f'{preamble}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200">{shapes}</svg>'


class NoticeTest(SessionTest):
    warning = r"\A\Z"

    def setUp(self):
        self.session = self.enter(Session())
        self.home = self.session.home
        self.notices = self.home / "notices"
        self.notices.mkdir()

    def shot(self, *arguments):
        shot = ("--size", "640x480", "--screenshot", "shot.png", "--at", "2027-01-04 12:00:05")
        self.assertRegex(self.session.hanoi("kiosk", *shot, *arguments).stderr, self.warning)
        with Image.open(self.home / "shot.png") as picture:
            return picture.convert("RGB")

    def check(self):
        return self.session.hanoi("check", "--notices", "notices", "--at", "2027-01-04")

    def shown_notice(self, *more):
        screen = self.shot("--notices", "notices", "--playlist", "notices", "--invitation", "no", *more)
        bright = ImageChops.lighter(ImageChops.lighter(*screen.split()[:2]), screen.split()[2])
        return screen.crop(bright.point(lambda value: 255 * (value > 200)).getbbox())

    def assert_shows(self, expected, *more):
        shown = self.shown_notice(*more)
        self.assertAlmostEqual(
            shown.width / shown.height, expected.width / expected.height, delta=0.02
        )
        self.assertLess(distance(shown.resize(expected.size), expected), 8)


class EitherReader:
    def test_a_photograph_stands_upright_however_it_is_stored(self):
        for orientation in range(1, 9):
            with self.subTest(orientation):
                exif = Image.Exif()
                exif[0x112] = orientation
                marked_picture().save(self.notices / "a.JPG", exif=exif, quality=95)
                with Image.open(self.notices / "a.JPG") as stored:
                    self.assert_shows(ImageOps.exif_transpose(stored))

    def test_each_format_is_shown_whole_and_skipped_while_half_copied(self):
        file = self.notices / "picture"
        for kind, mode in (
            ("PNG", "RGBA"),
            ("PNG", "P"),
            ("JPEG", "RGB"),
            ("GIF", "P"),
            ("WEBP", "RGB"),
            ("BMP", "RGB"),
            *self.more_formats,
        ):
            with self.subTest(kind=kind, mode=mode):
                marked_picture().convert(mode).save(file, kind)
                self.assert_shows(marked_picture())
                file.write_bytes(file.read_bytes()[:-40])
                self.assertIn(
                    "not yet copied", self.check().stderr
                )

    def test_a_large_picture_has_no_seams_and_keeps_its_shading(self):
        stored = Image.merge("RGB", [Image.linear_gradient("L").resize((2311, 1733))] * 3)
        stored = stored.point(lambda level: 210 + level // 6)
        for orientation in (1, 3, 6):
            with self.subTest(orientation):
                exif = Image.Exif()
                exif[0x112] = orientation
                stored.save(self.notices / "a.jpg", exif=exif, quality=100)
                with Image.open(self.notices / "a.jpg") as picture:
                    expected = ImageOps.exif_transpose(picture)
                shown = self.shown_notice()
                errors = ImageChops.difference(shown, expected.resize(shown.size))
                self.assertLessEqual(errors.convert("L").getextrema()[1], 2)

    def test_each_kind_of_transparency_shows_what_is_behind(self):
        # Bright, since a dark one would get a plate behind it.
        mark = Image.new("RGB", (300, 200), "yellow")
        framed = ImageOps.expand(mark, (150, 20), "white")
        indexed = framed.quantize(4)
        clear = indexed.getpixel((0, 0))
        for name, picture, transparency in (
            ("index.gif", indexed, clear),
            ("index.png", indexed, clear),
            ("palette.png", indexed, bytes(9 if each == clear else 255 for each in range(4))),
            ("colour.png", framed, (255, 255, 255)),
        ):
            with self.subTest(name):
                picture.save(self.home / name, transparency=transparency)
                (self.home / name).replace(self.notices / "picture")
                self.assert_shows(mark)

    def test_check_lists_the_notices_and_what_is_beyond_the_limits(self):
        header = b"IHDR" + struct.pack(">IIBBBBB", 20_000, 20_000, 8, 2, 0, 0, 0)
        files = {
            "2026-12-01 old.txt": b"Over",
            "2027-03-20..2027-03-26 open day.txt": b"Open day",
            "26.03.2027 talk.txt": b"Talk",
            "2027-02-30 typo.txt": b"Typo",
            "bomb.png": b"\x89PNG\r\n\x1a\n\0\0\0\r"
            + header
            + struct.pack(">I", zlib.crc32(header))
            + b"IEND",
            "essay.txt": b"word " * 500,
            "poster.pdf": b"%PDF-1.4",
        }
        for name, contents in files.items():
            (self.notices / name).write_bytes(contents)
        with (self.notices / "film.png").open("wb") as film:
            film.truncate(101 << 20)
        result = self.check()
        self.assertRegex(
            result.stdout,
            "shown +26.03.2027.*26 March.*\n +expired +2026-12-01.*\n +to come +2027-03-20",
        )
        self.assertRegex(
            result.stderr,
            "no such day\n.*bomb.png: .*\n.*2000 char.*\n.*100 MiB\n.*poster.pdf: ",
        )

    def test_a_logo_in_svg_and_one_that_is_missing(self):
        (self.home / "logo.svg").write_text(
            '<svg viewBox="0 0 20 10"><rect width="20" height="10" fill="#f00"/></svg>'
        )
        red = self.shot("--logo", "logo.svg").crop((0, 0, 640, 50)).split()
        left, top, right, bottom = (
            ImageChops.subtract(red[0], red[1]).point(lambda v: 255 * (v > 240)).getbbox()
        )
        self.assertAlmostEqual((right - left) / (bottom - top), 2, delta=0.15)
        result = self.session.hanoi("check", "--logo", "none.png", "--notices", "none", check=False)
        self.assertEqual(result.returncode, 2)


class WithoutVips(EitherReader, NoticeTest):
    warning = r"\A(.*install vips.*\n)+\Z"
    more_formats = (("JPEG", "CMYK"),)

    def setUp(self):
        super().setUp()
        self.session.environment["PATH"] = str(self.home)

    def test_check_says_what_may_be_wrong_and_what_to_install(self):
        (self.notices / "a.svg").write_text(svg("<text>Words</text>"))
        marked_picture().save(self.notices / "b.pdf")
        marked_picture().save(self.notices / "c.jpg")
        (self.notices / "d.gif").write_bytes(b"GIF89a" + struct.pack("<HH", 20_000, 20_000) + b";")
        causes = ("a.svg: its text", "b.pdf: not a picture", "c.jpg: its colours", "150 megapixels")
        self.assertRegex(self.check().stderr, "".join(f".*{each}.*libvips-tools.*\n" for each in causes))


class WithVips(EitherReader, NoticeTest):
    more_formats = (("TIFF", "RGB"),)

    def test_each_page_of_a_pdf_or_a_scan_is_a_slide_up_to_the_limit(self):
        pages = [marked_picture(), marked_picture().rotate(90, expand=True)]
        # vips would take the brackets for options, and a shell the rest for a command.
        file = self.notices / "-a $(exit) [page=1]"
        for kind in ("PDF", "TIFF"):
            pages[0].save(file, kind, save_all=True, append_images=pages[1:])
            for index, page in enumerate(pages):
                self.assert_shows(page, "--duration", 15 * index + 1)
        pages[0].save(file, "PDF", save_all=True, append_images=pages * 10)
        result = self.check()
        self.assertIn("[page=1], 20 pages\n", result.stdout)
        self.assertIn("only the first 20 of its 21 pages", result.stderr)

    def test_a_phones_heic_and_the_first_frame_of_an_animation(self):
        (self.notices / "a").write_bytes((REPOSITORY / "tests/data/marked.heic").read_bytes())
        self.assert_shows(marked_picture())
        later = [Image.new("RGB", (300, 200), "white")]
        marked_picture().save(self.notices / "a", "WEBP", save_all=True, append_images=later)
        self.assert_shows(marked_picture())
        self.assertIn("shown       a\n", self.check().stdout)

    def test_a_colour_profile_is_followed_and_grey_stays_grey(self):
        srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
        swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")
        red, green, blue = marked_picture().split()
        Image.merge("RGB", (green, red, blue)).save(self.notices / "a", "JPEG", icc_profile=swapped)
        self.assert_shows(marked_picture())
        mark = Image.new("L", (300, 200), 230)
        ImageOps.expand(mark, (150, 20), 255).save(self.notices / "a", "PNG", transparency=255)
        self.assert_shows(mark.convert("RGB"))

    def test_a_printers_inks_are_duller_but_keep_their_hues(self):
        marked_picture().convert("CMYK").save(self.notices / "a.jpg")
        screen = self.shot("--notices", "notices", "--playlist", "notices")
        seen = [screen.getpixel(at) for at in ((100, 150), (540, 150), (320, 400))]
        self.assertEqual([pixel.index(max(pixel)) for pixel in seen], [0, 1, 2])

    def test_an_svg_is_drawn_as_rsvg_draws_it(self):
        ground = '<rect width="300" height="200" fill="#fff"/>'
        for drawing in (
            svg(ground + '<text y="180" font-size="220" font-weight="bold">Hi</text>'),
            svg(ground + '<clipPath id="c"><circle r="150"/></clipPath><rect width="300" height="200" clip-path="url(#c)"/>'),
            svg('<style><![CDATA[.a{fill:#f00}]]></style>' + ground + '<circle class="a" r="190"/>',
                f'<?xml version="1.0"?><!--{" licence" * 200} -->'),
        ):
            with self.subTest(drawing[-80:]):
                (self.notices / "a.svg").write_text(drawing)
                self.session.run("rsvg-convert", "notices/a.svg", "--output", "meant.png")
                with Image.open(self.home / "meant.png") as meant:
                    self.assert_shows(meant.convert("RGB"))

    def test_an_svg_may_embed_a_large_picture_but_not_link_one(self):
        marked_picture().resize((2100, 1400)).save(self.home / "a.png", compress_level=0)
        embedded = "data:image/png;base64," + base64.b64encode((self.home / "a.png").read_bytes()).decode()
        for name, source in (("a.svg", embedded), ("b.svg", self.home / "a.png")):
            (self.notices / name).write_text(svg(f'<image width="300" height="200" href="{source}"/>'))
        self.assertRegex(self.check().stderr, r"\A.*b.svg: it is blank; embed.*\n\Z")
        (self.notices / "b.svg").unlink()
        self.assert_shows(marked_picture())

    def test_a_small_file_that_needs_gigabytes_is_refused_and_leaves_nothing_behind(self):
        marked_picture().save(file := self.notices / "a.jpg", progressive=True, subsampling=0)
        stated = struct.pack(">BHH", 8, 200, 300), struct.pack(">BHH", 8, 12_000, 12_000)
        file.write_bytes(file.read_bytes().replace(*stated, 1))
        marked_picture().save(self.notices / "b.png")
        (self.home / "tmp").mkdir()
        self.session.environment["TMPDIR"] = str(self.home / "tmp")
        self.assertRegex(self.check().stderr, r"\A.*a.jpg: .* 512 MiB of memory.*\n\Z")
        self.assertEqual(list((self.home / "tmp").iterdir()), [])

    def test_a_crash_of_vips_costs_only_that_notice(self):
        for name in ("vips", "vipsheader"):
            (self.home / name).write_text("#!/bin/sh\nkill -SEGV $$")
            (self.home / name).chmod(0o755)
        self.session.environment["PATH"] = str(self.home)
        marked_picture().save(self.notices / "a.png")
        (self.notices / "b.txt").write_text("Seminar")
        result = self.check()
        self.assertRegex(result.stderr, "skipping .*a.png: .*status 139")
        self.assertRegex(result.stdout, "shown +b.txt")


class Names(NoticeTest):
    def test_a_date_in_a_name_is_followed_or_warned_of(self):
        week = ", from 20 March 2027, until the end of 26 March 2027"
        names = {
            "2027-03-20 until 2027-03-26 open day": (week, ""),
            "2027-03-20 & 2027-03-26 open days": (", until the end of 20 March 2027", "write a range"),
            "2027-03-20-26 open day": (week, ""),
            "2027-03-20..26": (week, ""),
            "2027-03-20-2": (", until the end of 20 March 2027", ""),
            "2027-03-20-04-02 spring": (", until the end of 20 March 2027", "write a range"),
            "2027-03-20.. onwards": (", until the end of 20 March 2027", "write a range"),
            "2027-03-26 10 problems": (", until the end of 26 March 2027", ""),
            "24 December 2026 party": ("", "never ends"),
            "seminar 2027-03-26": ("", "never ends"),
            "20270326 seminar": ("", "never ends"),
            "room 2.14 closes": ("", ""),
            "2027-03-26 onwards": (", until the end of 26 March 2027", "write a range"),
            "2027-03-26 & 27 talks": (", until the end of 26 March 2027", "write a range"),
            "2026-12-18 14.03.22": (", until the end of 18 December 2026", "camera"),
            "2026-12-18 party": (", until the end of 18 December 2026", ""),
        }
        for name, (days, warning) in names.items():
            with self.subTest(name):
                (file := self.notices / f"{name}.txt").write_text("Words")
                result = self.check()
                file.unlink()
                self.assertIn(f"{name}.txt{days}\n", result.stdout)
                self.assertRegex(result.stderr, warning or r"\A\Z")

    def test_one_level_of_folders_is_shown_on_the_days_of_their_names(self):
        deck = "2027-01-01..2027-03-26 deck v1.2"
        for name in (
            *(f"{deck}/{file}" for file in ("Slide10", "Slide2", "2027-02-01 a", "2028-01-01 b")),
            *(f"{deck}/2028-01-01..2028-01-02 c", f"{deck}/deeper/d", "2020-01-01 old/e"),
            *("Zebra", "apple", "~aside/f", "@eaDir/g", "Talk.key/preview", "talks 2027-03-26/h"),
        ):
            (self.notices / name).parent.mkdir(exist_ok=True)
            (self.notices / f"{name}.txt").write_text("Words")
        result = self.check()
        days = ", from 1 January 2027, until the end of "
        self.assertEqual(
            result.stdout.split("Its notices, in notices\n")[1].split("\n\n")[0].splitlines(),
            [
                "  expired     2020-01-01 old/e.txt, until the end of 1 January 2020",
                f"  shown       {deck}/2027-02-01 a.txt{days}1 February 2027",
                f"  shown       {deck}/2028-01-01 b.txt{days}26 March 2027",
                f"  shown       {deck}/Slide2.txt{days}26 March 2027",
                f"  shown       {deck}/Slide10.txt{days}26 March 2027",
                "  shown       apple.txt",
                "  shown       talks 2027-03-26/h.txt",
                "  shown       Zebra.txt",
            ],
        )
        self.assertRegex(
            result.stderr,
            r"\A.*c.txt: .*days of its folder\n.*deeper: only one level.*\n.*key: save it as PDF\n.*h.txt: .*never ends.*\n\Z",
        )


class Codes(NoticeTest):
    def decoded(self, *arguments):
        self.shot(*arguments)
        found = self.session.run("zbarimg", "--quiet", "--raw", "-Sdisable", "-Sqr.enable", "shot.png", check=False)
        return sorted(found.stdout.split())

    def test_the_link_is_read_from_any_screen(self):
        link = "https://maths.example.org/hanoi/?mode=learn&language=de#top"
        longest = link.ljust(150, "x")
        for address, more in (
            (link, "--size 1920x1080 --invitation no"),
            (link, "--size 1280x720 --theme paper --playlist solve"),
            (link, "--size 1920x1080 --rotate 90 --theme emacs --clock --title Mathematics"),
            (longest, "--size 1920x1080 --playlist legend"),
        ):
            with self.subTest(more):
                self.assertEqual(self.decoded("--link", address, *more.split()), [address])
        for wrong in ("our page", "ftp://example.org", longest + "x"):
            result = self.session.hanoi("check", "--link", wrong, check=False)
            self.assertEqual(result.returncode, 2)
            self.assertIn("https://example.org/hanoi/", result.stderr)

    def test_an_address_alone_on_a_line_gets_a_code(self):
        text = "Exams\r\n https://example.org/exams \r\nor www.example.org/not\r\nwww.example.org/räume"
        (self.notices / "a.txt").write_text(text, "utf-16")
        codes = ["https://example.org/exams", "https://www.example.org/r%C3%A4ume"]
        show = ("--notices", "notices", "--playlist", "notices")
        self.assertEqual(self.decoded(*show, "--size", "1280x720"), codes)
        with_link = self.decoded(*show, "--size", "1080x1920", "--link", "example.org/hanoi")
        self.assertCountEqual(with_link, [*codes, "https://example.org/hanoi"])
