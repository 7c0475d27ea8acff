"""Real layouts and real input methods, in a real X server."""

import json
import subprocess
import time

from desktop import (
    Desktop,
    SessionTest,
    colourful,
    differ,
    keep,
    read_line,
    wait_for,
    wait_for_sleep,
)

# X's key codes, named after the American layout.
CODES = dict(zip("1234567890-=", range(10, 22))) | dict(zip("qwertyuiop", range(24, 34)))
CODES |= dict(zip("asdfghjkl;", range(38, 48))) | dict(zip("zxcvbnm,./", range(52, 62)))
CODES |= {" ": 65, "\n": 36, "\b": 22}
SHIFT = 50
THREE_DISKS = "13123213212313"


class Keys(SessionTest):
    def setUp(self):
        self.desktop = self.enter(Desktop())

    def press(self, keys, delay=12):
        """By their places; `^` holds Shift for the next one."""
        words, shifted = [], False
        for key in keys:
            if key != "^":
                stroke = ["key", "--delay", delay, CODES[key]]
                words += ["keydown", SHIFT, *stroke, "keyup", SHIFT] if shifted else stroke
            shifted = key == "^"
        self.desktop.xdotool(*words)

    def start(self, *arguments):
        wait_for(lambda: not self.desktop.windows(), "the last window to go")
        process = self.desktop.start_hanoi(*arguments, "--fullscreen")
        wait_for(lambda: colourful(self.desktop.picture()), "the towers")
        self.desktop.wait_for_focus()
        return process

    def games(self):
        listed = json.loads(self.desktop.hanoi("scores", "--json").stdout)
        return [
            (game["name"], game["disks"]) for game in sorted(listed, key=lambda game: game["id"])
        ]


class Layouts(Keys):
    def setUp(self):
        super().setUp()
        # The server takes a keyboard's layout over with its first key.
        self.press(" ")

    def test_plus_minus_the_posts_and_q(self):
        # The places of + and -, of the posts A and C, and of Q.
        layouts = {
            "fr": ("^=", "6", "13", "a"),
            "ch": ("^1", "/", "13", "q"),
            "cz": ("1", "/", "^1^3", "q"),
            "jp": ("^;", "-", "ac", "q"),
            "ru": ("^=", "-", "ac", "q"),
            "gr": ("^=", "-", "ac", "q"),
        }
        for layout, (plus, minus, posts, leave) in layouts.items():
            with self.subTest(layout):
                self.desktop.run("setxkbmap", layout)
                process = self.start("play", "--disks", 1, "--name", layout)
                # One disk is won in a move, and only if both keys worked equally often.
                self.press(plus * 2 + minus * 2 + posts)
                wait_for(lambda: (layout, 1) in self.games(), "a win with one disk")
                self.press(leave)
                self.assert_leaves_cleanly(process)
                process = self.start("play", "--disks", 2, "--name", layout)
                self.press(plus + THREE_DISKS.replace("1", posts[: len(posts) // 2]))
                wait_for(lambda: (layout, 3) in self.games(), "a win with three")
                process.terminate()

    def test_the_q_of_a_russian_or_greek_keyboard_ends_a_saver_that_stays(self):
        for layout in ("ru", "gr"):
            self.desktop.run("setxkbmap", layout)
            process = self.start("monks", "--stay")
            self.press("q")
            self.assert_leaves_cleanly(process)

    def test_the_french_full_stop_changes_the_speed(self):
        self.desktop.run("setxkbmap", "fr")
        self.start("learn")
        # On so small a screen the speed is in the menu.
        self.desktop.xdotool("key", "Tab", "Return")
        time.sleep(1)
        before = self.desktop.picture()
        self.press("^,")
        wait_for(lambda: differ(before, self.desktop.picture()), "another speed")

    def test_a_name_has_the_letters_and_dead_keys_of_its_layout(self):
        for layout, keys, name in (("ru", "^fyz", "Аня"), ("de", "^ren=e", "René")):
            self.desktop.run("setxkbmap", layout)
            process = self.start("play")
            self.press(THREE_DISKS)
            wait_for(lambda: ("", 3) in self.games(), "the win")
            self.press(keys + "\n")
            wait_for(lambda: (name, 3) in self.games(), name)
            process.terminate()


class InputMethods(Keys):
    def use(self, engine):
        desktop = self.desktop
        bus = desktop.start("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE)
        desktop.environment |= {
            "DBUS_SESSION_BUS_ADDRESS": read_line(bus.stdout).strip(),
            "XMODIFIERS": "@im=ibus",
            "GSETTINGS_BACKEND": "keyfile",
            "LANG": "C.UTF-8",
        }
        desktop.run(
            "gsettings", "set", "org.freedesktop.ibus.engine.hangul", "initial-input-mode", "hangul"
        )
        desktop.start("ibus-daemon", "--panel=disable", "--emoji-extension=disable")

        def is_chosen():
            desktop.run("ibus", "engine", engine, check=False)
            return desktop.run("ibus", "engine", check=False).stdout.strip() == engine

        wait_for(is_chosen, engine)

    def win_and_type(self, keys, name):
        process = self.start("play")
        self.press("acabcbacbabcac")
        wait_for(lambda: self.games() == [("", 3)], "the game's keys to arrive")
        wait_for_sleep(process.pid, 30)
        field = (100, 130, 700, 290)
        empty = self.desktop.picture(field)
        self.press(keys[0])
        wait_for(lambda: differ(empty, self.desktop.picture(field)), "the composition")
        for key in keys[1:]:
            self.press(key)
        keep(self.desktop.picture(), f"composing-{name}")
        self.press("\n")
        wait_for(lambda: self.games() != [("", 3)], "the name")
        self.assertEqual(self.games(), [(name, 3)])
        time.sleep(0.5)
        self.press("q")
        self.assertEqual(process.wait(10), 0)

    def test_unikey(self):
        self.use("Unikey")
        self.win_and_type("lee vieetj", "lê việt")

    def test_hangul(self):
        self.use("hangul")
        self.win_and_type("rla  \balstn", "김 민수")
