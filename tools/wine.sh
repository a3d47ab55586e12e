#!/usr/bin/env bash
# With Windows Python under Wine: plays by run.py from a folder with a Japanese name, and then runs
# the tests that need no terminal. Any arguments go to pytest.
# It needs wine (64-bit), micromamba, and the locale ja_JP.UTF-8 for code page 932.
set -euo pipefail
cd "$(dirname "$0")/.."

python3 run.py set-up
windows=$PWD/.venv/windows
python=$windows/python/python.exe
# Prefer the native ucrtbase, since Wine's lacks functions that numpy needs. Disable winedbg, so
# that a crash exits instead of waiting in the debugger.
export WINEPREFIX=$windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='ucrtbase=n,b;winedbg.exe=d'

if [ ! -e "$python" ]; then
    micromamba create --yes --quiet --prefix "$windows/python" --platform win-64 \
        --channel conda-forge python=3.11
fi
.venv/bin/python -m hatchling build --target wheel --directory "$windows"
# pip evaluates environment markers for this machine, so list the Windows-only colorama explicitly.
wanted=(--platform win_amd64 --python-version 3.11 --only-binary=:all:
    "$(echo "$windows"/zooon-*.whl)[test]" colorama)
.venv/bin/python -m pip download --quiet --dest "$windows/wheels" "${wanted[@]}"
.venv/bin/python -m pip install --quiet --upgrade --no-compile \
    --target "$windows/python/Lib/site-packages" "${wanted[@]}"

# Under Wine, Python's streams must be pipes.
copy=$windows/ドキュメント/zooon
rm -rf "$copy" && mkdir -p "$copy"
git ls-files | tar --create --files-from - | tar --extract --directory "$copy"
for command in "play solo 花子 --lang ja" "resume"; do
    # shellcheck disable=SC2086
    printf 'hint\nmoves\n' | LC_ALL=ja_JP.UTF-8 PIP_NO_INDEX=1 PIP_FIND_LINKS=.venv/windows/wheels \
        wine "$python" "$copy/run.py" $command 2>&1 | tail -n 3
done

# Skip the tests that cannot run under Wine: process pools hang, and mypy's parser does not load.
true | PYTHONUTF8=1 timeout 3600 wine "$python" -m pytest \
    -m 'not pool' --ignore tests/test_types.py "$@" 2>&1 | cat
