"""Validates the JSON, graph and image exports with third-party readers."""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema
import networkx
from PIL import Image, ImageChops

DOCS_DIRECTORY = Path(__file__).resolve().parents[3] / "docs"
SOLUTION_COLOR = (0x10, 0xA8, 0x40)
GRID_OPTIONS = [f"--tiling {tiling} --size 8" for tiling in ("square", "polar", "hex", "triangle", "octagon", "cairo")] + [
    "--outline heart --size 12 --difficulty hard",
    "--size 7 --floors 2 --route 0,0;3,0;3,0,1;3,5,1",
    "--weave 80 --size 9",
    "--tiling hex --size 9 --weave 80 --floors 2 --outline circle --braid 30 --bias 20",
]


def run_cli(command):
    return subprocess.run([os.environ["MAZEWRIGHT_CLI"], *command.split()], check=True, capture_output=True).stdout


def load_rgb_image(path):
    with Image.open(path) as image:
        return image.convert("RGB")


def count_colors(path):
    return {color: count for count, color in load_rgb_image(path).getcolors(1 << 24)}


class TemporaryDirectoryTestCase(unittest.TestCase):
    def setUp(self):
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(directory.name)


class ImageFormatsTest(TemporaryDirectoryTestCase):
    def test_validates_documents_against_schema(self):
        schema = json.loads((DOCS_DIRECTORY / "maze.schema.json").read_text())
        for grid_options in GRID_OPTIONS:
            run_cli(f"generate {grid_options} -o m.json")
            document = json.loads(Path("m.json").read_text())
            jsonschema.validate(document, schema)
        del document["walls"]
        self.assertRaises(jsonschema.ValidationError, jsonschema.validate, document, schema)

    def test_exports_graph_with_same_statistics_in_networkx(self):
        for grid_options in GRID_OPTIONS:
            run_cli(f"generate {grid_options} --seed 2 -o m.json -o m.graph.json")
            info = json.loads(run_cli("info m.json --json"))
            data = json.loads(Path("m.graph.json").read_text())
            key = "link" if networkx.__version__ < "3.4" else "edges"
            graph = networkx.node_link_graph(data, **{key: "edges"})
            self.assertEqual((len(graph), graph.number_of_edges()), (info["cells"], info["passages"]))
            self.assertEqual(len(networkx.cycle_basis(graph)), info["loops"])
            path = networkx.shortest_path(graph, graph.graph["start"], graph.graph["exits"][0])
            self.assertEqual(len(path), info["solution_length"])
            self.assertEqual(graph.nodes[path[-1]]["cell"], info["exits"][0])

    def test_matches_exchange_bitmap_with_documented_python_reader(self):
        code = re.search(r"```python\n(.*?)```", (DOCS_DIRECTORY / "file-format.md").read_text(), re.S).group(1)
        self.assertLessEqual(len(code.splitlines()), 10)
        for size in ("1x1", "7x4", "32x3", "33x40"):
            run_cli(f"generate --size {size} --style blocks --cell-size 1 --margin 0 -o maze.json -o m.png -o m.bmp")
            scope = {}
            exec(code, scope)
            for name in ("m.png", "m.bmp"):
                with Image.open(name) as image:
                    self.assertEqual(image.mode, "1")
                    columns, rows = map(int, size.split("x"))
                    self.assertEqual(image.size, (2 * columns + 1, 2 * rows + 1))
                    for x in range(columns):
                        for y in range(rows):
                            for side, (dx, dy) in {"north": (1, 0), "east": (2, 1), "south": (1, 2), "west": (0, 1)}.items():
                                self.assertEqual(image.getpixel((2 * x + dx, 2 * y + dy)) == 0, scope["has_wall"](x, y, side))

    def test_stores_route_in_exchange_bitmap_palette(self):
        for grid_options in ("--size 37x9", "--size 15x15 --outline ring"):
            run_cli(f"generate {grid_options} --seed 1 -o m.json")
            route = json.loads(run_cli("solve m.json --json --style blocks --cell-size 1 --margin 0 -o m.png -o m.bmp"))
            for name in ("m.png", "m.bmp"):
                with Image.open(name) as image:
                    self.assertEqual(image.mode, "P")
                self.assertEqual(count_colors(name)[SOLUTION_COLOR], 2 * route["length"] + 1)
                self.assertTrue(all(load_rgb_image(name).getpixel((2 * x + 1, 2 * y + 1)) == SOLUTION_COLOR for x, y in route["path"]))

    def test_renders_blocks_style_as_scaled_exchange_bitmap(self):
        run_cli("generate --size 150x40 --braid 100 --seed 1 -o m.json --style blocks --cell-size 1 --margin 0 -o small.png")
        run_cli("convert m.json --style blocks --cell-size 9 --margin 0 --no-marks -o large.png")
        large = load_rgb_image("large.png")
        self.assertIsNone(ImageChops.difference(large, load_rgb_image("small.png").resize(large.size, Image.NEAREST)).getbbox())

    def test_applies_size_margin_and_solution_color_to_bitmap(self):
        run_cli("generate --size 50x50 --algorithm connect-ends --seed 1 --cell-size 10 --margin 100 --solution -o m.bmp -o m.png -o m.jpg")
        self.assertEqual(load_rgb_image("m.bmp").size, (701, 701))
        self.assertEqual(ImageChops.invert(load_rgb_image("m.bmp").point(lambda value: 255 * (value > 0))).getbbox(), (100, 100, 601, 601))
        self.assertGreater(count_colors("m.bmp")[SOLUTION_COLOR], 2000)
        self.assertIsNone(ImageChops.difference(load_rgb_image("m.bmp"), load_rgb_image("m.png")).getbbox())
        self.assertLess(max(ImageChops.difference(load_rgb_image("m.bmp"), load_rgb_image("m.jpg")).convert("L").getdata()), 80)

    def test_renders_svg_like_png(self):
        for grid_options in GRID_OPTIONS + ["--size 8 --style blocks --braid 100"]:
            run_cli(f"generate {grid_options} --seed 3 --cell-size 40 --solution -o m.svg -o m.png")
            subprocess.run(["rsvg-convert", "m.svg", "-o", "svg.png"], check=True)
            difference = ImageChops.difference(load_rgb_image("m.png"), load_rgb_image("svg.png")).convert("L").histogram()
            self.assertLess(sum(difference[140:]) / sum(difference), 0.004, grid_options)

    def test_omits_solution_unless_requested(self):
        run_cli("generate --seed 1 -o m.svg -o m.png -o m.bmp")
        run_cli("generate --seed 1 --solution -o solved.svg")
        solved = Path("solved.svg").read_text()
        self.assertEqual(Path("m.svg").read_text(), re.sub(r'<g id="solution">.*?</g>\n', "", solved, 1, re.S))
        self.assertIn("#10a840", solved)
        self.assertNotIn(SOLUTION_COLOR, count_colors("m.png") | count_colors("m.bmp"))

    def test_applies_wall_color_and_transparent_background(self):
        run_cli("generate --seed 1 --wall-color navy --background transparent -o m.png -o m.bmp")
        with Image.open("m.png") as image:
            self.assertEqual(image.getpixel((0, 0))[3], 0)
            self.assertEqual(image.getpixel((20, 100)), (0, 0, 128, 255))
        self.assertEqual(load_rgb_image("m.bmp").getpixel((0, 0)), (255, 255, 255))


if __name__ == "__main__":
    sys.exit(unittest.main())
