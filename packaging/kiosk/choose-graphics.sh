#!/bin/sh
# Writes to the file $1 which graphics device cage should use: one with a screen on it. With its
# software renderer cage uses only the first, which on a PC with two, or on a Raspberry Pi 5 with a
# DSI display, may have none. While no screen is connected, the last choice stays.
set -eu
devices=${2:-/sys/class/drm}
chosen=
for status in "$devices"/card*-*/status; do
    grep -qsx connected "$status" || continue
    connector=${status#"$devices"/}
    card=${connector%%-*}
    if [ -z "$chosen" ] || grep -qsx 1 "$devices/$card/device/boot_vga"; then chosen=$card; fi
done
# An administrator's own choice comes first.
if [ -n "$chosen" ] && { [ -z "${WLR_DRM_DEVICES-}" ] || [ -e "$1" ]; }; then
    echo "WLR_DRM_DEVICES=/dev/dri/$chosen" >"$1"
fi
