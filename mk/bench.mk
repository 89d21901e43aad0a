# The benchmark program.

# The representations of the line games: each header in bench/boards/, with its widths. The first at
# each width is the baseline.
SQUARE_BOARDS :=
SQUARE_BOARDS += grid.3 grid.4 grid.8
SQUARE_BOARDS += flat.3 flat.4 flat.8
SQUARE_BOARDS += flat-branching.3 flat-branching.4 flat-branching.8
SQUARE_BOARDS += planes.3 planes.4 planes.8
SQUARE_BOARDS += flat-counters.3 flat-counters.4 flat-counters.8
SQUARE_BOARDS += flat-linked.3 flat-linked.4 flat-linked.8
SQUARE_BOARDS += flat-listed.3 flat-listed.4 flat-listed.8
SQUARE_BOARDS += bits-counters.3 bits-counters.4 bits-counters.8
SQUARE_BOARDS += bits-masks.3 bits-masks.4 bits-masks.8
SQUARE_BOARDS += bits-shifts.3 bits-shifts.4 bits-shifts.8
SQUARE_BOARDS += bits-table.3
SQUARE_BOARDS += bits-packed.3
SQUARE_BOARDS += connect4/array.7 connect4/array-listed.7 connect4/plain.7 connect4/bitboard.7

# They are many, so they are compiled only for the CPU path that will run here.
HOST_HAS_V3 := $(shell $(CC) -march=native -dM -E -x c /dev/null 2>/dev/null | grep __AVX2__)
SQUARE_PATH := $(if $(filter baseline,$(BITSOLVE_CPU)),baseline,$(if $(HOST_HAS_V3),v3,baseline))
SQUARE_PATH_FLAGS := $(if $(filter v3,$(SQUARE_PATH)),-march=x86-64-v3 -DCPU_COMPILING_V3)
SQUARE_FOLDER := $(BUILD)/obj/bench/square/$(SQUARE_PATH)
SQUARE_OBJECTS := $(SQUARE_BOARDS:%=$(SQUARE_FOLDER)/%.o)

BENCH_OBJECTS := $(call objects,$(filter-out bench/square/instance.c bench/examples/%, \
                     $(call sources,bench))) \
                 $(SQUARE_OBJECTS) $(BUILD)/obj/bench/harness/shim.o

HAVE_BENCHMARK := $(shell $(CXX) $(CPPFLAGS) -x c++ -M -MG -include benchmark/benchmark.h /dev/null \
                    2>/dev/null | grep '/benchmark/benchmark\.h')
ifneq ($(HAVE_BENCHMARK),)
all: $(BUILD)/bitsolve-bench
endif

$(BUILD)/bitsolve-bench: $(BENCH_OBJECTS) $(CORE) $(BUILD)/obj/bench/objects.txt
	$(CXX) $(LINK_FLAGS) -o $@ $(filter %.o,$^) -lbenchmark -ljansson $(LIBRARY_LIBS)

# The program with the user's board as well, for `make bench BOARD=PATH`. It is compiled every time.
OWN_FOLDER := $(BUILD)/own
$(OWN_FOLDER)/bitsolve-bench: $(BENCH_OBJECTS) $(CORE) always
	@scripts/compile-board.sh $(call quoted,BOARD) $(OWN_FOLDER) \
	    $(filter-out -MMD -MP -Werror,$(COMPILE)) $(HOT_FLAGS) $(SQUARE_PATH_FLAGS)
	$(CXX) $(LINK_FLAGS) -o $@ $(filter %.o,$^) $(OWN_FOLDER)/*.o -lbenchmark -ljansson $(LIBRARY_LIBS)

# Changes when the list does, so that the program is linked again.
$(BUILD)/obj/bench/objects.txt: always
	@mkdir -p $(@D)
	@echo $(BENCH_OBJECTS) | cmp -s - $@ || echo $(BENCH_OBJECTS) >$@
.PHONY: always

# In a rule whose stem is an entry of SQUARE_BOARDS.
SQUARE_FLAGS = $(SQUARE_PATH_FLAGS) -DSQUARE_SIDE=$(subst .,,$(suffix $*)) \
    -DSQUARE_NAME='"$(basename $(notdir $*))"' -DSQUARE_HEADER='"bench/boards/$(basename $*).h"'

$(SQUARE_OBJECTS): $(SQUARE_FOLDER)/%.o: bench/square/instance.c
	@mkdir -p $(@D)
	$(COMPILE) $(HOT_FLAGS) -g1 $(SQUARE_FLAGS) -c -o $@ $<

# No C file includes these headers by name. The slow analyser sees the baseline alone.
SQUARE_TIDY := $(SQUARE_BOARDS:%=tidy-square/%)
.PHONY: $(SQUARE_TIDY)
lint-tidy: $(filter-out %.4,$(SQUARE_TIDY))
$(SQUARE_TIDY): tidy-square/%:
	@log=$$(clang-tidy --quiet --checks='-clang-analyzer-*' bench/square/instance.c -- -std=c11 \
	    $(PREPROCESS) $(C_WARNINGS) $(SQUARE_FLAGS) 2>&1) || { echo "$$log"; exit 1; }

$(BUILD)/obj/%.o: %.cc
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -MMD -MP $(PREPROCESS) $(WARNINGS) $(CXXFLAGS) $(EXTRA_FLAGS) -c -o $@ $<

$(BUILD)/obj/bench/harness/machine.o: PREPROCESS += -DBENCH_FLAGS='"$(strip $(CFLAGS) $(EXTRA_FLAGS) \
    $(if $(HOT_FLAGS),(timed code: $(HOT_FLAGS))))"'
