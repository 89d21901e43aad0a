"""What the tests of the scripts share: made-up runs, a scratch folder, and running things."""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BITSOLVE_BUILD", SOURCE / "build"))
OUTCOMES = "ply,first_wins,draws,second_wins\n0,0,1,0\n1,3,2,4\n"


def family_of(board):
    return "array" if "array" in board else "bitboard" if "bits" in board else "other"


def role_of(board):
    return "reference" if "plain-" in board else "own" if "my-" in board else "tuned"


def made_up_run(games, seed=1, noise=0.01, rounds=12, machine=1.0):
    """`games` is {game: {(operation, kind): {board: nanoseconds}}}. Each gets an empty loop."""
    generator = random.Random(seed)
    catalogue, benchmarks = [], []
    for game, given in games.items():
        operations = {("empty-loop", "empty"): {"none": 0.25}, **given}
        catalogue.append({"name": game, "title": game, "questions": [], "operations": [
            {"name": name, "summary": name, "kind": kind, "unit": "position", "inputs": 10,
             "corrects": "judge" if kind == "trap" else "",
             "same_work": name.removesuffix("-again") if name.endswith("-again") else "",
             "boards": [{"name": board, "family": family_of(board), "bytes": 8,
                         "role": role_of(board), "source": f"board/{board}.c"} for board in boards]
             } for (name, kind), boards in operations.items()]})
        for (name, kind), boards in operations.items():
            for board, true_time in boards.items():
                for _ in range(rounds):
                    time = true_time * machine * generator.lognormvariate(0, noise)
                    benchmarks.append({
                        "name": f"{game}/{name}/{board}", "run_type": "iteration",
                        "time_unit": "ns", "real_time": time, "cpu_time": time,
                        **({"nodes": true_time * 10} if kind == "ladder" else {})})
    return {"context": {"cpu": "Abacus", "catalogue": json.dumps(catalogue)},
            "benchmarks": benchmarks}


def code_blocks(page, language):
    text = (SOURCE / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


class ScratchTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        text = json.dumps(content) if isinstance(content, dict) else content
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def command(self, *words, status=0):
        """All that it prints, with runs of white space made single."""
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("MAKE", "MFLAGS"))}
        done = subprocess.run(list(map(str, words)), cwd=self.folder, env=inherited,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
        self.assertEqual(done.returncode, status, done.stdout)
        self.assertNotIn("Traceback", done.stdout)
        return " ".join(done.stdout.split())

    def script(self, name, *arguments, status=0):
        return self.command(sys.executable, "-B", SOURCE / "scripts" / f"bench-{name}.py",
                            *arguments, status=status)
