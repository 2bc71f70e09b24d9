#!/bin/sh
# Hands over to the binary in the platform package, so that no Node process stands in front of a hook.
self=$0
while [ -L "$self" ]; do
  link=$(readlink "$self")
  case $link in
    /*) self=$link ;;
    *) self=${self%/*}/$link ;;
  esac
done
package=${self%/*}/..
for binary in "$package"/node_modules/@NAME@-*/bin/shellfirm "$package"/../@BASE@-*/bin/shellfirm; do
  [ -x "$binary" ] && exec "$binary" "$@"
done
echo "shellfirm: no platform package of @NAME@ is installed; reinstall with optional dependencies" >&2
exit 127
