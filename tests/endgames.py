"""Checks chess endgames of four men against known answers: endgames.py PROGRAM DATA_FOLDER."""
import csv
import json
import subprocess
import sys
from pathlib import Path


def run(program, *arguments, text=""):
    done = subprocess.run([program, *arguments, "--format", "json"], input=text, text=True,
                          stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def read(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def check_positions(program, known):
    found = run(program, "solve", "chess", "--file", "-",
                text="".join(row["fen"] + "\n" for row in known))
    assert len(found) == len(known)
    for row, answer in zip(known, found):
        plies = None if row["result"] == "draw" else int(row["plies"])
        if answer["result"] != row["result"] or plies not in (None, answer["plies"]):
            yield f"{row['fen']}: {answer['result']} in {answer['plies']}"


def check_counts(program, known):
    counts = {men: run(program, "count", f"chess:{men}")[0]
              for men in {row["material"] for row in known}}
    for row in known:
        side = {"w": "white", "b": "black"}[row["to_move"]]
        count = counts[row["material"]]
        found = [count[f"{side}_to_move_{result}"] for result in ("wins", "draws", "loses")]
        found.append(count[f"{side}_longest_win"] or -1)
        if found != [int(row[name]) for name in ("win", "draw", "loss", "longest_win_plies")]:
            yield f"{row['material']}, {side} to move: {found}"


def main(program, folder):
    if not Path(folder).is_dir():
        print(f"check-endgames: skipped the known answers, needs {folder}")
        return
    positions = read(Path(folder, "endgames.tsv"))
    counts = read(Path(folder, "endgame-counts.tsv"))
    faults = [*check_positions(program, positions), *check_counts(program, counts)]
    if faults:
        sys.exit("\n".join(faults))
    print(f"check-endgames: {len(positions)} positions and {len(counts)} counts hold")


if __name__ == "__main__":
    main(*sys.argv[1:])
