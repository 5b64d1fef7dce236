#!/usr/bin/env bash
# Lints the Swift, the shell scripts and the Python, and checks the types of the Python that is not tests.
set -euo pipefail
cd "$(dirname "$0")/.."

Scripts/install-packages.sh lint
swift format lint --strict --parallel --recursive Package.swift Sources Tests
shellcheck --external-sources Scripts/*.sh Image/root/usr/lib/isport-device/* .ci/run Packaging/{postinst,prerm,postrm,completion.bash}

# Debian 12 has no ruff.
tools=.build/python-tools
if [ ! -x "$tools/bin/mypy" ]; then
    /usr/bin/python3 -m venv "$tools"
    "$tools/bin/pip" install --quiet 'ruff==0.14.*' 'mypy==1.18.*' 'numpy==2.*'
fi
"$tools/bin/ruff" check --no-cache Tests Scripts
"$tools/bin/mypy" --strict --cache-dir "$tools/cache" Scripts/*.py
