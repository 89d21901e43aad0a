"""Follows the worked example of docs/benchmarks.md in a copy of the tree."""

import re
import shutil

from support import BUILD, SOURCE, ScratchTest, code_blocks

HEADER = "bench/boards/nibbles.h"


class WorkedExample(ScratchTest):
    def test_one_file_and_one_line(self):
        shutil.copytree(SOURCE, self.folder, dirs_exist_ok=True,
                        ignore=shutil.ignore_patterns(".*", "build", BUILD.name))
        shutil.copytree(BUILD / "obj", self.folder / "build/obj")
        header = code_blocks("benchmarks.md", "c")[0]
        line, = code_blocks("benchmarks.md", "make")
        working, broken = code_blocks("benchmarks.md", "console")
        self.write(HEADER, header)
        self.write("mk/bench.mk", re.sub(r"(?:SQUARE_BOARDS \+= .*\n)+",
                                         lambda lines: lines[0] + line, self.read("mk/bench.mk")))

        self.command("sh", "-c", working.removeprefix("$ ").strip() + " ROUNDS=6")
        self.assertRegex(self.read("build/bench/benchmarks.csv"), r"square3,judge,nibbles,.*,grid,")
        self.assertIn("<b>nibbles</b>", self.read("build/bench/report.html"))

        self.write(HEADER, header.replace("line < LINES", "line < LINES - 1"))
        command, *expected = broken.splitlines()
        printed = self.command("sh", "-c", command.removeprefix("$ "), status=1)
        self.assertIn(" ".join(expected), printed)
