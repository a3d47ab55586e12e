#!/usr/bin/env bash
# Runs the tests that need no terminal with Windows Python under Wine.
# It needs wine (64-bit) and micromamba. Any arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."

python3 run.py set-up
windows=$PWD/.venv/windows
packages=$windows/python/Lib/site-packages
# numpy needs more of the C library than Wine's has. A crash must not wait in a debugger.
export WINEPREFIX=$windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='ucrtbase=n,b;winedbg.exe=d'

if [ ! -e "$windows/python/python.exe" ]; then
    micromamba create --yes --quiet --prefix "$windows/python" --platform win-64 \
        --channel conda-forge python=3.11
fi
.venv/bin/python -m hatchling build --target wheel --directory "$windows"
# pip reads markers as this machine would, so what only Windows needs is named.
.venv/bin/python -m pip install --quiet --upgrade --no-compile --target "$packages" \
    --platform win_amd64 --python-version 3.11 --only-binary=:all: \
    "$(echo "$windows"/zooon-*.whl)[test]" colorama

# Under Wine a process pool hangs, mypy's parser does not load, and Python's streams must be pipes.
true | PYTHONUTF8=1 timeout 3600 wine "$windows/python/python.exe" -m pytest \
    -m 'not pool' --ignore tests/test_types.py "$@" 2>&1 | cat
