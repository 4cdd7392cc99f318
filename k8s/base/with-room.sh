#!/bin/sh
# with-room.sh FOLDER COMMAND...: runs the command once the folder's disk has room.
# NATS can start on a full disk without its streams' replicas, and then passes every probe.
#
# With RESERVE_MIB, the command is also stopped when less than that is free. A node of a cluster
# that fails to store a message may delete its Raft log, and with it moves that it has confirmed.
folder=$1
shift
reserve=${RESERVE_MIB:-0}

has_less_than() {
  df -Pk "$folder" | awk -v mib="$1" 'NR == 2 { short = $4 < mib * 1024 } END { exit !short }'
}

while has_less_than $((reserve + 16)) || ! head -c 16777216 /dev/zero >"$folder/.room"; do
  rm -f "$folder/.room"
  echo "Waiting for $((reserve + 16)) MiB of room in $folder" >&2
  sleep 2
done
rm "$folder/.room"

while [ "$reserve" -gt 0 ] && sleep 1 && kill -0 $$ 2>/dev/null; do
  if has_less_than "$reserve"; then
    echo "Stopping, as $folder has less than $reserve MiB of room" >&2
    kill $$
    break
  fi
done &
exec "$@"
