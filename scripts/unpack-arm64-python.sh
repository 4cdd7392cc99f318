#!/bin/sh
# Puts Debian's Python for arm64 in the given folder, with what the solver's tests import, and
# beside it a `python` that runs it under qemu. It needs no root and installs nothing.
set -eu

rm -rf "$1"
mkdir -p "$1/apt/lists/partial" "$1/apt/archives/partial"
folder=$(cd "$1" && pwd)

cat >"$folder/apt/config" <<END
#clear APT::Architectures;
#clear APT::Update;
APT::Architecture "arm64";
Acquire::Languages "none";
Dir::Cache "$folder/apt";
Dir::State "$folder/apt";
Dir::State::status "/dev/null";
END
apt() { apt-get -qq -c "$folder/apt/config" "$@"; }
apt update || echo "Some apt sources did not answer; trying with the rest."
apt install --download-only --no-install-recommends python3 libpython3-dev libstdc++6
for archive in "$folder"/apt/archives/*.deb; do
  dpkg --extract "$archive" "$folder/root"
done
rm -rf "$folder/apt"
# Where /lib has become a link to /usr/lib, no package holds the link.
[ -e "$folder/root/lib" ] || ln -s usr/lib "$folder/root/lib"

version=$(readlink "$folder/root/usr/bin/python3")
.venv/bin/python -m pip install --quiet --disable-pip-version-check -c constraints.txt \
  --target "$folder/packages" --platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64 \
  --python-version "${version#python}" --only-binary :all: --no-compile \
  cachetools hypothesis numpy platformdirs protobuf pydantic pytest
# Here, since compiling the modules is slow under qemu.
.venv/bin/python -m compileall -qq -x '/(tests?|f2py)/' \
  "$folder/packages" "$folder/root/usr/lib/$version"

cat >"$folder/python" <<END
#!/bin/sh
export PYTHONPATH="$folder/packages"
exec qemu-aarch64 -L "$folder/root" "$folder/root/usr/bin/python3" "\$@"
END
chmod +x "$folder/python"
