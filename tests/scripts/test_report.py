"""bench-report.py on made-up runs, whose right findings are known."""

import csv
import gzip
import io
import json
import re
from urllib.parse import unquote
from xml.etree import ElementTree

from support import OUTCOMES, SOURCE, ScratchTest, made_up_run

GAMES = {
    "won": {("solve", "job"): {"array": 90, "good-array": 40, "bits": 20},
            ("perft", "job"): {"array": 90, "good-array": 80, "bits": 10},
            ("bulk", "apart"): {"array": 500, "bits": 1},
            ("judge", "step"): {"array": 30, "bits": 60},
            ("repeat", "trap"): {"array": 3, "bits": 60}},
    "lost": {("solve", "job"): {"array": 10, "bits": 30, "twin-array": 10.8, "slow-array": 20}},
    "tied": {("solve", "job"): {"array": 100, "bits": 98}},
    "climb": {("solve", "ladder"): {"plain": 600, "pruned": 300, "hashed": 100}},
    "parts": {("count", "step"): {"loop": 9, "swar": 2}, ("clear", "step"): {"and": 1, "xor": 1}},
}


class Report(ScratchTest):
    def report(self, run, *options, name="run.json", status=0):
        return self.script("report", self.write(name, run).name, "out", *options, status=status)

    def test_findings_follow_the_data(self):
        run = made_up_run(GAMES, noise=0)
        run["context"]["catalogue"] = run["context"]["catalogue"].replace(
            '"questions": []', '"questions": [{"text": "Is it so?", "operation": "judge", '
            '"board": "bits", "rival": "array"}]')
        printed = self.report(run)
        for finding in (
                "Bitboards beat arrays in 1 of 3 games, by 4.00× (won).",
                "Arrays beat bitboards in 1 of 3 games, by 3.00× (lost).",
                "Over 2 whole jobs bitboards are 4.00× (4.00–4.00) as fast as arrays; choose bits.",
                "arrays are 3.00× (3.00–3.00) as fast as bitboards; no one board is clearly the "
                "best, as array and twin-array are close.",
                "there is no difference between the families (1.02",
                "6.00× faster (6.00–6.00), and from 6,000 nodes to 1,000.",
                "The largest gain is from hashed, 3.00×",
                "The fastest is swar at count. None is clearly the fastest at clear.",
                "No, 2.00× slower (2.00–2.00): bits takes 60.0 ns, and array 30.0 ns.",
                "array then seems to take 3.00 ns. Timed properly it takes 30.0 ns, 10.0×"):
            for text in printed, self.read("out/summary.md"), self.read("out/report.html"):
                self.assertIn(finding, text)
        self.assertEqual(printed.count("Is it so?"), 1)
        self.assertEqual(printed.lower().count("choose"), 1)
        cells = "|".join(filter(str.strip, ElementTree.fromstring(
            self.read("out/headline.svg")).itertext()))
        self.assertIn("|won|A 2.0|B 8.0|B 4.0|(B 500)|lost|A 3.0|tied|=|", cells)
        self.assertRegex(self.read("out/summary.md"), r"^# .*\n\n!\[.*\]\(headline.svg\)")
        self.assertRegex(self.read("out/summary.md"),
                         r"(?s)## The games.*### tied.*## The solver’s techniques.*### climb")

    def test_only_tuned_boards_at_their_best_decide(self):
        printed = self.report(made_up_run({"g": {
            ("perft", "job"): {"plain-array": 1, "array": 90, "bits": 10, "my-bits": 20},
            ("perft-again", "job"): {"plain-array": 1, "array": 30, "bits": 15}}}, noise=0))
        self.assertIn("Over 1 whole job bitboards are 3.00×", printed)
        self.assertIn("Your board, my-bits, in g", printed)
        self.assertIn("perft 20.0 ns 3 of 4 array: 4.50× faster (4.50–4.50) bits: 2.00× slower",
                      printed)
        link, = re.findall(r'href="([^"]*)">plain-array \(reference\)',
                           self.read("out/report.html"))
        self.assertEqual((self.folder / "out" / unquote(link)).resolve(),
                         SOURCE / "board/plain-array.c")

    def test_every_benchmark_has_a_row_with_its_ratio_and_interval(self):
        run = made_up_run(GAMES)
        self.report(gzip.compress(json.dumps(run).encode()), name="run.json.gz")
        rows = {"/".join((row["game"], row["operation"], row["board"])): row
                for row in csv.DictReader(io.StringIO(self.read("out/benchmarks.csv")))}
        self.assertEqual(set(rows), {entry["name"] for entry in run["benchmarks"]})
        row = rows["won/judge/bits"]
        self.assertEqual((row["baseline"], row["verdict"], row["bytes"]), ("array", "slower", "8"))
        low, ratio, high = (float(row["speed_up" + end]) for end in ("_low", "", "_high"))
        self.assertTrue(0.48 < low < ratio < high < 0.52)
        self.assertAlmostEqual(float(row["empty_loop_ns"]), 0.25, delta=0.01)
        self.assertEqual(rows["climb/solve/hashed"]["baseline"], "pruned")

    def test_names_stay_text_in_markdown_and_svg(self):
        self.report(made_up_run({"<b>|[x](y)&": GAMES["lost"]}))
        self.assertIn(r"## \<b\>\|\[x\](y)\&", self.read("out/summary.md"))
        picture = ElementTree.fromstring(self.read("out/headline.svg"))
        self.assertIn("<b>|[x](y)&", list(picture.itertext()))

    def test_a_bad_run_is_refused_by_place_and_cause(self):
        good = made_up_run({"g": GAMES["tied"]})
        timings = good["benchmarks"]

        def first_timing(**change):
            return {**good, "benchmarks": [{**timings[0], **change}, *timings[1:]]}

        for run, message in (
                ("", "not JSON at line 1, column 1"),
                ('{"context":\n {', "not JSON at line 2"),
                (b"\xff\xff{", "not JSON"),
                ("[" * 100000, "nested too deeply"),
                ("[]", "expected an object"),
                ({"benchmarks": []}, '"context" is missing'),
                ({**good, "context": {}}, "its context has no catalogue"),
                ({**good, "context": {"catalogue": "[1]"}},
                 "context.catalogue[0]: expected an object"),
                ({**good, "benchmarks": []}, "it holds no timings"),
                ({**good, "benchmarks": timings[:-1]}, "g/solve/bits has 11 timings, but"),
                ({**good, "benchmarks": timings[:-12]},
                 "context.catalogue[0].operations[1].boards[1]: g/solve/bits has no timings"),
                ({**good, "benchmarks": timings + [{"name": "x"}] * 12}, "x is timed, but is not"),
                (made_up_run(GAMES, rounds=5), "each benchmark needs from 6 to 100 timings"),
                (first_timing(cpu_time="1"), "benchmarks[0].cpu_time: expected a number"),
                (first_timing(cpu_time=0), "benchmarks[0].cpu_time: expected a number from"),
                (first_timing(cpu_time=float("nan")), "benchmarks[0].cpu_time: expected a number"),
                (first_timing(time_unit="days"), "benchmarks[0].time_unit: expected one of ns"),
                (first_timing(name="\033[2J"), "benchmarks[0].name: expected at most 1000")):
            with self.subTest(message):
                self.assertIn(f"run.json: {message}", self.report(run, status=2))
        self.assertIn("x.gz: cannot be unpacked", self.report("{}", name="x.gz", status=2))
        self.assertIn("no.json: No such file", self.script("report", "no.json", "out", status=2))
        self.assertFalse((self.folder / "out").exists())

    def test_outcomes_are_charted_or_refused(self):
        run = made_up_run({"g": GAMES["lost"]})
        self.write("solved/nim.csv", "\ufeff" + OUTCOMES.replace("\n", "\r\n"))
        self.report(run, "--outcomes=solved")
        self.assertIn("<b>nim</b>: 10 positions", self.read("out/report.html"))
        for text, message in (("ply,draws\n", ":1: the header lacks first_wins, second_wins"),
                              (OUTCOMES + "2,1,-1,0\n", ":4: draws is '-1', which is not a count"),
                              (OUTCOMES + "2,1\n", ":4: draws is ''")):
            self.write("solved/nim.csv", text)
            self.assertIn("nim.csv" + message, self.report(run, "--outcomes=solved", status=2))
