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
