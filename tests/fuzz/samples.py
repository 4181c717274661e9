"""Writes the fuzzers' seed corpus. Usage: samples.py MAZEWRIGHT-CLI OUTPUT_DIRECTORY"""

import pathlib
import shutil
import subprocess
import sys

from PIL import Image

cli_path, output_directory = sys.argv[1], pathlib.Path(sys.argv[2])


def prepare_path(name):
    (output_directory / name).parent.mkdir(parents=True, exist_ok=True)
    return output_directory / name


def generate_sample(name, arguments):
    subprocess.run([cli_path, *arguments.split(), "--seed", "1", "-o", prepare_path(name)],
                   check=True, capture_output=True)
    return output_directory / name


for path in (pathlib.Path(__file__).parents[1] / "data").glob("*.json"):
    shutil.copy(path, prepare_path(("book/" if ".book" in path.name else "document/") + path.name))

blocks = generate_sample("blocks/a.txt", "generate --size 4x3 --solution").read_text()
digits = generate_sample("blocks/a.csv", "generate --size 4x3").read_text()
prepare_path("blocks/list").write_text(str([[int(n) for n in row.split(",")] for row in digits.split()]))
prepare_path("blocks/wide").write_text("A title\n" + blocks.replace("#", "██").replace(" ", "  "), "utf-8")

line_art = generate_sample("line-art/a.txt", "generate --size 4x3 --format micromouse").read_text()
prepare_path("line-art/plus").write_text(line_art.replace("o", "+"))
prepare_path("line-art/low").write_text(" _ _ _\n  |_  |\n|_   _|\n|_|_   \n")
prepare_path("line-art/box").write_text("╷ ┌───┐\n│ ╵ ╷ │\n├─╴ │ │\n└───┘ ╵\n", "utf-8")

generate_sample("micromouse/a.maz", "generate --size 16x16")
generate_sample("micromouse/a.num", "generate --size 3x3")
prepare_path("map/a.map").write_text("type octile\nheight 3\nwidth 5\nmap\n..@.T\n.@..G\n...@.\n")

for index, style_options in enumerate(["--style blocks --cell-size 1 --margin 0",
                                       "--style blocks --cell-size 4 --margin 3",
                                       "--cell-size 9 --margin 4 --solution"]):
    path = generate_sample(f"picture/{index}.png", "generate --size 5x5 " + style_options)
    image = Image.open(path).convert("RGB")
    pixels = [red & 0xE0 | green >> 5 << 2 | blue >> 6 for red, green, blue in image.getdata()]
    path.with_suffix("").write_bytes(bytes([image.width - 1] + pixels))
    path.unlink()
shutil.copy(output_directory / "picture/0", prepare_path("bitmap/0"))
