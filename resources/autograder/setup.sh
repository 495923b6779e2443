#!/usr/bin/env bash
# Gradescope runs this once, as it builds the autograder. It installs Plyglass.
set -euo pipefail
cd "$(dirname "$0")"
package=$(cat package.txt)

# A wheel names the Python that it was built for. Anything else is compiled here.
python=python3
tools=()
if [[ $package =~ -cp3([0-9]+)- ]]; then
    python=python3.${BASH_REMATCH[1]}
elif ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    python=python3.11
fi
[[ $package == *.whl ]] || tools=(build-essential git "$python-dev")

if (( ${#tools[@]} )) || ! "$python" -c 'import ensurepip'; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update
    apt-get install -y "$python" "$python-venv" "${tools[@]}"
fi
"$python" -m venv environment
environment/bin/pip install --no-cache-dir "$package"
environment/bin/plyglass --version
