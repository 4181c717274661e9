"""Imports each file of a corpus directory with mazewright-cli and compares the result with its answers.tsv."""

import csv
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path


def classify_import(cli_path, corpus_directory, row):
    command = [cli_path, "info", str(corpus_directory / row["file"]), "--json"]
    if row["ends"] == "chosen":
        command += ["--start", row["start"], "--exit", row["exits"]]
    process = subprocess.run(command, capture_output=True, text=True, check=False)
    if row["style"].startswith("other"):
        is_unsupported = "not on a square grid" in process.stderr
        return ("unsupported" if is_unsupported else "WRONG"), process.stderr.strip() * (not is_unsupported)
    if process.returncode != 0:
        return "rejected", process.stderr.strip()
    info = json.loads(process.stdout)
    actual = (info["columns"], info["rows"], info["solution_length"])
    expected = tuple(int(row[key]) for key in ("columns", "rows", "shortest_path_cells"))
    warnings = " ".join(info["doubtful"])
    if actual == expected:
        return ("correct, with warnings" if warnings else "correct"), warnings
    note = f"got {actual}, expected {expected}. {warnings}"
    if info["ends_assumed"] and actual[:2] == expected[:2] and row["ends"] != "chosen":
        return "wrong, endpoints assumed", note
    return ("wrong, with warnings" if warnings else "WRONG"), note


def main(cli_path, corpus_directory):
    counts_by_kind = {"images": Counter(), "other files": Counter()}
    with open(corpus_directory / "answers.tsv", encoding="utf-8") as answers:
        for row in csv.DictReader(answers, delimiter="\t"):
            if row["file"].endswith(".scen"):
                continue
            result, note = classify_import(cli_path, corpus_directory, row)
            counts_by_kind["images" if row["file"].startswith("pictures/") else "other files"][result] += 1
            if note:
                print(f"{row['file']}: {result}: {note}")
    for kind, counts in counts_by_kind.items():
        print(f"{kind}: " + ", ".join(f"{count} {result}" for result, count in sorted(counts.items())))

    image_counts, other_counts = counts_by_kind.values()
    correct_count = image_counts["correct"] + image_counts["correct, with warnings"]
    supported_count = image_counts.total() - image_counts["unsupported"]
    passed = (other_counts["correct"] == other_counts.total() and image_counts["WRONG"] == 0
              and correct_count >= 0.9 * supported_count and image_counts["correct, with warnings"] <= 3)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
