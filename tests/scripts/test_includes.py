"""The check of boundaries finds each kind of planted fault, and passes what is allowed."""
import runpy
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts/check-includes.py"
faults = runpy.run_path(str(SCRIPT))["faults"]


def check(*includes, text=None):
    """Each include is "SOURCE HEADER"; text gives whole files."""
    files = dict(text or {})
    for source, header in map(str.split, includes):
        system = header.startswith("<")
        files[source] = files.get(source, "") + (
            f"#include {header}\n" if system else f'#include "{header}"\n')
        if not system and ".." not in header:
            files.setdefault(header, "")
    return "\n".join(faults(files))


class Boundaries(unittest.TestCase):
    def test_includes_that_are_allowed(self):
        self.assertEqual("", check(
            "cli/main.c cli/commands/a.h", "cli/commands/a.c cli/output/a.h",
            "cli/output/a.c <bitsolve.h>", "cli/input/a.c <unistd.h>",
            "solver/bitsolve.h solver/bitsolve_base.h", "solver/platform/a.c <pthread.h>",
            "solver/play/a.c solver/api/a.h", "solver/api/a.c board/board.h",
            "solver/games/registry.c board/go/go.h", "solver/games/mnk/a.c solver/games/lines/a.h",
            "board/chess/a.c board/pieces/a.h", "board/a.c <string.h>", "bench/a.c board/go/go.h"))

    def test_includes_that_are_not(self):
        for include, fault in [
            ("board/a.c solver/api/a.h", "may not include"),
            ("board/a.c solver/bitsolve.h", "may not include"),
            ("solver/api/a.c cli/output/a.h", "may not include"),
            ("cli/commands/a.c solver/api/a.h", "may not include"),
            ("cli/commands/a.c board/board.h", "may not include"),
            ("examples/a.c solver/api/a.h", "may not include"),
            ("bench/a.c tests/support/a.h", "may not include"),
            ("solver/search/alphabeta/a.c solver/api/a.h", "wrong way"),
            ("solver/play/a.c solver/retrograde/a.h", "wrong way"),
            ("cli/input/a.c cli/arguments/a.h", "wrong way"),
            ("cli/commands/a.c ../../board/board.h", "from the root"),
            ("solver/bitsolve.h board/board.h", "only public headers"),
            ("solver/error.h <stdio.h>", "only public headers"),
            ("solver/misc/a.c <stdio.h>", "no rank"),
            ("solver/search/a.c <pthread.h>", "knows the system"),
            ("board/a.c <sys/mman.h>", "knows the system"),
            ("solver/search/a.c board/othello/a.h", "know othello"),
            ("solver/retrograde/a.c board/lines/a.h", "know lines"),
            ("board/shogi/a.c board/chess/a.h", "know chess"),
            ("board/pieces/a.c board/chess/a.h", "know chess"),
        ]:
            with self.subTest(include):
                self.assertIn(fault, check(include))

    def test_angle_brackets_hide_nothing(self):
        self.assertIn("may not", check("cli/main.c <api/a.h>", text={"solver/api/a.h": ""}))

    def test_circles(self):
        self.assertIn("a circle", check("board/a.c board/b.h", "board/b.hot.c board/c.h",
                                        "board/c.h board/a.h"))
        self.assertIn("a circle", check("bench/a.c bench/x/b.h", "bench/x/c.c bench/d.h"))

    def test_a_game_named_in_code(self):
        for code in ["f(&othello_game);", 'strcmp(name, "go");', "int a[CHESS_SIZE];"]:
            self.assertIn("its own folders", check(text={"cli/commands/a.c": code}))
        self.assertEqual("", check(text={"cli/commands/a.c": '/* go_on */ puts("for chess");'}))
