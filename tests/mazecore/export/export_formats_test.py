"""Validates the PDF, CAD, mesh, tile map and animation exports with third-party readers."""

import json
import os
import re
import struct
import subprocess
import unittest
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import ezdxf
from PIL import Image, ImageChops, ImageOps, ImageSequence
from image_formats_test import GRID_OPTIONS, SOLUTION_COLOR, TemporaryDirectoryTestCase, count_colors, load_rgb_image, run_cli

TITLE = '<b>&"迷宫 Лабиринт'
UNWOVEN_GRID_OPTIONS = [grid_options for grid_options in GRID_OPTIONS if "weave" not in grid_options]


def run_command(*command):
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    return subprocess.run(command, check=True, capture_output=True, text=True, errors="replace", env=environment).stdout


def run_cli_unchecked(command):
    return subprocess.run([os.environ["MAZEWRIGHT_CLI"], *command.split()], capture_output=True, text=True)


def run_cli_with_title(command):
    run_command(os.environ["MAZEWRIGHT_CLI"], *command.split(), "--title", TITLE)


def read_walls(path):
    run_cli(f"convert {path} -o read.json")
    return json.loads(Path("read.json").read_text())["walls"]


def render_pdf_page(pdf, page_number, dpi=100):
    run_command("pdftoppm", "-r", str(dpi), "-f", str(page_number), "-l", str(page_number), "-png", "-singlefile", pdf, "page")
    return "page.png"


def measure_margins(pdf, page_number):
    """Returns the left, top, right and bottom margins of the page, in inches."""
    image = load_rgb_image(render_pdf_page(pdf, page_number))
    left, top, right, bottom = ImageOps.invert(image).getbbox()
    return [side / 100 for side in (left, top, image.width - right, image.height - bottom)]


def get_page_count(pdf):
    return int(re.search(r"Pages: +(\d+)", run_command("pdfinfo", pdf)).group(1))


def read_stl_triangles(path):
    data = Path(path).read_bytes()
    assert struct.unpack_from("<I", data, 80)[0] * 50 + 84 == len(data)
    return [(row[3:6], row[6:9], row[9:12]) for row in struct.iter_unpack("<12fH", data[84:])]


class PdfExportTest(TemporaryDirectoryTestCase):
    def test_writes_book_with_embedded_fonts_mirrored_margins_and_solutions(self):
        run_cli_with_title("book --count 5 --size 14x12 --seed 3 --paper 6x9 -o b.pdf -o b.book.json")
        self.assertEqual(get_page_count("b.pdf"), 1 + 5 + 2)
        self.assertIn("432 x 648", run_command("pdfinfo", "b.pdf"))
        fonts = run_command("pdffonts", "b.pdf").splitlines()[2:]
        self.assertTrue(fonts and all(font.split()[-5] == "yes" for font in fonts), fonts)
        self.assertIn(TITLE, run_command("pdfinfo", "b.pdf"))
        self.assertEqual("".join(run_command("pdftotext", "-l", "1", "b.pdf", "-").split()), TITLE.replace(" ", ""))
        for page_number in range(2, 9):
            left, top, right, bottom = measure_margins("b.pdf", page_number)
            inner, outer = (left, right) if page_number % 2 else (right, left)
            self.assertGreaterEqual(inner, 0.62)
            self.assertAlmostEqual(outer, 0.5, delta=0.02)
            self.assertGreaterEqual(min(top, bottom), 0.495)

        puzzles = [read_walls(render_pdf_page("b.pdf", page_number)) for page_number in range(2, 7)]
        generated = []
        for seed in range(3, 8):
            run_cli(f"generate --size 14x12 --seed {seed} -o m.json")
            generated.append((json.loads(run_cli("info m.json --json"))["difficulty"]["score"], read_walls("m.json")))
        self.assertCountEqual(puzzles, [walls for _, walls in generated])
        scores = [next(score for score, walls in generated if walls == puzzle) for puzzle in puzzles]
        self.assertEqual(scores, sorted(scores))
        self.assertIn(SOLUTION_COLOR, count_colors(render_pdf_page("b.pdf", 8, 200)))
        self.assertEqual(read_walls("page.png"), puzzles[-1])

        run_cli("book b.book.json -o again.pdf")
        for page_number in (1, 4, 7):
            self.assertIsNone(ImageChops.difference(load_rgb_image(render_pdf_page("b.pdf", page_number)), load_rgb_image(render_pdf_page("again.pdf", page_number))).getbbox())

    def test_widens_gutter_of_long_book_and_rejects_duplicate_mazes(self):
        run_cli("book --count 160 --size 4x4 --seed 1 --margin 6.35 --no-answers --paper a5 -o b.pdf")
        self.assertGreaterEqual(measure_margins("b.pdf", 1)[0], 0.5)
        self.assertRaises(subprocess.CalledProcessError, run_cli, "book --count 5 --size 2x2 --seed 1 -o few.pdf")
        self.assertFalse(Path("few.pdf").exists())

    def test_flattens_transparent_colors_in_pdf(self):
        run_cli("generate --seed 1 --solution --wall-color #80000000 --solution-color #4000ff00 -o m.pdf")
        self.assertEqual(set(re.findall(rb"/(?:ca|CA) ([\d.]+)", Path("m.pdf").read_bytes())), {b"1.0"})
        self.assertIn((127, 127, 127), count_colors(render_pdf_page("m.pdf", 1)))

    def test_fills_pdf_page_with_background(self):
        for command in ("generate --title Maze", "generate --title Maze --pages-across 2", "book --count 2 --title Maze"):
            run_cli(f"{command} --seed 1 --style blueprint -o m.pdf")
            image = load_rgb_image(render_pdf_page("m.pdf", 1))
            self.assertEqual({image.getpixel((1, 1)), image.getpixel((image.width - 2, image.height - 2))}, {(0x12, 0x33, 0x6B)})
            self.assertNotIn((0, 0, 0), count_colors("page.png"))

    def test_warns_of_kdp_page_limits(self):
        for options, note in (("--count 600 --paper 8.5x11", "750"), ("--count 5 --paper 6x9", "is 7,"), ("--count 600 --paper 6x9", "")):
            result = run_cli_unchecked(f"book --size 6x6 --seed 1 {options} -o b.pdf")
            self.assertEqual((result.returncode, "KDP" in result.stderr), (0, bool(note)))
            self.assertIn(note, result.stderr)

    def test_applies_margins_and_tiles_across_pages(self):
        for grid_options in GRID_OPTIONS:
            run_cli(f"generate {grid_options} --seed 1 --solution --margin 25.4 -o m.pdf")
            self.assertTrue(0.99 < min(measure_margins("m.pdf", 1)) < 1.5, grid_options)
        run_cli("generate --size 60x80 --seed 1 --pages-across 2 -o m.pdf")
        self.assertEqual(get_page_count("m.pdf"), 4)


class FabricationExportTest(TemporaryDirectoryTestCase):
    def test_writes_watertight_stl(self):
        checkerboard = Image.new("L", (4, 4))
        checkerboard.putdata([255 * ((x + y) % 2) for y in range(4) for x in range(4)])
        checkerboard.resize((80, 80), Image.NEAREST).save("corners.png")
        extra_grid_options = ["--size 9 --braid 100", "--tiling polar --size 5 --braid 100 --margin 4", "--size 8 --mask corners.png",
                "--tiling triangle --size 9 --mask corners.png --braid 100", "--size 5 --style blocks --margin 3", "--size 1x1"]
        for grid_options in UNWOVEN_GRID_OPTIONS + extra_grid_options:
            run_cli(f"generate {grid_options} --seed 5 -o m.stl")
            edges = Counter((corners[index], corners[index - 1]) for corners in read_stl_triangles("m.stl") for index in range(3))
            self.assertTrue(all(count == 1 and edges[b, a] == 1 for (a, b), count in edges.items()), grid_options)
            report = run_command("admesh", "m.stl")
            for defect in ("Degenerate facets", "Edges fixed", "Facets removed", "Facets added", "Facets reversed", "Backwards edges", "Normals fixed"):
                self.assertRegex(report, defect + r" *: *0\b", grid_options)

    def test_writes_stl_with_requested_dimensions(self):
        run_cli("generate --size 4x3 --seed 1 --cell-size 12.5 --wall-width 2 --wall-height 7 --base 3 -o m.stl")
        corners = [corner for triangle in read_stl_triangles("m.stl") for corner in triangle]
        self.assertEqual([(min(axis), max(axis)) for axis in zip(*corners)], [(0, 52), (0, 39.5), (0, 10)])
        run_cli("generate --size 4x3 --seed 1 --marble 10 --wall-width 2 -o m.stl")
        self.assertAlmostEqual(max(corner[0] for triangle in read_stl_triangles("m.stl") for corner in triangle), 54, delta=0.5)
        for invalid_options in ("--marble 9 --cell-size 10", "--wall-width 0.6", "--weave 90", "--tiling hex --cell-size 12 --marble 9"):
            self.assertRaises(subprocess.CalledProcessError, run_cli, f"generate --seed 1 {invalid_options} -o bad.stl")
        self.assertFalse(Path("bad.stl").exists())

    def test_null_terminates_stl_header(self):
        run_cli("generate --size 2 -o m.stl")
        self.assertIn(0, Path("m.stl").read_bytes()[:80])

    def test_validates_marble_for_stl_and_outlines(self):
        for output in ("-o m.stl", "--format dxf-outlines -o m.dxf", "--format svg-outlines -o m.svg"):
            for options, reason in (("--floors 2 --marble 10", "cannot climb"), ("--cell-size 15 --wall-width 3 --marble 14", "does not fit")):
                result = run_cli_unchecked(f"generate --size 8x8 --seed 1 {options} {output}")
                self.assertEqual(result.returncode, 2, output)
                self.assertIn(reason, result.stderr)
        run_cli("generate --size 4x3 --seed 1 --marble 10 --kerf 0 --margin 0 --format svg-outlines -o m.svg")
        self.assertAlmostEqual(float(ElementTree.parse("m.svg").getroot().get("width")[:-2]), 54, delta=0.5)

    def test_warns_of_each_disconnected_outline(self):
        for options in ("", "--braid 100", "--tiling hex --braid 60", "--outline ring", "--start 4,4"):
            warning = run_cli_unchecked(f"generate --size 10x10 --seed 1 {options} --format dxf-outlines -o m.dxf").stderr
            areas = []
            for outline in ezdxf.readfile("m.dxf").modelspace().query('POLYLINE[layer=="WALLS"]'):
                points = list(outline.points())
                areas.append(sum(a.x * b.y - a.y * b.x for a, b in zip(points, points[1:] + points[:1])))
            piece_count = sum(area * max(areas, key=abs) > 0 for area in areas)
            names = set(warning.rpartition(": ")[2].split("; ")) - {""}
            self.assertEqual(len(names), piece_count if piece_count > 1 else 0, options)

    def test_rejects_masked_grid_in_micromouse_formats(self):
        for output in ("--format micromouse -o m.txt", "-o m.maz", "-o m.num"):
            result = run_cli_unchecked(f"generate --size 16x16 --outline heart {output}")
            self.assertEqual(result.returncode, 2)
            self.assertIn("158 cells", result.stderr)

    def test_warns_of_invalid_start_cell_in_maz(self):
        for seed in range(1, 21):
            warning = run_cli_unchecked(f"generate --size 16x16 --seed {seed} -o m.maz").stderr
            self.assertEqual("micromouse_maze_tool" in warning, Path("m.maz").read_bytes()[0] != 0x0E)

    def test_writes_valid_dxf_without_overlapping_lines(self):
        for name, option_sets in (("dxf", GRID_OPTIONS), ("dxf-outlines", UNWOVEN_GRID_OPTIONS), ("dxf-centers", UNWOVEN_GRID_OPTIONS)):
            for grid_options in option_sets:
                run_cli(f"generate {grid_options} --seed 2 --format {name} -o m.dxf")
                drawing = ezdxf.readfile("m.dxf")
                audit = drawing.audit()
                self.assertFalse(audit.has_errors or audit.has_fixes, grid_options)
                self.assertEqual(drawing.header["$INSUNITS"], 4)
                lines = []
                for entity in drawing.modelspace().query("LINE POLYLINE"):
                    self.assertTrue(entity.dxftype() == "LINE" or entity.is_closed)
                    lines += [entity] if entity.dxftype() == "LINE" else entity.virtual_entities()
                spans = {}
                for line in lines:
                    a, b = sorted((line.dxf.start, line.dxf.end), key=lambda end: end.x + 0.013 * end.y)
                    direction = (b - a).normalize()
                    spans.setdefault((round(direction.angle, 2), round(direction.cross(a).z, 1)), []).append((direction.dot(a), direction.dot(b)))
                for collinear_spans in map(sorted, spans.values()):
                    self.assertTrue(all(current[1] < following[0] + 0.05 for current, following in zip(collinear_spans, collinear_spans[1:])), (name, grid_options))

    def test_writes_exact_arcs_and_kerf_offset(self):
        run_cli("generate --tiling polar --size 4 --seed 1 --margin 0 -o m.dxf")
        arcs = ezdxf.readfile("m.dxf").modelspace().query("ARC")
        self.assertEqual({arc.dxf.radius for arc in arcs}, {10, 20, 30, 40})
        outer_arc_degrees = sum((arc.dxf.end_angle - arc.dxf.start_angle) % 360 for arc in arcs if arc.dxf.radius == 40)
        self.assertTrue(330 < outer_arc_degrees < 360)
        run_cli("generate --size 3 --seed 1 --wall-width 3 --kerf 0.2 --margin 0 --format svg-outlines -o m.svg")
        self.assertEqual(ElementTree.parse("m.svg").getroot().get("width"), "33.2mm")


class GameAssetExportTest(TemporaryDirectoryTestCase):
    def test_loads_models_in_assimp(self):
        for grid_options in GRID_OPTIONS:
            run_cli(f"generate {grid_options} --seed 1 -o m.glb -o m.obj")
            faces = [re.search(r"Faces: +(\d+)", run_command("assimp", "info", name, "-r")).group(1) for name in ("m.glb", "m.obj")]
            self.assertEqual(faces[0], faces[1])
        self.assertRegex(run_command("assimp", "info", "m.obj"), r"'wall'")
        run_cli("generate --size 4x3 --seed 1 --cell-size 2 --wall-width 0.5 --wall-height 3 -o m.glb")
        report = run_command("assimp", "info", "m.glb")
        self.assertRegex(report, r"Maximum point +\(8.50* 3.0* 6.50*\)")
        self.assertRegex(report, r"(?s)maze-col.*start.*exit")

    def test_round_trips_tmx_through_tmxrasterizer(self):
        run_cli("generate --size 11x7 --seed 4 --cell-size 8 -o m.tmx -o m.json")
        run_command("tmxrasterizer", "--hide-layer", "ends", "m.tmx", "tiled.png")
        self.assertEqual(load_rgb_image("tiled.png").size, (23 * 8, 15 * 8))
        self.assertEqual(read_walls("tiled.png"), read_walls("m.json"))
        endpoints = {item.get("name"): (item.get("x"), item.get("y")) for item in ElementTree.parse("m.tmx").findall("objectgroup/object")}
        self.assertEqual(endpoints, {"start": ("8", "8"), "exit": ("168", "104")})

    def test_resolves_tileset_when_tmx_name_contains_colon(self):
        run_cli("generate --size 5 --seed 4 --wall-color navy -o level:1.tmx")
        run_command("tmxrasterizer", "./level:1.tmx", "tiled.png")
        self.assertEqual(load_rgb_image("tiled.png").getpixel((2, 40)), (0, 0, 128))

    def test_ends_animations_with_final_state(self):
        run_cli("generate --size 8 --seed 1 --cell-size 20 --seconds 1 -o m.gif -o m.png -o m.json")
        with Image.open("m.gif") as animation:
            frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(animation)]
        self.assertEqual(len({frame.tobytes() for frame in frames}), 21)
        self.assertLess(max(high for _, high in ImageChops.difference(frames[-1], load_rgb_image("m.png")).getextrema()), 30)
        run_cli("solve m.json --seconds 1 --format frames -o step.png")
        self.assertEqual(len(list(Path().glob("step-00??.png"))), 21)
        self.assertTrue(SOLUTION_COLOR in count_colors("step-0021.png") and SOLUTION_COLOR not in count_colors("step-0020.png"))

    def test_preserves_special_characters_in_titles(self):
        run_cli_with_title("generate --size 5 --seed 1 -o m.svg -o m.png -o m.jpg -o m.pdf -o m.glb -o m.obj -o m.tmx")
        self.assertEqual(ElementTree.parse("m.svg").find("{*}title").text, TITLE)
        self.assertEqual(ElementTree.parse("m.tmx").find("properties/property").get("value"), TITLE)
        with Image.open("m.png") as png, Image.open("m.jpg") as jpeg:
            self.assertEqual(png.text["Title"], TITLE)
            self.assertIn(TITLE.encode(), jpeg.app["COM"])
        self.assertIn(TITLE, run_command("pdfinfo", "m.pdf"))
        self.assertIn(TITLE, Path("m.obj").read_text(encoding="utf-8"))
        glb = Path("m.glb").read_bytes()
        self.assertEqual(json.loads(glb[20:20 + struct.unpack_from("<I", glb, 12)[0]])["scenes"][0]["name"], TITLE)


if __name__ == "__main__":
    unittest.main()
