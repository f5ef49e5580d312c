#!/bin/sh
# Double-click this to start Skirmish, or choose "Run as a Program" from its right-click menu.
start="$(cd "$(dirname "$0")" && pwd)/launcher/start.sh"

# A file manager gives it no terminal, in which progress and errors could be read.
if [ ! -t 1 ]; then
  for terminal in "x-terminal-emulator -e" "ptyxis --" "gnome-terminal --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
    command -v "${terminal% *}" >/dev/null && exec $terminal sh "$start" "$@"
  done
fi
exec sh "$start" "$@"
