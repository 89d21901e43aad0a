"""The report's page in a real browser."""

import re

from browser import find_chromium, open_tab
from support import OUTCOMES, ScratchTest, made_up_run
from test_report import GAMES

MARKED_UP = "</style><img src=x onerror=\"document.title='run'\">"
LONG = "array-" + "w" * 60


def brightness(colour):
    return sum(map(int, re.findall(r"\d+", colour)[:3])) / 3 / 255


class Page(ScratchTest):
    def setUp(self):
        if not find_chromium():
            self.skipTest("no Chromium: put it on the PATH, or name it in CHROMIUM")
        super().setUp()
        odd = {MARKED_UP: {(MARKED_UP, "job"): {LONG: 5e9, "bits" + MARKED_UP: 1}}}
        self.write("solved/<i>.csv", OUTCOMES)
        self.script("report", self.write("run.json", made_up_run({**GAMES, **odd})), "out",
                    "--outcomes=solved")

    def test_it_reads_at_any_width_in_either_scheme(self):
        with open_tab() as tab:
            for width, scheme in (320, "dark"), (1200, "light"):
                with self.subTest(width=width):
                    tab.open(self.folder / "out/report.html", width, scheme)
                    tab.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
                    needed = tab.evaluate("document.documentElement.scrollWidth")
                    self.assertLessEqual(needed, width)
                    self.check_text(tab, dark=scheme == "dark")
                    self.check_bars(tab)
                    self.check_grid(tab)
                    self.check_labels(tab)
                    self.assertEqual(len(tab.seen("Network.requestWillBeSent")), 1)

    def check_text(self, tab, dark):
        text = tab.evaluate("document.body.innerText")
        self.assertRegex(text, r"^Which board is faster\?\s+The fastest bitboard against")
        self.assertIn("Bitboards beat arrays in 2 of 4 games", text)
        self.assertIn("bits" + MARKED_UP, text)
        self.assertIn("<i>: 10 positions", text)
        self.assertEqual(tab.evaluate("document.querySelectorAll('img, script').length"), 0)
        paper = brightness(tab.evaluate("getComputedStyle(document.body).backgroundColor"))
        self.assertEqual(paper < 0.5, dark)
        for colour in tab.evaluate("[...new Set([...document.querySelectorAll('body *')]"
                                   ".map(e => getComputedStyle(e).color))]"):
            self.assertGreater(abs(brightness(colour) - paper), 0.5, colour)

    def check_bars(self, tab):
        """Their lengths follow the times, and a pattern tells the families apart without colour."""
        (array, array_fill), (bits, bits_fill), *_ = tab.evaluate(
            "[...document.querySelectorAll('#game-1 .bars i')].map("
            "e => [e.getBoundingClientRect().width, getComputedStyle(e).backgroundImage])")
        self.assertGreater(bits, 60)
        self.assertAlmostEqual(bits / array, 3, delta=0.1)
        self.assertIn("repeating-linear-gradient", array_fill)
        self.assertEqual(bits_fill, "none")

    def check_labels(self, tab):
        """No figure on an axis is cut off, and no interval is split between two lines."""
        self.assertEqual(tab.evaluate(
            "[...document.querySelectorAll('.track em')].filter(e => {"
            "const a = e.getBoundingClientRect(), b = e.closest('figure').getBoundingClientRect();"
            "return a.left < b.left || a.right > b.right}).map(e => e.innerText)"), [])
        self.assertEqual(set(tab.evaluate(
            "[...document.querySelectorAll('.whole')].map(e => e.getClientRects().length)")), {1})

    def check_grid(self, tab):
        """It is on the first screen, its text fits, and it reads without colour."""
        cells = tab.evaluate(
            "[...document.querySelectorAll('.grid td[title]')].map(e => [e.innerText, "
            "getComputedStyle(e).backgroundImage != 'none', e.scrollWidth <= e.clientWidth, "
            "e.getBoundingClientRect().bottom < innerHeight])")
        self.assertEqual(cells[0][0], "A 2.0")
        for text, hatched, fits, seen in cells[:-1]:
            self.assertEqual((hatched, fits, seen), ("A" in text, True, True), text)
