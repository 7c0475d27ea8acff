"""Reads what an ELF file requires of the system that runs it."""

import re
import subprocess

# The newest symbol versions in Debian 12's libc6 2.36, libstdc++6 12.2 and libgcc-s1 12.2.
MAX_VERSIONS = {"GLIBC": (2, 36), "GLIBCXX": (3, 4, 30), "CXXABI": (1, 3, 13), "GCC": (12, 0, 0)}


def run_readelf(option, path):
    return subprocess.check_output(["readelf", "--wide", option, path], text=True, env={"LC_ALL": "C"})


def find_unsupported_versions(path):
    """Returns the symbol versions that `path` needs and that Debian 12's C and C++ runtimes lack."""
    _, needs = run_readelf("--version-info", path).split("Version needs section")
    return sorted(
        f"{library}_{version}"
        for library, version in re.findall(rf"Name: ({'|'.join(MAX_VERSIONS)})_(\S+)", needs)
        # A version that is not a number, such as GLIBC_ABI_GNU2_TLS, marks a newer feature.
        if not version[0].isdigit() or tuple(map(int, version.split("."))) > MAX_VERSIONS[library]
    )


def read_search_paths(path):
    """Returns the directories in the RPATH and RUNPATH entries of `path`."""
    return re.findall(r"\((?:RPATH|RUNPATH)\).*\[(.*)\]", run_readelf("--dynamic", path))
