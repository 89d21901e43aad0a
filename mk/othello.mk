# `make othello-weights` trains the Othello evaluation from nothing, and gives the same bytes each
# time. See docs/othello.md.

OTHELLO_SEED ?= 1
OTHELLO_WEIGHTS := solver/othello/weights-6x6.bin solver/othello/weights-8x8.bin

$(BUILD)/obj/solver/othello/evaluation.o: $(OTHELLO_WEIGHTS)

$(BUILD)/train-othello: $(call objects,$(call sources,scripts/othello)) $(CORE)
	$(CC) $(LINK_FLAGS) -o $@ $^ $(LIBRARY_LIBS)

.PHONY: othello-weights
othello-weights: $(BUILD)/train-othello
	$< 6 500 $(OTHELLO_SEED) solver/othello/weights-6x6.bin
	$< 8 1000 $(OTHELLO_SEED) solver/othello/weights-8x8.bin
