# make         builds build/bitsolve, and build/bitsolve-bench where Google Benchmark is installed
# make run     installs what is missing, solves tic-tac-toe and runs a short benchmark
# make test    installs what is missing and runs the tests
#
# With DEBUG=1, invariants are asserted, and the build goes to build/debug.
# Each file in mk/ adds one group of targets. Everything made goes under $(BUILD).

# Backtraces need only -g1, and the rest of -g adds a third to the time of a build.
CFLAGS ?= -O2 $(if $(filter 1,$(DEBUG)),-g,-g1)
CXXFLAGS ?= -O2 -g1
# Added to every compilation and link: sanitizers, -Werror.
EXTRA_FLAGS ?=
# Every build under a sanitizer asserts. Only the command line sets this, not the environment.
DEBUG := $(if $(findstring -fsanitize,$(EXTRA_FLAGS)),1)
# See mk/portable.mk. This too is set only on the command line.
PORTABLE :=
BUILD ?= build$(if $(filter 1,$(DEBUG)),/debug)$(if $(filter 1,$(PORTABLE)),/portable)
THREAD_FLAGS ?= -pthread

# The other goals install what is missing, or need less.
ifneq ($(filter all install,$(or $(MAKECMDGOALS),all)),)
MISSING := $(shell scripts/missing-packages.sh $(CC) $(CPPFLAGS) $(CFLAGS))
$(if $(MISSING),$(error missing Debian packages, or your system's equivalents: $(MISSING). \
                        'make run' installs them with apt, and builds))
endif

WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wundef -Wvla
C_WARNINGS := $(WARNINGS) -Wstrict-prototypes -Wmissing-prototypes
PREPROCESS := -I. -Isolver -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 $(CPPFLAGS)
COMPILE = $(CC) -std=c11 $(THREAD_FLAGS) -fPIC -fvisibility=hidden -MMD -MP $(PREPROCESS) \
          $(if $(filter 1,$(DEBUG)),,-DNDEBUG) $(C_WARNINGS) $(CFLAGS) $(EXTRA_FLAGS)
LINK_FLAGS = $(THREAD_FLAGS) $(EXTRA_FLAGS) $(LDFLAGS)
LIBRARY_LIBS := -lzstd -lxxhash -lm -ldl
CLI_LIBS := -ljansson -lcsv -lutf8proc $(LIBRARY_LIBS)

# A file named *.hot.c is compiled once for each CPU path: see board/bits/cpu.h.
TARGET := $(if $(filter 1,$(PORTABLE)),portable,$(shell $(CC) -dumpmachine 2>/dev/null))
CPU_PATHS := baseline $(if $(findstring x86_64,$(TARGET)),v3)
HOT_FLAGS ?= $(if $(filter -O2,$(CFLAGS)),-O3)

# $(call sources,FOLDERS) lists the C files under FOLDERS; $(call objects,SOURCES), their objects.
sources = $(sort $(shell find $(1) -name '*.c'))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %.hot.c,$(1))) \
          $(foreach path,$(CPU_PATHS),$(patsubst %.hot.c,$(BUILD)/obj/%.$(path).o,$(filter %.hot.c,$(1))))

LIBRARY_OBJECTS := $(call objects,$(call sources,board solver))
LIBRARY_OBJECTS += $(if $(filter 1,$(PORTABLE)),$(BUILD)/obj/built-in.o)
CLI_OBJECTS := $(call objects,$(call sources,cli))
# The boards and solvers with their internal names, for the programs in this tree.
CORE := $(BUILD)/obj/core.o

# The files in mk/ add to these: what `make test` runs beside Criterion, what CI runs after it, and
# the long checks of `make check-full`.
TEST_TARGETS :=
CI_TARGETS :=
FULL_TARGETS :=

.PHONY: all clean
.DELETE_ON_ERROR:
all: $(BUILD)/bitsolve

$(CORE): $(LIBRARY_OBJECTS)
	$(CC) -r -nostdlib -o $@ $^

$(BUILD)/bitsolve: $(CLI_OBJECTS) $(CORE)
	$(CC) $(LINK_FLAGS) -o $@ $^ $(CLI_LIBS)

# The library keeps to POSIX. A file of solver/platform/ that needs more asks for it.
$(BUILD)/obj/board/%.o $(BUILD)/obj/solver/%.o: PREPROCESS += -U_GNU_SOURCE -D_POSIX_C_SOURCE=200809L

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

$(BUILD)/obj/%.baseline.o: %.hot.c
	@mkdir -p $(@D)
	$(COMPILE) $(HOT_FLAGS) -c -o $@ $<

$(BUILD)/obj/%.v3.o: %.hot.c
	@mkdir -p $(@D)
	$(COMPILE) $(HOT_FLAGS) -march=x86-64-v3 -DCPU_COMPILING_V3 -c -o $@ $<

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard mk/*.mk))
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

.PHONY: ci check-full
ci: $(CI_TARGETS)
check-full: $(FULL_TARGETS)
