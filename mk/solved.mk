# `make results-solved` solves games from the start and writes results/solved-FAMILY.csv for each
# family; `make results-solved-mnk` writes one. A family lists its games as SOLVED_EXACT_FAMILY,
# for the score, and SOLVED_WEAK_FAMILY, for the result only. SOLVED_WHOLE_own have every position
# solved and counted.

SOLVED_FAMILIES := mnk connect4 own

SOLVED_EXACT_mnk := $(addprefix mnk:,3x3x3 4x3x3 4x4x3 4x4x4 5x4x4 6x5x4 6x6x4 7x5x4 7x7x4 \
                      $(addsuffix :misere,3x3x3 4x3x3 4x4x3 5x4x3 4x4x4 5x4x4))
SOLVED_WEAK_mnk := $(addprefix mnk:,5x5x4 6x5x4 7x4x4 8x4x4 9x4x4 6x6x5 7x6x5 8x6x5 7x7x5 \
                     9x6x5 8x7x5 8x8x5 8x8x6)
SOLVED_EXACT_connect4 := $(addprefix connect4:,6x4 7x4 8x4 5x5 6x5 7x5 8x5 5x6 6x6 7x6 6x7 7x7 8x6)
SOLVED_OPTIONS_connect4 := --memory 8G

SOLVED_EXACT_own := $(patsubst %,$(BUILD)/games/%.so,$(addprefix domineering-,2 3 4 5 6) \
                      $(addprefix kalah-,1 2 3))
SOLVED_LARGE_own := $(BUILD)/games/kalah-4.so
SOLVED_WHOLE_own := $(patsubst %,$(BUILD)/games/%.so,disappearing morris morris-flying dobutsu)
SOLVED_OPTIONS_own := --threads 2 --memory 256M --large $(SOLVED_LARGE_own) --whole $(SOLVED_WHOLE_own)

SOLVED_TARGETS := $(addprefix results-solved-,$(SOLVED_FAMILIES))

.PHONY: results-solved $(SOLVED_TARGETS)
results-solved: $(SOLVED_TARGETS)
results-solved-own: $(SOLVED_EXACT_own) $(SOLVED_LARGE_own) $(SOLVED_WHOLE_own)

# The file is replaced only once every game is solved.
$(SOLVED_TARGETS): results-solved-%: $(BUILD)/bitsolve
	scripts/solve-games.py $< --exact $(SOLVED_EXACT_$*) --weak $(SOLVED_WEAK_$*) \
	    $(SOLVED_OPTIONS_$*) >$(BUILD)/solved-$*.csv
	@mkdir -p results
	mv $(BUILD)/solved-$*.csv results/

# Connect Four 8x6 and Dobutsu shogi take minutes, so their families are made only when asked for.
RESULT_TARGETS += results-solved-mnk
