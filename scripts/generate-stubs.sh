#!/bin/sh
# Writes the Python for proto/ into yatzy/v1/ under the given folder. `make stubs` runs it.
set -eu

mkdir -p "$1"
rm -f "$1"/yatzy/v1/*_pb2*
python -m grpc_tools.protoc -Iproto --python_out="$1" --mypy_out="$1" proto/yatzy/v1/*.proto
grep -l '^service ' proto/yatzy/v1/*.proto |
  xargs python -m grpc_tools.protoc -Iproto --grpc_python_out="$1" --mypy_grpc_out="$1"
