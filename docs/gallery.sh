#!/usr/bin/env bash
# Renders the images of gallery.md. Usage: gallery.sh MAZEWRIGHT-CLI OUTPUT_DIRECTORY
set -euo pipefail
cli=$1
output_directory=$2

draw() {
    "$cli" generate --seed 3 --solution --wall-color '#232a36' --margin 12 -o "$output_directory/$1.png" "${@:2}"
}

draw square --size 16x16
draw polar --tiling polar --size 8
draw hex --tiling hex --size 14x16
draw triangle --tiling triangle --size 21x12
draw octagon --tiling octagon --size 13x13
draw cairo --tiling cairo --size 14x14
draw heart --outline heart --size 24x22 --cell-size 14 --ends farthest
draw star --outline star --tiling hex --size 24x27 --cell-size 13
draw weave --weave 80 --size 12x12 --cell-size 26
draw word --mask-text MAZE --cell-size 11
draw floors --floors 2 --size 14x12 --cell-size 24
