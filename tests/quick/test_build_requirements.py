"""The build names a missing or outdated requirement and stops."""

import os
import subprocess
import sys

from desktop import REPOSITORY, Session, SessionTest


class BuildRequirements(SessionTest):
    def setUp(self):
        self.session = self.enter(Session())
        self.env = {"PATH": f"{self.session.home}:{os.environ['PATH']}"}

    def create_tool(self, name, script):
        path = self.session.home / name
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return path

    def assert_fails_with(self, script, message):
        result = self.session.run(REPOSITORY / script, env=self.env, check=False)
        self.assertEqual((result.returncode, result.stderr), (1, f"hanoi needs {message}.\n"))

    def test_an_outdated_tool_is_reported_in_one_line(self):
        for name, output, version, requirement, scripts in (
            ("c++", "9", "9", "GCC 16", ("packaging/run.sh", "tests/run.sh")),
            ("cmake", "cmake version 4.3.12", "4.3.12", "CMake 4.4", ("packaging/run.sh", "tests/run.sh")),
            ("node", "v18.19.0", "18.19.0", "Node.js 26", ("packaging/web.sh",)),
        ):
            self.create_tool("c++", "echo 16")
            self.create_tool("cmake", "echo cmake version 4.10.0")
            path = self.create_tool(name, f"echo {output}")
            for script in scripts:
                with self.subTest(tool=name, script=script):
                    self.assert_fails_with(script, f"{requirement} or later, but {path} is version {version}")

    def test_a_missing_compiler_is_reported_in_one_line(self):
        self.env["CXX"] = "no-such-compiler"
        message = "GCC 16 or later, but 'no-such-compiler -dumpversion' does not run"
        self.assert_fails_with("packaging/run.sh", message)

    def test_a_missing_test_library_fails_the_configuration(self):
        # The real environment, since it selects the compiler.
        command = ["cmake", "-S", REPOSITORY, "-B", self.session.home / "build"]
        command.append("-DCMAKE_DISABLE_FIND_PACKAGE_rapidcheck=ON")
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(result.returncode, 1)
        self.assertIn("The unit tests need GoogleTest, RapidCheck and Pango", result.stderr)


class LintBaseline(SessionTest):
    def run_filter(self, path, check):
        baseline = self.enter(Session()).home / "baseline.txt"
        baseline.write_text("# comment\nsrc/old.cpp check-a check-b\n")
        command = [sys.executable, REPOSITORY / "tests/lint/filter_warnings.py", baseline]
        warning = f"{REPOSITORY / path}:1:2: warning: message [{check}]\n"
        return subprocess.run(command, input=warning, capture_output=True, text=True).returncode

    def test_only_the_listed_checks_of_a_listed_file_are_exempt(self):
        self.assertEqual(self.run_filter("src/old.cpp", "check-b"), 0)
        self.assertEqual(self.run_filter("src/old.cpp", "check-c"), 1)
        self.assertEqual(self.run_filter("src/new.cpp", "check-b"), 1)
