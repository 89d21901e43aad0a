#!/usr/bin/env python3
"""Usage: check-includes.py [ROOT]. Fails if the code crosses a boundary of docs/architecture.md."""
import graphlib
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from posixpath import dirname

# What each top folder may include beside itself. All but board/ may include the public headers.
REACH: dict[str, list[str]] = {
    "board": [],
    "solver": ["board"],
    "cli": [],
    "examples": [],
    "python": [],
    "web": [],
    "bench": ["board", "solver"],
    "scripts": ["board", "solver", "cli"],
    "tests": ["board", "solver", "cli", "bench"],
}
# A folder includes those of lower rank only. "" is the top folder's own files.
RANKS = {
    "solver": {"": 0, "platform": 1, "search": 2, "database": 3, "api": 4, "retrograde": 5,
               "play": 5, "games": 6},
    "cli": {"output": 0, "input": 1, "arguments": 2, "batch": 3, "protocols": 3, "commands": 4,
            "": 5},
}
GAMES = ["mnk", "connect4", "othello", "chess", "shogi", "go"]
# The folders of board/ and solver/games/, with those whose code each may use.
KIN = {**{name: [name] for name in [*GAMES, "life", "lines", "pieces"]},
       "mnk": ["mnk", "lines"], "connect4": ["connect4", "lines"],
       "chess": ["chess", "pieces"], "shogi": ["shogi", "pieces"]}
REGISTRY = "solver/games/registry"
# ISO C without its threads, signals and clocks; the compiler's own; and our dependencies.
PORTABLE = set("""assert ctype errno float inttypes limits math stdalign stdarg stdatomic stdbool
    stddef stdint stdio stdlib string strings cpuid immintrin wasm_simd128 uthash xxhash zstd
    zstd_errors""".split())

PUBLIC = re.compile(r"solver/bitsolve(_\w+)?\.h")
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*([<"])(.+?)[>"]', re.M)
TOKEN = re.compile(r'''/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+''', re.S)


@dataclass(frozen=True)
class Include:
    source: str
    line: int
    target: str  # from the root, unless it is the system's
    system: bool


def read_includes(source: str, files: dict[str, str]) -> Iterator[Include]:
    for match in INCLUDE.finditer(files[source]):
        name = match[2]
        places = [name, f"solver/{name}", f"{dirname(source)}/{name}"]
        target = next((place for place in places if place in files), None)
        yield Include(source, files[source].count("\n", 0, match.start()) + 1, target or name,
                      target is None and match[1] == "<")


def split(path: str) -> tuple[str, str]:
    """The top folder, and the one within it or ""."""
    parts = path.split("/")
    return parts[0], parts[1] if len(parts) > 2 else ""


def module_of(path: str) -> str:
    return re.sub(r"(\.hot)?\.(c|cc|h)$", "", path)


def game_of(path: str) -> str | None:
    match = re.match(r"(?:board|solver/games)/(\w+)/", path)
    return match[1] if match and match[1] != "bits" else None


def may_name(source: str, game: str) -> bool:
    if split(source)[0] not in ("board", "solver", "cli") or module_of(source) == REGISTRY:
        return True
    own = game_of(source)
    return game == own or game in KIN.get(own or "", []) or own in KIN.get(game, [])


def include_fault(include: Include, files: dict[str, str]) -> str | None:
    source, target = include.source, include.target
    (top, layer), (target_top, target_layer) = split(source), split(target)
    if include.system:
        guarded = top in ("board", "solver") and (top, layer) != ("solver", "platform")
        portable = target.removesuffix(".h") in PORTABLE
        return "only solver/platform/ knows the system" if guarded and not portable else None
    if target not in files:
        return "name a header by its path from the root"
    if PUBLIC.fullmatch(target) and top != "board":
        return None
    if PUBLIC.fullmatch(source):
        return "a public header includes only public headers"
    if target_top != top and target_top not in REACH[top]:
        return f"{top}/ may not include this part of {target_top}/"
    if target_top == top and layer != target_layer and top in RANKS:
        if RANKS[top].get(target_layer, 0) >= RANKS[top].get(layer, 0):
            return "the include runs the wrong way"
    game = game_of(target)
    if game and (not may_name(source, game) or game in GAMES and game_of(source) in
                 ("lines", "pieces")):
        return f"only its own folders and the registry know {game}"
    return None


def file_faults(path: str, text: str) -> Iterator[str]:
    top, layer = split(path)
    if top == "solver" and not layer and not PUBLIC.fullmatch(path):
        yield f"{path}: only public headers lie at the top of solver/"
    if top in RANKS and layer not in RANKS[top]:
        yield f"{path}: its folder has no rank in scripts/check-includes.py"
    # Comments and messages may speak of a game. Its identifiers and its bare name are code.
    for token in TOKEN.finditer(text):
        word = token[0].lower()
        spoken = (top, layer) == ("cli", "protocols") and word in ('"go"', '"connect4"')
        if spoken or token[0] == '"Othello"':
            continue  # words of the protocols and of GGF
        for game in GAMES:
            if (word.startswith(f"{game}_") or word == f'"{game}"') and not may_name(path, game):
                line = text.count("\n", 0, token.start()) + 1
                yield f"{path}:{line}: {token[0]}: only its own folders and the registry know it"


def circles(includes: list[Include], unit_of: Callable[[str], str]) -> Iterator[str]:
    graph: dict[str, dict[str, Include]] = {}
    for include in includes:
        if unit_of(include.source) != unit_of(include.target):
            graph.setdefault(unit_of(include.source), {})[unit_of(include.target)] = include
    while True:
        try:
            graphlib.TopologicalSorter(graph).prepare()
            return
        except graphlib.CycleError as error:
            units = error.args[1][::-1]
            steps = [graph[unit].pop(after) for unit, after in zip(units, units[1:])]
            yield "a circle: " + "; ".join(f"{step.source} includes {step.target}"
                                           for step in steps)


def faults(files: dict[str, str]) -> Iterator[str]:
    includes = [include for source in files for include in read_includes(source, files)]
    for include in includes:
        if fault := include_fault(include, files):
            yield f"{include.source}:{include.line}: {include.target}: {fault}"
    for path, text in files.items():
        yield from file_faults(path, text)
    ours = [include for include in includes if include.target in files]
    yield from dict.fromkeys([*circles(ours, dirname), *circles(ours, module_of)])


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent
    files = {path.relative_to(root).as_posix(): path.read_text(encoding="utf-8")
             for top in REACH for path in sorted((root / top).rglob("*"))
             if path.suffix in (".c", ".cc", ".h")}
    found = list(faults(files)) if files else [f"{root} holds no code"]
    for fault in found:
        print(fault)
    if found:
        print("these cross the boundaries of docs/architecture.md", file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
