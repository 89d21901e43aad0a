"""bench-compare.py must see a real regression, and nothing in noise."""

import sys

from support import ScratchTest, made_up_run

# A build whose machine drifts by far more than any change, though slowly.
BUILD = """#!{python} -S
import math, sys
print("g/a/b\\t1\\tone", "g/c/d\\t1\\t{summary}", "", sep="\\n", flush=True)
for name in sys.stdin:
    with open("turns", "a") as turns:
        drift = 3 + math.sin(turns.tell() / 40)
        turns.write(".")
    time, work = {changes} if name == "g/a/b\\n" else (1, 1)
    print(drift * time, work * {counted}, flush=True)
"""


def games(slowed=1.0, boards=200):
    times = {f"b{i}": 10.0 + i for i in range(boards)}
    return {"g": {("solve", "job"): {**times, "b0": 10 * slowed}}}


class Compare(ScratchTest):
    def compare(self, old, new, *options, status=0):
        return self.script("compare", self.write("old.json", old).name,
                           self.write("new.json", new).name, *options, status=status)

    def test_noise_is_no_difference(self):
        for noise in 0.01, 0.3:
            printed = self.compare(*(made_up_run(games(), seed, noise) for seed in (1, 2)))
            self.assertIn("200 benchmarks: 0 slower, 0 faster, 200 with no difference", printed)

    def test_a_regression_fails_and_an_improvement_does_not(self):
        before, after = made_up_run(games(), 1, 0.02), made_up_run(games(slowed=1.15), 2, 0.02)
        printed = self.compare(before, after, status=1)
        self.assertRegex(printed, r"g/solve/b0 \S+ ns \S+ ns 1\.1\d× slower .* 1 slower, 0 faster")
        self.assertIn("0 slower, 1 faster", self.compare(after, before))

    def test_a_slower_machine_is_not_a_regression_and_does_not_hide_a_large_one(self):
        old = made_up_run(games())
        self.assertIn("may be the machine's", self.compare(old, made_up_run(games(), machine=1.3)))
        self.assertIn(": 1 slower", self.compare(old, made_up_run(games(2), machine=1.3), status=1))

    def test_slowing_everything_but_the_empty_loop_is_a_regression(self):
        old, new = ({"g": {("solve", "job"): {"a": time, "b": time}}} for time in (10, 13))
        self.assertIn(": 2 slower", self.compare(made_up_run(old), made_up_run(new), status=1))

    def test_runs_that_do_not_match(self):
        old, other = made_up_run(games(boards=3)), made_up_run(games(boards=2))
        self.assertIn("only in the old run: 1 benchmark, such as g/solve/b2",
                      self.compare(old, other))
        other["context"]["cpu"] = "Slide rule"
        self.assertIn("different machines (CPU: Abacus, then Slide rule)",
                      self.compare(old, other, status=2))
        self.compare(old, other, "--any-machine")
        other = made_up_run(games(boards=3))
        other["context"]["catalogue"] = other["context"]["catalogue"].replace(": 10,", ": 20,")
        self.assertIn("no benchmark in common", self.compare(old, other, status=2))
        self.assertIn("new.json: not JSON", self.compare(old, "{", status=2))


class Turns(ScratchTest):
    def compare(self, changes, status, counted=0, summary="two"):
        for name, own in ("old", ((1, 1), "two")), ("new", (changes, summary)):
            self.write(name, BUILD.format(python=sys.executable, changes=own[0], summary=own[1],
                                          counted=counted)).chmod(0o755)
        return self.script("compare", "old", "new", status=status)

    def test_a_slowdown_shows_through_the_drift(self):
        self.assertRegex(self.compare((1.25, 1), 1), r"g/a/b .* 1\.2\d× slower .* 1 slower, 0 fast")
        self.assertIn("since the work is not the same: 1 benchmark, such as g/c/d 1 benchmark: 0 "
                      "slower", self.compare((1, 1), 0, summary="other"))

    def test_instructions_show_a_smaller_one(self):
        self.assertIn("1.07× the instructions", self.compare((1.07, 1.07), 1, counted=100))

    def test_a_program_that_does_not_serve_is_refused(self):
        self.assertIn("has --serve", self.script("compare", "/bin/true", "/bin/true", status=2))
        self.write("dies", "#!/bin/sh\nkill -TERM $$\n").chmod(0o755)
        self.assertIn("dies crashed (Terminated)", self.script("compare", "dies", "dies", status=2))
        self.assertIn("give two builds", self.script("compare", "/bin/true",
                                                     self.write("run.json", "{}"), status=2))
