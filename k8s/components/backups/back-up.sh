#!/bin/sh
# back-up.sh FOLDER: adds a backup to the folder, and only then deletes all but the last KEEP.
set -eu
export LC_ALL=C

case ${KEEP:-} in
  '' | 0* | *[!0-9]*)
    echo "KEEP must be a whole number from 1 up, not '${KEEP:-}'" >&2
    exit 2
    ;;
esac
cd "$1"

# `concurrencyPolicy` does not hold back a Job that was started by hand.
exec 9>.lock
if ! flock --nonblock 9; then
  echo "Another backup is running" >&2
  exit 1
fi

# A run that is killed leaves its draft here, where nothing takes it for a backup.
rm -rf .unfinished
mkdir .unfinished
name=games-$(date -u +%Y%m%dT%H%M%SZ).zip
yatzy backup ".unfinished/$name"
mv ".unfinished/$name" "$name"
rmdir .unfinished
# The new name must be on the disk before an old one goes.
sync .

# The new one stays even if the clock was set back.
printf '%s\n' games-????????T??????Z.zip | grep -Fvx "$name" | sort -r | tail -n "+$KEEP" |
  xargs -r rm -v --
echo "Kept $name"
