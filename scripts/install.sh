#!/bin/sh
# Installs shellfirm, from this clone or from a release archive.
set -eu

usage() {
  cat <<'END'
usage: install.sh [--prefix DIR] [--sha256 HEX] [ARCHIVE]

Without ARCHIVE, builds shellfirm from the clone that holds this script.
ARCHIVE is a path or URL. It is verified against --sha256, or else the SHA256SUMS beside it.
The program goes into DIR/bin; DIR is ~/.local unless you say otherwise.
END
}

fail() {
  printf 'install.sh: %s\n' "$1" >&2
  exit "${2:-1}"
}

fetch() {
  case $1 in
    *://*)
      if command -v curl >/dev/null 2>&1; then curl -fsSL -o "$2" "$1"; else wget -q -O "$2" "$1"; fi
      ;;
    *) cp -- "$1" "$2" ;;
  esac
}

sha256() {
  if command -v sha256sum >/dev/null 2>&1; then sha256sum <"$1"; else shasum -a 256 <"$1"; fi | cut -d ' ' -f 1
}

unpack_archive() {
  case $archive in */*) ;; *) archive=./$archive ;; esac
  name=${archive##*/}
  fetch "$archive" "$work/archive" || fail "cannot get $archive"
  if [ -z "$expected" ]; then
    fetch "${archive%/*}/SHA256SUMS" "$work/sums" 2>/dev/null || fail "no SHA256SUMS beside $name; give --sha256"
    expected=$(tr -d '\r' <"$work/sums" | awk -v name="$name" '$2 == name || $2 == "*" name { print $1; exit }')
    [ -n "$expected" ] || fail "SHA256SUMS does not list $name"
  fi
  [ "$(sha256 "$work/archive")" = "$(printf %s "$expected" | tr A-F a-f)" ] ||
    fail "the checksum of $name does not match; nothing was installed"
  tar -xzf "$work/archive" -C "$work" shellfirm || fail "$name does not hold shellfirm"
  binary=$work/shellfirm
}

build_clone() {
  root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
  [ -x "$root/scripts/task" ] || fail "this script is not inside a clone; name a release archive" 2
  "$root/scripts/task" build
  binary=$root/dist/shellfirm
}

install_completions() {
  mkdir -p "$prefix/share/${2%/*}"
  "$prefix/bin/shellfirm" completions "$1" >"$prefix/share/$2"
}

prefix='' expected='' archive=''
while [ $# -gt 0 ]; do
  case $1 in
    --prefix=*) prefix=${1#*=} ;;
    --sha256=*) expected=${1#*=} ;;
    --prefix | --sha256)
      [ $# -gt 1 ] || fail "$1 needs a value" 2
      if [ "$1" = --prefix ]; then prefix=$2; else expected=$2; fi
      shift
      ;;
    -h | --help) usage && exit 0 ;;
    -*) fail "unknown option $1; see --help" 2 ;;
    *)
      [ -z "$archive" ] || fail "give only one archive" 2
      archive=$1
      ;;
  esac
  shift
done
[ -n "$prefix" ] || [ -n "${HOME:-}" ] || fail "HOME is not set; give --prefix" 2
prefix=${prefix:-$HOME/.local}

work=$(mktemp -d)
draft=$work/draft
trap 'rm -rf "$work"; rm -f "$draft"' EXIT
trap 'exit 130' INT TERM
if [ -n "$archive" ]; then unpack_archive; else build_clone; fi

# A rename within the folder replaces an older binary in one step, even while hooks are running it.
mkdir -p "$prefix/bin" || fail "cannot create $prefix/bin"
prefix=$(CDPATH='' cd -- "$prefix" && pwd)
draft=$prefix/bin/.shellfirm.$$
cp "$binary" "$draft" || fail "cannot write to $prefix/bin"
chmod 755 "$draft"
version=$("$draft" --version) || fail "the binary does not run here: it needs this processor type and, on Linux, glibc"
mv -f "$draft" "$prefix/bin/shellfirm"

install_completions bash bash-completion/completions/shellfirm
install_completions zsh zsh/site-functions/_shellfirm
install_completions fish fish/vendor_completions.d/shellfirm.fish

echo "Installed $version as $prefix/bin/shellfirm"
case :$PATH: in
  *:"$prefix/bin":*) ;;
  *) echo "$prefix/bin is not on PATH. Add it: export PATH=\"$prefix/bin:\$PATH\"" ;;
esac
echo "Next: 'shellfirm init' guards your shell, and 'shellfirm connect' your coding agents."
