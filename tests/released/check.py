"""Checks that a program still gives the results that were released.

    check.py PROGRAM           compare
    check.py PROGRAM --nodes   compare all else, then accept today's node counts
    check.py PROGRAM --add     pin the commands that are new in commands.txt

results.jsonl only ever grows. Each field there must keep its value, and each CSV column its place.
New fields, last columns, games and boards may come, and a message may be reworded. Node counts lie
apart, in nodes.jsonl, so that a faster search changes nothing else. Where Othello's moves tie, the
trained weights choose, so another `best_line` passes if it is proven as good as the pinned one.
"""
import csv
import io
import json
import re
import sys

from commands import HERE, read_commands, run

PROSE = {"error", "difference", "summary", "sizes", "seconds"}  # pinned only as given or not
NEEDS_CPU = ("pext", "bitboard-avx2")


def read_protocol(text):
    """Of NBoard's hints only the last pass counts, since the clock ends those before it."""
    text = re.sub(r"^(search .*\n)+nodestats .*\n(?=search )", "", text, flags=re.M)
    text = re.sub(r"^(\?\d*|status|nodestats) .*", r"\1 ...", text, flags=re.M)
    text = re.sub(r"^(=== .*)/[\d.]+$", r"\1", text, flags=re.M)
    return text.splitlines()


def read_rows(rows, nodes):
    for row in rows:
        if "nodes" in row:
            nodes.append(row["nodes"])
        for name in row.keys() & (PROSE | {"nodes"}):
            row[name] = row[name] not in (None, "")
    return rows


def read_games(rows):
    """By name, and with their lists as sets, since all of these may grow."""
    def as_set(names):
        names = names.split() if isinstance(names, str) else names
        return {name: True for name in names if name not in NEEDS_CPU}
    return {row["game"]: {**row, "commands": as_set(row["commands"]),
                          "boards": as_set(row["boards"])} for row in rows}


def observe(program, command):
    """What is pinned of a command, and its node counts."""
    done = run(program, command)
    text, nodes = done.stdout.decode(), []
    result = {"status": done.returncode}
    if done.returncode != 0:
        result["says_why"] = bool(done.stderr or text)
    if "--time-limit 0.01" in command:
        return result, nodes  # how far it came depends on the clock
    if re.search(r"(--format |-o \w+\.)json", command):
        result["rows"] = read_rows([json.loads(line) for line in text.splitlines()], nodes)
    elif re.search(r"(--format |-o \w+\.)csv", command):
        reader = csv.DictReader(io.StringIO(text))
        result["rows"] = read_rows(list(reader), nodes)
        result["columns"] = dict((name, i) for i, name in enumerate(reader.fieldnames or []))
    elif command.startswith("engine") or "--format rle" in command:
        result["lines"] = read_protocol(text)
    else:
        result["prints"] = bool(text)
    if command.startswith("games"):
        result["rows"] = read_games(result["rows"])
    return result, nodes


def differences(pinned, found, where=""):
    if isinstance(pinned, dict) and isinstance(found, dict):
        for name, value in pinned.items():
            if name in found:
                yield from differences(value, found[name], f"{where}.{name}")
            else:
                yield f"{where}.{name} is gone"
    elif isinstance(pinned, list) and isinstance(found, list):
        if len(pinned) != len(found):
            yield f"{where} has {len(found)} items, not {len(pinned)}"
        for index, pair in enumerate(zip(pinned, found)):
            yield from differences(*pair, f"{where}[{index}]")
    elif type(pinned) is not type(found) or pinned != found:
        yield f"{where} is {found!r}, not {pinned!r}"


def keeps_the_score(program, row, line):
    """Whether the line ends the game, and the score after each of its moves is the row's."""
    for count in range(1, len(line) + 1):
        position = " ".join([row["input"], *line[:count]])
        done = run(program, f"solve {row['game']} {position} --format json")
        if done.returncode != 0:
            return False
        after = json.loads(done.stdout)
        if after["score"] != int(row["score"]) * (1 if after["to_move"] == row["to_move"] else -1):
            return False
    return bool(line) and after["best"] is None


def accept_tied_lines(program, pinned, found):
    for old, new in zip(pinned["rows"], found["rows"]):
        line = new.get("best_line")
        if isinstance(line, type(old["best_line"])) and line != old["best_line"]:
            moves = line.split() if isinstance(line, str) else line
            if moves[:1] == [old["best"]] and keeps_the_score(program, old, moves):
                new["best_line"] = old["best_line"]


def load(name):
    return dict(json.loads(line) for line in (HERE / name).read_text().splitlines())


def save(name, pins):
    lines = (json.dumps(pin, separators=(",", ":")) + "\n" for pin in pins.items())
    (HERE / name).write_text("".join(lines))


def main(program, mode=None):
    results, counts = load("results.jsonl"), load("nodes.jsonl")
    failed = 0
    for command in dict.fromkeys([*results, *read_commands()]):
        result, nodes = observe(program, command)
        if mode == "--add" and command not in results:
            results[command], counts[command] = result, nodes
        elif mode == "--nodes":
            counts[command] = nodes
        if command in results and re.match(r"solve othello .*--line", command):
            accept_tied_lines(program, results[command], result)
        faults = list(differences(results[command], result)) if command in results else [
            "is not pinned yet: use --add"]
        faults = faults or list(differences(counts.get(command, []), nodes, "nodes"))
        if faults:
            failed += 1
            print(f"bitsolve {command}", *faults[:3], sep="\n    ")
    if failed:
        sys.exit(f"released: {failed} commands differ; see tests/released/check.py")
    if mode:
        save("results.jsonl", results)
        save("nodes.jsonl", {command: nodes for command, nodes in counts.items() if nodes})
    print(f"released: {len(results)} commands give the same results")


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[2:] not in ([], ["--nodes"], ["--add"]):
        sys.exit(__doc__)
    main(*sys.argv[1:])
