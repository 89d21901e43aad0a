"""Runs the manual's sessions and the training example."""
import contextlib
import doctest
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@contextlib.contextmanager
def scratch_folder():
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        try:
            yield
        finally:
            os.chdir(ROOT)


class Manual(unittest.TestCase):
    def test_sessions(self):
        path = f"{os.environ['BITSOLVE_BUILD']}:{os.environ['PATH']}"
        for page in ("README.md", "docs/python.md", "docs/data-sets.md"):
            text = (ROOT / page).read_text()
            blocks = re.findall(r"^```pycon\n(.*?)^```", text, re.M | re.S)
            session = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
            with self.subTest(page), scratch_folder():
                for command in re.findall(r"^\$ (bitsolve sample .* -o small\..*)", text, re.M):
                    subprocess.run(command, shell=True, check=True, env={"PATH": path})
                found = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session)
                self.assertEqual(found.failed, 0)
                self.assertGreater(found.attempted, 0)

    def test_training_lowers_the_error_rate(self):
        text = subprocess.check_output(
            [sys.executable, ROOT / "examples/train.py", "connect4:5x4", "4000"], text=True,
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"})
        before, after = map(float, re.findall(r"([\d.]+)% (?:un)?trained", text))
        self.assertLess(after, before * 0.7, text)
