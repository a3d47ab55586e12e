"""Sets up a virtual environment beside this file, and then plays or tests.

    python3 run.py [ARGUMENTS]         as the command zooon
    python3 run.py test [ARGUMENTS]    the tests, with any arguments for pytest
    python3 run.py set-up              installs the tools for testing, and stops

Only the libraries are installed. zooon runs from this folder, which can be moved or renamed.
This file avoids new syntax, so that an old Python can run it and print the "too old" message.
"""

import os
import sys

ROOT = os.path.dirname(os.path.realpath(__file__))
# Remove this folder from sys.path, so that a user's file such as random.py cannot shadow the
# standard library.
sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != ROOT]

import hashlib
import json
import shutil
import signal
import subprocess
import sysconfig
from pathlib import Path
from typing import List, NoReturn, Optional

OLDEST = (3, 11)
VENV = Path(ROOT, ".venv")
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
LOCALE = Path(ROOT, "zooon", "locale")
# This environment variable is set when the script re-runs itself with the Python in .venv. It holds
# the command that the user typed, as a JSON list.
STARTED_AS = "ZOOON_STARTED_AS"

# The translations are not compiled yet, so each message contains all three languages.
SETTING_UP = """\
Setting up zooon. This takes a minute, and needs the internet.
Installation de zooon. Il faut une minute, et Internet.
zooonを準備しています。1分ほどかかり、インターネットが必要です。"""
TOO_OLD = """\
zooon needs Python 3.11 or later, and this is {0}. Get it from {1}
Il faut Python 3.11 ou plus récent, et celui-ci est {0}. Télécharge-le : {1}
Python 3.11以上が必要です（これは{0}です）。入手先：{1}"""
NO_VENV = """\
The folder {0} could not be made. On Debian, install python3-venv.
Le dossier {0} n'a pas pu être créé. Sous Debian, installe python3-venv.
フォルダー{0}を作れませんでした。Debianではpython3-venvを入れてください。"""
NOT_INSTALLED = """\
The set-up failed, for the reason given above. Run this again to carry on.
L'installation a échoué, pour la raison donnée plus haut. Relance pour continuer.
上の理由で、準備できませんでした。もう一度実行すると続きから始まります。"""
STOPPED = """
The set-up was stopped. Run this again to carry on.
L'installation a été arrêtée. Relance pour continuer.
準備を止めました。もう一度実行すると続きから始まります。"""

# A script for the Python in .venv. It fails if an installed file is missing or has the wrong size,
# and otherwise prints the Python version and the installed packages.
INSPECTION = """
import csv, importlib.util, os, sys, sysconfig, tomllib
assert sys.prefix != sys.base_prefix and importlib.util.find_spec("pip")
os.chdir(sysconfig.get_path("purelib"))
packages = sorted(name for name in os.listdir() if name.endswith(".dist-info"))
for package in packages:
    with open(os.path.join(package, "RECORD"), encoding="utf-8", newline="") as record:
        for path, _, size in csv.reader(record):
            assert not size or path.endswith(".pyc") or os.path.getsize(path) == int(size)
print(ascii([sys.version_info[:2], packages]))
"""


def exec_command(*command: str) -> NoReturn:
    """Replace this process with a command."""
    if sys.platform == "win32":
        # Windows cannot replace a process, so wait for a child and let the child handle Ctrl-C.
        signal.signal(signal.SIGINT, lambda number, frame: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def find_newer_python() -> NoReturn:
    """Run this file again with a Python that is new enough, or say that there is none.

    On a Mac, python3 may be Apple's old version even when a newer one is installed.
    """
    for minor in reversed(range(OLDEST[1], OLDEST[1] + 10)):
        newer = shutil.which(f"python3.{minor}")
        if newer and subprocess.call([newer, "-c", ""], stderr=subprocess.DEVNULL) == 0:
            exec_command(newer, *sys.argv)
    if inspect_venv():
        exec_command(str(PYTHON), *sys.argv)
    sys.exit(TOO_OLD.format(sys.version.split()[0], "https://www.python.org/downloads/"))


def inspect_venv() -> Optional[bytes]:
    """What is installed in .venv, or None if it is missing or broken in any way."""
    try:
        command = [str(PYTHON), "-I", "-c", INSPECTION]
        return subprocess.check_output(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        return None


def run_module(python: object, *arguments: object) -> bool:
    """Run `python -m` with these arguments, and return whether it succeeded.

    The module cannot import from the current folder, or consume moves piped to zooon.
    """
    command = [str(python), "-I", "-m", *map(str, arguments)]
    # Capture the output and print it only on failure, so that Ctrl-C shows no pip traceback.
    ended = subprocess.run(command, input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if ended.returncode:
        sys.stderr.buffer.write(ended.stdout)
    return ended.returncode == 0


def make_venv() -> None:
    """Make .venv afresh, in place of whatever is there."""
    import tempfile

    # Use the base interpreter, since the running one may be in the .venv that is deleted below.
    python = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
    if VENV.is_symlink() or VENV.is_file():
        VENV.unlink()
    shutil.rmtree(VENV, ignore_errors=True)
    with tempfile.TemporaryDirectory() as elsewhere:
        # venv refuses a path that contains os.pathsep. In that case, create it elsewhere and move
        # it.
        place = Path(elsewhere, VENV.name) if os.pathsep in ROOT else VENV
        if not run_module(python, "venv", "--clear", place):
            sys.exit(NO_VENV.format(VENV))
        if place != VENV:
            shutil.move(place, VENV)


def requirements(is_for_testing: bool) -> List[str]:
    import tomllib

    pyproject = tomllib.loads(Path(ROOT, "pyproject.toml").read_text("utf-8"))
    extras = pyproject["project"]["optional-dependencies"]
    tools = extras["test"] + extras["lint"] if is_for_testing else []
    compiler = [each for each in pyproject["build-system"]["requires"] if each.startswith("babel")]
    return [*pyproject["project"]["dependencies"], *compiler, *tools]


def fingerprint(*parts: Optional[bytes]) -> bytes:
    return hashlib.sha256(b"".join(part or b"" for part in parts)).digest()


def has_stamp(name: str, stamp: bytes) -> bool:
    """Whether a set-up step is up to date: its file in .venv holds the expected fingerprint."""
    return (VENV / name).is_file() and (VENV / name).read_bytes() == stamp


def install_libraries(is_for_testing: bool) -> None:
    """Install whatever .venv lacks. pip needs no network for what is there already."""
    needed = requirements(is_for_testing)
    installed = inspect_venv()
    stamp_name = "dev" if is_for_testing else "play"
    wanted = " ".join(needed).encode()
    if installed and has_stamp(stamp_name, fingerprint(wanted, installed)):
        return
    print(SETTING_UP, file=sys.stderr)
    install = ["pip", "install", "--quiet", "--disable-pip-version-check", *needed]
    if not (installed and run_module(PYTHON, "pip", "--quiet", "list")):
        make_venv()
    if not run_module(PYTHON, *install):
        sys.exit(NOT_INSTALLED)
    (VENV / stamp_name).write_bytes(fingerprint(wanted, inspect_venv()))


def compile_catalogues() -> None:
    """Compile the translations, if any has changed since the last time."""

    def stamp() -> bytes:
        return fingerprint(*map(Path.read_bytes, sorted(LOCALE.glob("*/*/*.[pm]o"))))

    if not has_stamp("catalogues", stamp()):
        compiler = ["babel.messages.frontend", "--quiet", "compile", "--domain", "zooon"]
        if not run_module(PYTHON, *compiler, "--directory", LOCALE):
            sys.exit(NOT_INSTALLED)
        (VENV / "catalogues").write_bytes(stamp())


def set_up(is_for_testing: bool) -> None:
    try:
        install_libraries(is_for_testing)
        compile_catalogues()
    except OSError as error:
        sys.exit(f"{error}\n{NOT_INSTALLED}")
    except KeyboardInterrupt:
        print(STOPPED, file=sys.stderr)
        sys.exit(128 + signal.SIGINT)


def started_as() -> List[str]:
    """The command that runs this file again, with a short name for Python if one is on PATH."""
    names = ["py"] if sys.platform == "win32" else []
    names.append(Path(sys.orig_argv[0]).name)
    return [next(filter(shutil.which, names), sys.executable), sys.argv[0]]


def play(words: List[str]) -> int:
    """Run zooon from this folder. Messages that suggest a command will begin it with `words`."""
    # This folder goes after Python's own modules, and before any other copy of zooon.
    sys.path.insert(sys.path.index(sysconfig.get_path("purelib")), ROOT)
    from zooon import cli, shell

    shell.started_as = words
    return cli.main()


def main() -> None:
    if STARTED_AS in os.environ:
        sys.exit(play(json.loads(os.environ.pop(STARTED_AS))))
    if sys.version_info < OLDEST:
        find_newer_python()
    command, *arguments = sys.argv[1:] or [""]
    set_up(is_for_testing=command in ("test", "set-up"))
    if command == "test":
        os.chdir(ROOT)
        # The tests read their own files without naming an encoding.
        os.environ["PYTHONUTF8"] = "1"
        run_module(PYTHON, "compileall", "-q", "zooon")
        exec_command(str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments)
    elif command != "set-up":
        os.environ[STARTED_AS] = json.dumps(started_as())
        exec_command(str(PYTHON), os.path.join(ROOT, "run.py"), *sys.argv[1:])


if __name__ == "__main__":
    main()
