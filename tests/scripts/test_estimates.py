"""The intervals, against published tables and against simulation."""

import random
import unittest

from benchreport.estimates import Estimate, median, shift


class Intervals(unittest.TestCase):
    def test_the_median_takes_the_ranks_of_the_sign_test(self):
        for count, rank in {6: 1, 8: 1, 9: 2, 12: 3, 20: 6, 100: 40}.items():
            found = median(range(1, count + 1))
            self.assertEqual((found.low, found.high), (rank, count + 1 - rank))

    def test_the_shift_takes_the_critical_values_of_mann_and_whitney(self):
        for n, m, risk, critical in ((6, 6, .05, 5), (12, 12, .05, 37), (8, 20, .05, 41),
                                     (12, 12, .01, 27)):
            new, old = [2.0 ** (m * i) for i in range(n)], [2.0 ** -j for j in range(m)]
            found = shift(new, old, risk)
            self.assertEqual((found.low, found.high), (2 ** critical, 2 ** (n * m - 1 - critical)))

    def test_intervals_hold_the_truth_in_skewed_noise(self):
        generator = random.Random(1)
        found = [median([generator.lognormvariate(0, 1) for _ in range(12)]) for _ in range(2000)]
        self.assertTrue(1900 <= sum(each.low < 1 < each.high for each in found) <= 1960)

    def test_a_difference_needs_both_the_interval_and_the_threshold(self):
        self.assertEqual(Estimate(1.2, 1.1, 1.3).sign(), 1)
        self.assertEqual(Estimate(1.2, 1.1, 1.3).inverse().sign(), -1)
        for ratio in Estimate(1.2, 0.99, 1.3), Estimate(1.03, 1.02, 1.04):
            self.assertEqual((ratio.sign(), ratio.inverse().sign()), (0, 0))
