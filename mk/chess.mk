# Chess and shogi.

# The arrays are the benchmarks' baseline, so they are optimised as hard as the bitboards.
$(BUILD)/obj/board/chess/array.o $(BUILD)/obj/board/shogi/array.o: COMPILE += $(HOT_FLAGS)

# Every count and mate in the outside suites, at full depth. The tests stop at shallow depths.
PIECE_SUITES ?= ../shared/data

.PHONY: check-chess-shogi
check-chess-shogi: $(BUILD)/bitsolve
	@if [ -d '$(PIECE_SUITES)/chess' ]; then set -e; \
	    for file in '$(PIECE_SUITES)'/chess/perft-*; do \
	        $< perft chess 15 --file "$$file" --check -o /dev/null; done; \
	    for file in '$(PIECE_SUITES)'/chess/mate*; do \
	        $< solve chess --mate 4 --file "$$file" --check -o /dev/null; done; \
	    for file in '$(PIECE_SUITES)'/shogi/perft-*; do \
	        $< perft shogi 15 --file "$$file" --check -o /dev/null; done; \
	else echo 'check-chess-shogi: skipped the suites, needs $(PIECE_SUITES)'; fi
	$< perft chess 7 'start; D7 3195901860' --check
	$< perft shogi 6 'start; D6 547581517' --check

FULL_TARGETS += check-chess-shogi

# The mate search against its twin on 50 times as many positions as the tests take.
.PHONY: check-mates
check-mates:
	MATE_ROUNDS=50 $(MAKE) --no-print-directory criterion FILTER='mate_twin/*'

FULL_TARGETS += check-mates
