# `make games` builds the example games as shared objects, in build/games/. A name may end in a size:
# build/games/kalah-3.so, build/games/domineering-5.so.

EXAMPLE_GAMES := $(patsubst examples/%.c,$(BUILD)/%.so,$(wildcard examples/games/*.c))
# The sizes that the tests solve.
TESTED_GAMES := $(EXAMPLE_GAMES) $(patsubst %,$(BUILD)/games/%.so,morris-flying kalah-1 kalah-2 \
                                            domineering-4 domineering-5)
COMPILE_GAME = mkdir -p $(@D) && $(CC) -std=c11 -shared -fPIC -Isolver $(C_WARNINGS) \
               -Wno-unused-parameter $(CFLAGS) $(EXTRA_FLAGS) -o $@ $<

.PHONY: games
games: $(EXAMPLE_GAMES)
criterion check-allocations: $(TESTED_GAMES)
$(BUILD)/fuzz-rules: $(BUILD)/obj/examples/games/kalah.o
$(BUILD)/obj/examples/games/%.o $(BUILD)/tidy/examples/games/%.ok: C_WARNINGS += -Wno-unused-parameter
$(BUILD)/race_rules: $(BUILD)/obj/tests/support/graphs.o

$(BUILD)/games/%.so: examples/games/%.c solver/bitsolve_rules.h
	$(COMPILE_GAME)
$(BUILD)/games/kalah-%.so: examples/games/kalah.c solver/bitsolve_rules.h
	$(COMPILE_GAME) -DSEEDS=$*
$(BUILD)/games/domineering-%.so: examples/games/domineering.c solver/bitsolve_rules.h
	$(COMPILE_GAME) -DSIZE=$*
$(BUILD)/games/morris-flying.so: examples/games/morris.c solver/bitsolve_rules.h
	$(COMPILE_GAME) -DFLYING
