"""`hanoi --terminal`, in tmux and on a pseudo-terminal."""

import json
import os
import re
import signal
import termios

from desktop import PATIENCE, PROGRAM, Session, SessionTest
from terminals import PseudoTerminal, TmuxTest

# A move an hour, and ten minutes after one, so no ring is on its way.
STILL = "--disks {} --period 1h --since 1970-01-01T00:00Z --at 2027-01-04T12:10Z"
BACK_TO_THE_SHELL = b"\033[?1049l"


def position_on(screen, sideways=False):
    """A letter for each disk, read off the rings."""
    rows = screen.splitlines()
    if sideways:
        width = max(map(len, rows))
        rows = ["".join(column) for column in zip(*(row.ljust(width) for row in rows))]
    base, ring = (r"\|{15,}", r"\^\|*(\d+)\|*v") if sideways else ("={15,}", r"<-*(\d+)-*>")
    left, right = re.search(base, next(row for row in rows if re.search(base, row))).span()
    posts = {}
    for row in rows:
        for found in re.finditer(ring, row):
            posts[int(found[1])] = "ABC"[3 * (found.start(1) - left) // (right - left)]
    return "".join(posts.get(disk, "?") for disk in range(1, max(posts, default=0) + 1))


class InTmux(TmuxTest):
    size = (120, 50)

    def status(self, options):
        return json.loads(self.session.hanoi("status", "--json", *options.split()).stdout)

    def resize(self, columns, rows):
        self.tmux("resize-window", "-x", columns, "-y", rows)

    def assert_restored(self):
        self.sees(r"^ready>$")
        flags = self.tmux("display-message", "-p", "#{alternate_on} #{cursor_flag}")
        self.assertEqual(flags, "0 1\n")
        self.type("clear; stty -a")
        self.sees(r" icanon .* echo ")

    def test_the_monks_rings_are_where_status_puts_them(self):
        for disks, flag in ((32, ""), (9, ""), (9, "--sideways")):
            options = STILL.format(disks)
            self.type(f"clear; $HANOI monks --terminal {options} {flag}")
            self.sees(r"\*Hanoi\*[\s\S]*\S")
            self.assertEqual(
                position_on(self.screen(), bool(flag)), self.status(options)["position"]
            )
            self.tmux("send-keys", "Up")
            self.sees(r"^The monks will carry on without you\.\nready>$")
        self.assert_restored()

    def test_the_monks_stand_upright_in_the_usual_terminal(self):
        self.resize(80, 24)
        self.type(f"clear; $HANOI monks --terminal {STILL.format(32)}")
        self.sees(r"Towers of Hanoi[\s\S]*<-+32-+>[\s\S]*\*Hanoi\*")
        self.assertRegex(self.screen(), r"<-*01-*>")

    def test_it_follows_a_resize_down_to_the_smallest(self):
        self.type("clear; $HANOI --terminal --disks 3 --move 5 --period 1h")
        expected = self.status("--disks 3 --move 5")["position"]
        for columns, rows in ((120, 50), (20, 6), (61, 13)):
            self.resize(columns, rows)
            self.sees(rf"^ ?[=ABC]{{{columns - 2},{columns}}}$[\s\S]*5 of 7")
            self.assertEqual(position_on(re.sub("(?<==)[ABC]", "=", self.screen())), expected)

    def test_the_end_comes_and_the_world_boots(self):
        self.type("$HANOI monks --terminal --at 2038-01-19T03:14:05Z")
        self.sees("(?i)Do not feed the monks")
        self.sees("Checking 32 disks")
        self.sees(r"67 years|68 years")

    def test_ctrl_z_and_fg(self):
        self.type("clear; $HANOI --terminal --stay")
        self.sees(r"\*Hanoi\*")
        self.tmux("send-keys", "x", "C-z")
        self.sees("Stopped")
        self.assert_restored()
        self.type("fg")
        self.sees(r"\*Hanoi\*")
        self.tmux("send-keys", "q")
        self.sees("carry on without you")
        self.assert_restored()

    def test_it_is_the_idle_screen_of_tmux(self):
        self.tmux("set", "-g", "lock-command", f"{PROGRAM} monks --terminal")
        self.tmux("set", "-g", "lock-after-time", 1)
        client = self.enter(PseudoTerminal(self.session, "tmux", "-S", "socket", "attach"))
        client.read(until=b"*Hanoi*")
        self.tmux("set", "-g", "lock-after-time", 0)
        os.write(client.master, b" ")
        client.read(until=b"ready>")


class OnAPseudoTerminal(SessionTest):
    def setUp(self):
        self.session = self.enter(Session())

    def start(self, line, **environment):
        return self.enter(
            PseudoTerminal(self.session, PROGRAM, *line.split(), "--terminal", **environment)
        )

    def test_a_signal_leaves_the_terminal_as_it_was(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            terminal = self.start("monks")
            terminal.read(until=b"*Hanoi*")
            self.assertNotEqual(termios.tcgetattr(terminal.device), terminal.modes)
            terminal.process.send_signal(number)
            rest = terminal.read()
            self.assertIn(BACK_TO_THE_SHELL, rest)
            self.assertNotIn(b"without you", rest)
            self.assertEqual(termios.tcgetattr(terminal.device), terminal.modes)
            self.assertEqual(terminal.process.returncode, 0)

    def test_it_ends_with_a_terminal_that_goes(self):
        terminal = self.start("monks")
        terminal.read(until=b"*Hanoi*")
        terminal.hang_up()
        self.assertEqual(terminal.process.wait(PATIENCE), 0)

    def test_it_sends_under_5_kb_a_second(self):
        lines = ("solve --disks 16 --period 1ms", "monks --at 2038-01-19T03:14:04Z", "monks")
        for line in lines:
            sent = self.start(f"{line} --duration 6s").read()
            self.assertIn(b"*Hanoi*", sent)
            self.assertLess(len(sent), 6 * 5000, line)

    def test_colours_and_letters_are_those_that_the_terminal_has(self):
        def sent(**environment):
            return self.start("monks --duration 0.3", size=(130, 60), **environment).read()

        any_colour, many_colours, block = (
            rb"\033\[[\d;]*[34][0-8][\d;]*m",
            rb"\[38;5;",
            "█".encode(),
        )
        for pattern in (any_colour, many_colours, block):
            self.assertRegex(sent(), pattern)
        self.assertNotRegex(sent(NO_COLOR="1"), any_colour)
        console = sent(TERM="linux")
        self.assertRegex(console, any_colour)
        self.assertNotRegex(console, many_colours + b"|" + block)
        self.assertIn(b"*Hanoi*", sent(TERM="vt100", LANG="C"))
        self.assertRegex(sent(TERM="xterm-of-the-future"), many_colours)

    def test_it_says_what_is_missing(self):
        piped = self.session.hanoi("--terminal", check=False)
        self.assertEqual((piped.returncode, piped.stdout), (1, ""))
        self.assertIn("needs a terminal", piped.stderr)
        for kind in ("dumb", ""):
            terminal = self.start("solve", TERM=kind)
            self.assertIn(f"of the kind '{kind}'".encode(), terminal.read())
            self.assertEqual(terminal.process.returncode, 1)
        self.assertIn("--terminal", self.session.hanoi("monks", check=False).stderr)
