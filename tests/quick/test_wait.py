"""`hanoi wait`, in tmux and in pipes."""

import json
import os
import re
import signal
import subprocess

from desktop import PATIENCE, Session, SessionTest, read_line, wait_for
from terminals import TmuxTest


class InPipes(SessionTest):
    def setUp(self):
        self.session = self.enter(Session())

    def wait(self, *command, **options):
        return self.session.hanoi("wait", "--", *command, check=False, **options)

    def test_arguments_and_streams_are_the_commands_own(self):
        words = ["--help", "", "a b", "$HOME", "--", "*", "\udcff"]
        result = self.wait("sh", "-c", 'printf "%s|" "$@"; printf e >&2', "sh", *words, text=False)
        self.assertEqual(result.stdout, os.fsencode("|".join(words) + "|"))
        self.assertEqual(result.stderr, b"e")
        (self.session.home / "bytes").write_bytes(noise := os.urandom(3_000_000))
        with open(self.session.home / "bytes") as source:
            self.assertEqual(self.wait("cat", stdin=source, text=False).stdout, noise)

    def test_the_status_is_the_commands_own(self):
        script = self.session.home / "script"
        script.write_text("exit 7\n")
        self.assertEqual(self.wait(script).returncode, 126)
        script.chmod(0o755)
        self.assertEqual(self.wait(script).returncode, 7)
        self.assertEqual(self.wait("sh", "-c", "kill -PIPE $$").returncode, 128 + signal.SIGPIPE)
        missing = self.wait("no-such-command")
        self.assertEqual(missing.returncode, 127)
        self.assertIn("no-such-command", missing.stderr)

    def test_a_signal_is_passed_on(self):
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            command = ("wait", "--", "sh", "-c", "echo ready; exec sleep 100")
            process = self.session.start_hanoi(*command, stdout=subprocess.PIPE)
            read_line(process.stdout)
            process.send_signal(number)
            self.assertEqual(process.wait(PATIENCE), 128 + number)

    def test_a_bad_file_stops_nothing_but_a_missing_command_is_explained(self):
        (self.session.home / "bad.conf").write_text("period = soon\n")
        self.assertEqual(
            self.session.hanoi("wait", "--config", "bad.conf", "--", "echo", "a").stdout, "a\n"
        )
        for words in (["wait"], ["wait", "--"], ["wait", "--period", "1s"]):
            result = self.session.hanoi(*words, check=False)
            self.assertEqual(result.returncode, 2)
            self.assertIn("hanoi wait make", result.stderr)

    def test_the_command_needs_no_dashes_before_it(self):
        for ours in (["wait"], ["--language", "en", "wait", "--period", "1s"], ["--mode=wait"]):
            result = self.session.hanoi(*ours, "echo", "--period", "--", "wait", "-h")
            self.assertEqual(result.stdout, "--period -- wait -h\n")


class InTmux(TmuxTest):
    size = (80, 16)

    def assert_restored(self):
        """Nothing is left of the rows, and output reaches the last one again."""
        self.assertNotRegex(self.screen("-S", "-"), r"(?m)^[ABC] \|")
        self.type("seq 100")
        self.sees(r"^100\nready>\n\Z")

    def test_the_rings_are_where_status_puts_them(self):
        self.type("$HANOI wait --period 100ms -- sleep 100")
        seen = set()
        while len(seen) < 12:
            # At rest, with no ring on its way.
            rows = (
                r"(\d+) disks?: (\d+) of \d+ moves?\n" + r"[ABC] \|((?:\(\d+\))*)-+\n" * 3 + r"\Z"
            )
            disks, made, *posts = self.sees(rows).groups()
            stacks = [[int(ring) for ring in re.findall(r"\d+", post)] for post in posts]
            seen.add((disks, made))
            status = self.session.hanoi("status", "--json", "--disks", disks, "--move", made)
            position = json.loads(status.stdout)["position"]
            self.assertEqual(
                stacks,
                [
                    [disk for disk in range(int(disks), 0, -1) if position[disk - 1] == post]
                    for post in "ABC"
                ],
            )

    def test_all_output_scrolls_by_and_one_line_is_left(self):
        script = "test -t 1 && for i in $(seq 300); do echo line$i; sleep 0.005; done; printf end"
        self.type(f"$HANOI wait --period 50ms -- sh -c '{script}'")
        self.sees(
            r"^end *\nWaited [\d.:]+( s)?: long enough for (\d+) towers, of 1 to \2 disks\.\nready>"
        )
        lines = re.findall(r"(?m)^line(\d+)$", self.screen("-S", "-"))
        self.assertEqual(lines, [str(number) for number in range(1, 301)])
        self.assert_restored()

    def lines_after(self, command):
        """All that the screen and the scrollback then hold."""
        self.tmux("new-window", "-c", self.session.home, f"seq 7; {command}; echo -n END; cat")
        self.sees("END")
        return [line.rstrip() for line in self.screen("-S", "-").splitlines() if line.strip()]

    def test_no_line_is_lost_whatever_the_command_does_to_the_terminal(self):
        scripts = (
            "seq 30; head -c 30000 /dev/zero | pv -cb -F done -L 60k >/dev/null; seq 101 103",
            "seq 30; tput reset; seq 100 130; sleep .2; echo error",
            r"seq 30; printf '\0337\033[r\0338'; seq 100 130; sleep .2; echo error",
            "seq 30; tput csr 0 14; tput cup 14 0; seq 100 120; sleep .2; tput csr 0 15; tput cup 15 0",
            "seq 30; tput reset >/dev/tty; seq 100 130; sleep .2; echo error",
            "tput cup 15 0; seq 20; sleep .2; echo error",
            r"for i in 1 2 3; do printf 'a\nb\n'; sleep .1; printf '\033[2A\033[J'; done; echo error",
            r"seq 30; printf '\033'; sleep .2; printf '[31mred\033[m \303'; sleep .2; printf '\251\n'",
            "printf %080d 1; sleep .2; printf %080d 2; sleep .2; echo 3",
            "seq 30; $WAIT sh -c 'seq 100 130; sleep .2; echo error'; sleep .2; echo last",
            "(sleep .5; echo late; touch said) & echo early",
        )
        for script in scripts:
            with self.subTest(script):
                (self.session.home / "script").write_text(f"sleep .2; {script}")
                late = "; until rm said 2>&-; do sleep .1; done; sleep .2" if "late" in script else ""
                plain = self.lines_after(f"sh script{late}")
                waited = self.lines_after(f'export WAIT="$HANOI wait --"; $WAIT sh script{late}')
                self.assertEqual([line for line in waited if line in plain], plain)
                self.assertLessEqual({line for line in waited if "Waited" not in line}, {*plain, "30"})

    def test_lines_below_the_cursor_stay(self):
        lines = self.lines_after(r"$HANOI wait -- printf 'a\n\nerror\n\033[2A'")
        self.assertRegex("|".join(lines), r"\|a\|Waited .*\|END\|error$")

    def test_an_error_at_the_top_of_the_screen_stays_in_sight(self):
        self.type("$HANOI wait -- sh -c 'sleep .2; clear; echo error'")
        self.sees(r"\Aerror\nWaited .*\nready>")

    def test_the_closing_line_says_that_the_command_failed(self):
        self.type("$HANOI wait -- sh -c 'exit 3'")
        self.sees(r"^Failed with status 3\. Waited .*\nready>")

    def test_what_is_typed_meanwhile_is_left_for_the_shell(self):
        self.type("$HANOI wait -- sleep 1")
        self.sees(r"^C \|")
        self.type("echo $((6 * 7))")
        self.sees(r"^42$")

    def test_keys_reach_a_command_that_takes_its_output_for_the_terminal(self):
        programs = (
            "import curses; print('got', curses.wrapper(lambda w: w.addstr('KEY') or w.getkey()))",
            "import os, tty; tty.setcbreak(2); print('KEY'); print('got', os.read(2, 1).decode())",
        )
        for program in programs:
            (self.session.home / "keys.py").write_text(program)
            self.type("clear; $HANOI wait -- python3 keys.py; stty sane")
            self.sees("^KEY")
            self.tmux("send-keys", "x")
            self.sees(r"^got x\nWaited .*\nready>")

    def test_a_question_on_dev_tty_gets_its_answer(self):
        questions = {
            "read -p 'Name: '": "Name: secret\ngot secret",
            "read -t 99 -p 'Name: '": "Name: secret\ngot secret",
            "read -s -t 99 -p 'Name: '": "Name: got secret",
        }
        for question, screen in questions.items():
            (self.session.home / "ask").write_text(f"{question} </dev/tty; echo got $REPLY")
            self.type("clear; $HANOI wait bash ask </dev/null")
            self.sees(r"\AName:\n")
            self.type("secret")
            self.sees(rf"\A{screen}\nWaited .*\nready>")

    def test_a_command_may_stop_itself(self):
        self.type("clear; $HANOI wait sh -c 'kill -TSTP 0; echo on $((6 * 7))'")
        self.sees(r"Stopped[\s\S]*^ready>")
        self.type("fg")
        self.sees(r"^on 42\nWaited")

    def test_a_password_a_stop_a_resize_and_ctrl_c(self):
        script = 'read -sp "Password: " word; echo "got $word"; exec sleep 100'
        self.type(f"clear; $HANOI wait -- bash -c '{script}'")
        self.sees(r"^Password:[\s\S]*^C \|")
        self.type("secret")
        self.sees(r"^Password: got secret$")
        self.tmux("send-keys", "C-z")
        self.sees(r"Stopped[\s\S]*^ready>")
        self.assert_restored()
        self.type("fg")
        self.sees(r"^C \|.*\n\Z")
        self.tmux("resize-window", "-x", 60, "-y", 24)
        wait_for(lambda: self.screen().splitlines()[23:24] > ["C |"], "the rows to follow")
        self.assertEqual(self.screen().count("C |"), 1)
        self.tmux("send-keys", "C-c")
        self.sees(r"^Failed with status 130. Waited .*\n+ready>")
        self.type("echo status $?")
        self.sees(r"^status 130$")
        self.assert_restored()

    def test_ctrl_c_ends_the_loop_around_it(self):
        loop = "for i in 1 2; do $HANOI wait -- sleep 100; done"
        for line in (loop, f"bash -c '{loop}'"):
            with self.subTest(line):
                self.type(f"clear; {line}")
                self.sees(r"^C \|")
                self.tmux("send-keys", "C-c")
                self.sees(r"Waited .*\n+ready>")

    def test_it_steps_aside_for_a_command_that_reads_keys(self):
        self.type("clear; NO_COLOR=1 $HANOI wait -- bash -c 'read; read -n 1; read'")
        self.sees(r"^C \|")
        self.assertNotIn("\033[3", self.screen("-e"))
        self.type("")
        wait_for(lambda: "C |" not in self.screen(), "the rows to go")
        self.tmux("send-keys", "x")
        self.sees(r"^C \|")
