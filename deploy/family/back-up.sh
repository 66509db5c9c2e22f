#!/bin/sh
# Usage: back-up.sh FOLDER URL. Makes today's backup unless there is one, and keeps the newest thirty.
set -eu
cd "$1"
today="$(date -u +%F).ndjson.gz"
[ -e "$today" ] || marbled backup "$today" --url "$2"
printf '%s\n' ????-??-??.ndjson.gz | sort -r | tail -n +31 | xargs rm -f
