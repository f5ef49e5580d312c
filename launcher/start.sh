#!/bin/sh
# Starts Skirmish on macOS or Linux. The first time, it fetches uv, which fetches Python and the libraries.

stop() {
  printf '\n%s\n\nPress Enter to close this window.\n' "$1"
  read -r _
  exit 1
}

fetch_uv() {
  machine="$(uname -s)-$(uname -m)"
  address=$(sed -n "s/^$machine //p" launcher/uv.txt)
  [ -n "$address" ] || stop "Skirmish does not run on this kind of computer ($machine)."
  command -v unzip >/dev/null && { command -v curl || command -v wget; } >/dev/null ||
    stop "Skirmish needs the programs unzip, and curl or wget. Install them from your software centre."
  echo "Fetching uv, which installs the rest..."
  if command -v curl >/dev/null; then
    curl --fail --location --progress-bar --output "$kept/uv.zip" "$address"
  else
    wget --quiet --show-progress --output-document "$kept/uv.zip" "$address"
  fi || stop "uv could not be fetched. The first start needs the internet; check the connection and try again."
  # It takes its place only once it is whole, so a start that is cut short does no harm.
  { unzip -q -o -j "$kept/uv.zip" '*/scripts/uv' -d "$kept/unpacked" && mv "$kept/unpacked/uv" "$kept/uv"; } ||
    stop "uv could not be unpacked in $kept. Is the disk full?"
  rm -r "$kept/uv.zip" "$kept/unpacked"
}

cd "$(dirname "$0")/.." || exit 1
case $(uname -s) in
  Darwin) kept="$HOME/Library/Application Support/skirmish/program" ;;
  *) kept="${XDG_DATA_HOME:-$HOME/.local/share}/skirmish/program" ;;
esac
mkdir -p "$kept" || stop "The folder $kept could not be made."

PATH="$kept:$PATH:$HOME/.local/bin"
command -v uv >/dev/null || fetch_uv

# All in one folder, so that deleting it removes everything.
export UV_PROJECT_ENVIRONMENT="$kept/libraries" UV_PYTHON_INSTALL_DIR="$kept/python" UV_CACHE_DIR="$kept/downloads"
if [ ! -d "$UV_PROJECT_ENVIRONMENT" ]; then
  echo "Fetching Python..."
  uv python install --no-bin || echo "Trying this computer's own Python instead."
fi
echo "Starting Skirmish. The first start downloads about 130 MB; later ones need no internet."
uv sync --frozen --no-dev --no-install-project ||
  stop "Skirmish could not be installed, for the reason above. The first start needs the internet."
echo "Leave this window open while you play."
"$UV_PROJECT_ENVIRONMENT/bin/python" -m skirmish "$@" || stop "Skirmish stopped, for the reason above."
