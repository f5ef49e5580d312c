#!/bin/sh
# Double-click this to start Skirmish.
exec sh "$(dirname "$0")/launcher/start.sh" "$@"
