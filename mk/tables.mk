# make results-tables   writes results/tictactoe.csv, and results/outcomes/ for each solved game
# make check-tables     checks large games against their published counts and against the search

SOLVED_GAMES ?= tictactoe mnk:3x3x3:misere mnk:4x4x3 mnk:4x4x4 mnk:5x4x4 othello:4x4 \
                connect4:4x4 connect4:5x4 connect4:5x5 connect4:6x4 connect4:6x5

LARGE_GAMES ?= mnk:4x4x4=9722011 connect4:4x6=15835683 connect4:5x5=69763700 \
               connect4:6x4=94910577 connect4:5x6=1044334437 connect4:7x4=2265792710 \
               connect4:6x5=2818972642

.PHONY: results-tables check-tables
results-tables: $(BUILD)/bitsolve
	@mkdir -p results/outcomes
	$< solve tictactoe --all --format csv -o results/tictactoe.csv
	@set -ex; for game in $(SOLVED_GAMES); do \
	    $< count $$game --by-ply --format csv -o results/outcomes/$$(echo $$game | tr : -).csv; \
	done

check-tables: $(BUILD)/bitsolve
	@tests/tables/large.sh $(BUILD) $(LARGE_GAMES)

RESULT_TARGETS += results-tables
FULL_TARGETS += check-tables
