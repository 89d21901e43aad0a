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
	    for file in '$(PIECE_SUITES)'/chess/mate*.epd; do \
	        $< solve chess --mate 4 --file "$$file" --check -o /dev/null; done; \
	    for file in '$(PIECE_SUITES)'/shogi/perft-*; do \
	        $< perft shogi 15 --file "$$file" --check -o /dev/null; done; \
	else echo 'check-chess-shogi: skipped the suites, needs $(PIECE_SUITES)'; fi
	$< perft chess 7 'start; D7 3195901860' --check
	$< perft shogi 6 'start; D6 547581517' --check

FULL_TARGETS += check-chess-shogi

# The mate search against its twin on 160 times as many positions as the tests take; then
# chess mates in up to 6; and Zukou 1, 99 and 100, whose lines must have their printed lengths.
.PHONY: check-mates
check-mates: $(BUILD)/bitsolve
	MATE_ROUNDS=160 $(MAKE) --no-print-directory criterion FILTER='mate_twin/*'
	@if [ -d '$(PIECE_SUITES)/shogi' ]; then set -e; \
	    awk -F '\t' 'NR > 1 && $$2 <= 6 { print $$1 " bm #" $$2 ";" }' \
	        '$(PIECE_SUITES)/chess/mates-4to8.tsv' | \
	        $< solve chess --file - --mate 6 --check -o /dev/null; \
	    lengths=$$(grep published '$(PIECE_SUITES)/shogi/tsume.tsv' | cut -f 1 | \
	        $< solve shogi --file - --tsume --threads 1 | sed 's/.*best line://' | \
	        awk '{ printf "%d ", NF }'); \
	    echo "printed lengths: $$lengths"; [ "$$lengths" = '69 117 611 ' ]; \
	else echo 'check-mates: skipped the printed problems, needs $(PIECE_SUITES)'; fi

FULL_TARGETS += check-mates
