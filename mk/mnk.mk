# `make check-mnk` tries the m,n,k search against tables of whole games. See docs/mnk.md.

MNK_POSITIONS ?= 20000
MNK_CHECKED := 4x4x3 6x3x3 4x4x4 5x4x4 4x4x4:misere

$(BUILD)/mnk-tables: $(call objects,tests/programs/mnk_tables.c tests/solver/games/mnk/trial.c) $(CORE)
	$(CC) $(LINK_FLAGS) -o $@ $^ $(LIBRARY_LIBS)

.PHONY: check-mnk
check-mnk: $(BUILD)/mnk-tables $(BUILD)/bitsolve
	@set -e; for size in $(MNK_CHECKED); do \
	    rm -f $(BUILD)/mnk.table; \
	    $(BUILD)/bitsolve table build mnk:$$size -o $(BUILD)/mnk.table >/dev/null; \
	    $< mnk:$$size $(BUILD)/mnk.table $(MNK_POSITIONS); \
	done; rm $(BUILD)/mnk.table

FULL_TARGETS += check-mnk

# `make mnk-weights` trains the prover's network from nothing, and gives the same bytes each time.
MNK_LABELS ?= 60000
MNK_SEED ?= 1
MNK_WEIGHTS := solver/games/mnk/weights.bin

$(BUILD)/obj/solver/games/mnk/adapter.o $(BUILD)/built-in.c $(BUILD)/web/built-in.o: $(MNK_WEIGHTS)

# Fused multiply-adds would make the weights depend on the CPU.
$(BUILD)/obj/scripts/mnk/%.o: PREPROCESS += -ffp-contract=off -fno-math-errno

$(BUILD)/train-mnk: $(call objects,$(call sources,scripts/mnk)) $(CORE)
	$(CC) $(LINK_FLAGS) -o $@ $^ $(LIBRARY_LIBS)

.PHONY: mnk-weights
mnk-weights: $(BUILD)/train-mnk
	$< $(MNK_LABELS) $(MNK_SEED) $(MNK_WEIGHTS)

# A short training run must give the same bytes on both CPU paths.
.PHONY: mnk-training
mnk-training: $(BUILD)/train-mnk
	$< 300 1 $(BUILD)/mnk-best.bin
	BITSOLVE_CPU=baseline $< 300 1 $(BUILD)/mnk-baseline.bin
	cmp $(BUILD)/mnk-best.bin $(BUILD)/mnk-baseline.bin

CI_TARGETS += mnk-training
