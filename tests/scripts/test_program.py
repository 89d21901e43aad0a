"""bitsolve-bench itself, and its way through to the report. Nothing here depends on a timing."""

import json

from support import BUILD, ScratchTest

PROGRAM = BUILD / "bitsolve-bench"


class Program(ScratchTest):
    def test_a_run_is_measured_reported_and_compared(self):
        printed = self.script("measure", PROGRAM, "run.json", "--filter=^bits/clear/", "--rounds=6")
        self.assertIn("2 benchmarks give their baseline's answer", printed)
        self.assertIn("Round 6 of 6", printed)
        run = json.loads(self.read("run.json"))
        self.assertEqual(len(run["benchmarks"]), 6 * 4)
        for fact in "cpu", "cpu_path", "compiler", "flags":
            self.assertNotIn(run["context"][fact], ("", "not recorded"))
        self.assertIn("Bit primitives", self.script("report", "run.json", "out"))
        self.assertIn("3 with no difference", self.script("compare", "run.json", "run.json"))

    def test_it_serves_timings_quietly(self):
        printed = self.command("sh", "-c", 'echo chess/get/mailbox | "$0" --serve '
                               '--benchmark_filter=chess/get/mailbox', PROGRAM)
        self.assertRegex(printed, r"^chess/get/mailbox \d+ [a-z ]+ [\d.]+ [\d.]+$")
        for time in "0.001", "0.001s":
            self.assertLess(len(self.command(PROGRAM, "--benchmark_filter=^bits/clear/",
                                             f"--benchmark_min_time={time}")), 1500)

    def test_each_round_has_its_own_order(self):
        def order(number):
            return self.command(PROGRAM, "--benchmark_list_tests", "--benchmark_filter=^square3/",
                                f"--round={number}").split()
        self.assertNotEqual(order(1), order(2))
        self.assertEqual(sorted(order(1)), sorted(order(2)))

    def test_bad_flags_are_refused(self):
        for flag, message in (("--benchmark_filter=nothing", "matches nothing"),
                              ("--benchmark_filter=(", "is not a regular expression"),
                              ("--round=x", "the round must be from 1 to 100"),
                              ("--colour", "unknown flag '--colour'")):
            self.assertIn(message, self.command(PROGRAM, flag, status=2))
        self.assertIn("matches nothing",
                      self.script("measure", PROGRAM, "run.json", "--filter=nothing", status=2))

    def test_pons_sets_are_solved_and_checked(self):
        def run(text, status):
            self.write("sets/Test_L3_R1", text)
            return self.command(PROGRAM, "--pons=sets", "--benchmark_filter=^pons",
                                "--benchmark_min_time=0.001", status=status)
        self.assertIn("pons-L3_R1/solve/fast", run("\ufeff112233 18\r\n\r\n44335 -18\r\n", 0))
        self.assertIn("112233 scores 18, not 17", run("112233 17\n", 1))
        self.assertIn("sets/Test_L3_R1:2: no score", run("112233 18\n4\n", 1))
        self.assertIn("sets/Test_L3_R1:1: ", run("8 0\n", 1))
        self.assertIn("at most 126 bytes", run("4" * 200 + "\n", 1))
        self.assertIn("holds none of Pons's test sets", self.command(PROGRAM, "--pons=.", status=1))
