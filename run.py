"""Sets up a virtual environment beside this file, and then plays or tests.

    python3 run.py [ARGUMENTS]         as the command zooon
    python3 run.py test [ARGUMENTS]    the tests, with any arguments for pytest
    python3 run.py set-up              installs the tools for testing, and stops

An old Python must be able to read this file, to be told that it is too old.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

OLDEST = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def become(*command: str) -> NoReturn:
    if sys.platform == "win32":
        # There a process cannot be replaced, so this one waits, and leaves Ctrl-C to the other.
        signal.signal(signal.SIGINT, lambda number, frame: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def find_newer_python() -> NoReturn:
    """On a Mac, python3 may be Apple's own even when a newer one is installed."""
    for minor in reversed(range(OLDEST[1], OLDEST[1] + 10)):
        newer = shutil.which(f"python3.{minor}")
        if newer and subprocess.call([newer, "-c", ""], stderr=subprocess.DEVNULL) == 0:
            become(newer, *sys.argv)
    sys.exit(
        f"zooon needs Python 3.11 or later, and this is {sys.version.split()[0]}.\n"
        "Get it from https://www.python.org/downloads/ and run this again."
    )


def fingerprint() -> str:
    """Of what an install is made from. The catalogues are compiled by it."""
    sources = [ROOT / "pyproject.toml", *sorted(ROOT.glob("zooon/locale/*/*/*.[pm]o"))]
    return hashlib.sha256(bytes(ROOT) + b"".join(map(Path.read_bytes, sources))).hexdigest()


def set_up(purpose: str, extras: str = "") -> None:
    stamp = VENV / purpose
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint():
        return
    print("Setting up zooon. This takes a minute, and needs the internet.", file=sys.stderr)
    if not PYTHON.exists() and subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make a virtual environment. On Debian, install python3-venv.")
    install = ["pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    if subprocess.call([str(PYTHON), "-m", *install, f".{extras}"], cwd=ROOT):
        sys.exit("zooon could not be installed. pip has said why, above.")
    stamp.write_text(fingerprint())


def main() -> None:
    if sys.version_info < OLDEST and not PYTHON.exists():
        find_newer_python()
    command, *arguments = sys.argv[1:] or [""]
    if command not in ("test", "set-up"):
        set_up("play")
        become(str(PYTHON), "-m", "zooon", *sys.argv[1:])
    set_up("dev", "[test,lint]")
    if command == "test":
        os.chdir(ROOT)
        # The tests read their own files without naming an encoding.
        os.environ["PYTHONUTF8"] = "1"
        subprocess.call([PYTHON, "-m", "compileall", "-q", "zooon"])
        become(str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments)


if __name__ == "__main__":
    main()
