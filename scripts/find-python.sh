#!/bin/sh
# Prints the path of a Python 3.12, the version that Dify runs plugins on. $1 is tried first.
for python in "$1" python3.12 python3 python \
    "${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.12*/bin/python \
    "$(uv python find --no-python-downloads 3.12 2>/dev/null)"; do
    if "$python" -c 'import sys, ensurepip; sys.exit(sys.version_info[:2] != (3, 12))' 2>/dev/null; then
        echo "$python"
        exit 0
    fi
done
cat >&2 <<'END'
Python 3.12 was not found. Install it in one of these ways, then run make again:
  uv python install 3.12
  pyenv install 3.12
  brew install python@3.12
  apt install python3.12 python3.12-venv
Or name it: make PYTHON=/path/to/python3.12 demo
END
exit 1
