# `make othello-weights` trains the Othello evaluation from nothing, and gives the same bytes each
# time. See docs/othello.md.

OTHELLO_SEED ?= 1
OTHELLO_WEIGHTS := solver/games/othello/weights-6x6.bin solver/games/othello/weights-8x8.bin

$(BUILD)/obj/solver/games/othello/evaluation.o: $(OTHELLO_WEIGHTS)

# Left alone, gcc packs a position's two words into one vector, and the endgame takes 18% longer.
$(call objects,solver/games/othello/endgame.hot.c board/othello/avx2.hot.c): HOT_FLAGS += -fno-tree-slp-vectorize

# Fused multiply-adds would make the weights depend on the CPU.
$(BUILD)/obj/scripts/othello/%.o: PREPROCESS += -ffp-contract=off -fno-math-errno

$(BUILD)/train-othello: $(call objects,$(call sources,scripts/othello)) $(CORE)
	$(CC) $(LINK_FLAGS) -o $@ $^ $(LIBRARY_LIBS)

.PHONY: othello-weights
othello-weights: $(BUILD)/train-othello
	$< 6 600 $(OTHELLO_SEED) solver/games/othello/weights-6x6.bin
	$< 8 4000 $(OTHELLO_SEED) solver/games/othello/weights-8x8.bin

# A short training run must give the same bytes on both CPU paths, and on any number of cores.
.PHONY: othello-training
othello-training: $(BUILD)/train-othello
	$< 6 1 1 $(BUILD)/othello-best.bin
	BITSOLVE_CPU=baseline taskset -c $$(taskset -cp $$$$ | grep -o '[0-9]*$$') $< 6 1 1 $(BUILD)/othello-baseline.bin
	cmp $(BUILD)/othello-best.bin $(BUILD)/othello-baseline.bin

# The known answers that take too long for `make test`. The FFO positions are not ours to ship.
FFO ?= ../shared/data/othello
FFO_FILES = $(wildcard $(FFO)/fforum-20-39.obf $(FFO)/fforum-40-59.obf)

.PHONY: othello-full
othello-full: $(BUILD)/bitsolve
	$< perft othello 12 --format json | grep '"leaves":1939879668,'
	echo '--------------OX----XO-------------- X; -4' | $< solve othello:6x6 --file - --check
	$(if $(FFO_FILES),cat $(FFO_FILES) | $< solve othello --file - --check,@echo 'skipped: no FFO positions in $(FFO)')

CI_TARGETS += othello-training
FULL_TARGETS += othello-full
