"""Installs into a temporary prefix and tests the installed programs, libraries and data files."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

SOURCE_DIRECTORY = pathlib.Path(__file__).resolve().parents[2]
BUILD_DIRECTORY = pathlib.Path(os.environ["MAZEWRIGHT_CLI"]).parents[1]


def run_command(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    if result.returncode != 0:
        raise AssertionError(f"{command}: {result.stdout}{result.stderr}")
    return result.stdout


class InstallTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.directory = tempfile.TemporaryDirectory()
        cls.addClassCleanup(cls.directory.cleanup)
        cls.prefix = pathlib.Path(cls.directory.name)
        cls.cli = cls.prefix / "bin/mazewright-cli"
        run_command("cmake", "--install", BUILD_DIRECTORY, "--prefix", cls.prefix)

    def build_project(self, source):
        directory = self.prefix / f"{source.name}-build"
        run_command("cmake", "-G", "Ninja", "-S", source, "-B", directory, f"-DCMAKE_PREFIX_PATH={self.prefix}")
        run_command("cmake", "--build", directory)
        return directory / "level"

    def test_builds_example_that_matches_cli_solution(self):
        output = run_command(self.build_project(SOURCE_DIRECTORY / "docs/example")).split()
        maze = self.prefix / "m.json"
        run_command(self.cli, *"generate --tiling hex --size 12x9 --algorithm wilson --seed 42 -o".split(), maze)
        path = json.loads(run_command(self.cli, "solve", maze, "--json"))["path"]
        self.assertEqual(output, [f"{column},{row}" for column, row in path])

    def test_links_files_component_and_reads_image(self):
        source = self.prefix / "reader"
        source.mkdir()
        project = (SOURCE_DIRECTORY / "docs/example/CMakeLists.txt").read_text()
        project = project.replace("REQUIRED", "REQUIRED COMPONENTS files")
        (source / "CMakeLists.txt").write_text(project.replace("::algorithms", "::mazecore"))
        (source / "level.cpp").write_text(
            "#include <mazecore/import/loader.h>\n#include <iostream>\n"
            "int main(int, char** v) { std::cout << mazewright::readMaze(v[1]).grid().cellCount(); }")
        run_command(self.cli, "generate", "--size", "7x6", "-o", source / "m.png")
        self.assertEqual(run_command(self.build_project(source), source / "m.png"), "42")

    def test_installs_executable_and_icon_of_desktop_entry(self):
        entry = next((self.prefix / "share/applications").iterdir())
        run_command("desktop-file-validate", entry)
        fields = dict(line.split("=", 1) for line in entry.read_text().splitlines()[1:])
        self.assertTrue((self.prefix / "bin" / fields["Exec"].split()[0]).exists())
        self.assertTrue((self.prefix / f"share/icons/hicolor/scalable/apps/{fields['Icon']}.svg").exists())

    def test_associates_mime_types_with_editor(self):
        run_command("update-mime-database", self.prefix / "share/mime")
        run_command(self.cli, "generate", "-o", self.prefix / "typed.json")
        self.assertIn((self.prefix / "typed.json").read_bytes()[:27], (self.prefix / "share/mime/magic").read_bytes())
        entry = (self.prefix / "share/applications/org.mazewright.Mazewright.desktop").read_text()
        for mime_type in (self.prefix / "share/mime/types").read_text().split() + ["image/png"]:
            self.assertIn(f"{mime_type};", entry)

    def test_requires_no_newer_runtime_than_debian_12(self):
        for name in ("mazewright", "mazewright-cli"):
            versions = run_command("objdump", "-p", self.prefix / "bin" / name)
            self.assertIn("GLIBC_", versions)
            self.assertNotRegex(versions, r"GLIBCXX_|CXXABI_|GCC_1[3-9]")

    def test_lists_options_in_man_page(self):
        page = run_command("zcat", self.prefix / "share/man/man1/mazewright-cli.1.gz")
        self.assertIn(r"\-\-per\-page", page)

    def test_completes_arguments_in_bash(self):
        script = self.prefix / "share/bash-completion/completions/mazewright-cli"
        for partial_command, expected in {
            "gen": "generate",
            "generate --til": "--tiling",
            "solve --out": "--output",
            "generate --algorithm wi": "wilson",
            "list ti": "tilings",
        }.items():
            completions = run_command("bash", "-c", f"""source '{script}'; COMP_WORDS=('{self.cli}' {partial_command})
                COMP_CWORD={len(partial_command.split())}
                _mazewright_cli "${{COMP_WORDS[0]}}" "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"
                echo "${{COMPREPLY[@]}}" """)
            self.assertEqual(completions.strip(), expected)


if __name__ == "__main__":
    unittest.main()
