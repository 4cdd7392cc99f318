#!/bin/sh
# Creates .venv/ with pip in it, or says in one line what this machine lacks.
set -eu

lacks() {
  echo "$1" >&2
  exit 1
}

is_recent() {
  "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

python=
for candidate in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
  if is_recent "$candidate"; then
    python=$candidate
    break
  fi
done
[ -n "$python" ] || lacks "Python 3.11 or later is needed: install it, or name it with PYTHON=…"

echo '#include <span>
std::span<int> dice;' | ${CXX:-c++} -std=c++20 -fsyntax-only -x c++ - 2>/dev/null ||
  lacks "A C++20 compiler is needed: apt install g++, or xcode-select --install on macOS"

[ -f "$("$python" -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h" ] ||
  lacks "Python's headers are needed: apt install python3-dev, or dnf install python3-devel"

.venv/bin/python -m pip --version >/dev/null 2>&1 && exit

# Debian and Ubuntu leave out the part of venv that brings pip, but their own pip can stand in.
"$python" -m venv .venv >/dev/null 2>&1 || {
  "$python" -m venv --without-pip .venv && "$python" -m pip --python .venv install --quiet pip
} >/dev/null 2>&1 || lacks "Python's venv module is needed: apt install python3-venv"
