#!/bin/sh
# usage: sh run.sh COMMAND [ARGUMENT...]        for example: sh run.sh node
#
# Runs the command on each file of programs.txt, from this folder, and saves beside NAME.js:
#   NAME.out     its stdout. Send it straight to the file: a pipe can lose the end.
#   NAME.status  its exit code, or the word timeout
#   NAME.err     its stderr, which is optional
# Then take this folder to loop-harness run --outputs FOLDER.
[ $# -gt 0 ] || { sed -n '2,8s/^# \{0,1\}//p' "$0" >&2; exit 2; }
for word; do # Paths must still hold after the change of folder.
    case $word in /*) ;; *[/.]*) [ -e "$word" ] && word=$PWD/$word ;; esac
    set -- "$@" "$word"
    shift
done
cd "$(dirname "$0")" || exit 2
here=$PWD
if command -v timeout >/dev/null; then set -- timeout -k 1 "${TIMEOUT:-10}" "$@"; fi

while IFS= read -r file; do
    name=$here/${file%.*}
    folder=$here
    if grep -Fqx -e "$file" writers.txt; then # It may change files, so it gets a copy of them.
        folder=$(mktemp -d) && cp -R . "$folder" || exit 2
    fi
    (cd "$folder" && NO_COLOR=1 UV_USE_IO_URING=0 exec "$@" "$folder/$file") \
        </dev/null >"$name.out" 2>"$name.err"
    status=$?
    [ "$1 $status" = "timeout 124" ] && status=timeout
    echo "$status" >"$name.status"
    [ "$folder" = "$here" ] || rm -rf "$folder"
done <programs.txt
