# The threads under TSan, and the program on CPUs other than this one.

# Criterion does not run under TSan, so these are plain programs.
RACES := $(basename $(notdir $(wildcard tests/programs/race_*.c)))

.PRECIOUS: $(BUILD)/race_%
$(BUILD)/race_%: $(BUILD)/obj/tests/programs/race_%.o $(BUILD)/obj/tests/support/agreement.o $(CORE)
	$(CC) $(LINK_FLAGS) -o $@ $^ $(LIBRARY_LIBS)

# TSan's address layout can clash with a kernel's randomised one.
run-race_%: $(BUILD)/race_%
	TSAN_OPTIONS=halt_on_error=1 setarch -R $<

.PHONY: races agreement
races:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/tsan CFLAGS='-O1 -g1' EXTRA_FLAGS=-fsanitize=thread \
	    $(addprefix run-,$(RACES))

agreement: $(BUILD)/race_search
	$< 100000

CI_TARGETS += races
FULL_TARGETS += agreement

.PHONY: old-cpu cpu-choice arm64
# An x86-64 CPU without AVX2 or POPCNT.
old-cpu: $(BUILD)/bitsolve
	@tests/platforms.sh qemu-x86_64 -cpu core2duo,check=off $<

cpu-choice: $(BUILD)/bitsolve
	@tests/cpu-choice.sh $<

arm64:
	@scripts/install-packages.sh arm64
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/arm64 CC=aarch64-linux-gnu-gcc EXTRA_FLAGS=-Werror \
	    $(BUILD)/arm64/bitsolve $(BUILD)/arm64/race_search
	@tests/platforms.sh qemu-aarch64 $(BUILD)/arm64/bitsolve
	qemu-aarch64 $(BUILD)/arm64/race_search

CI_TARGETS += $(if $(filter v3,$(CPU_PATHS)),old-cpu cpu-choice)
FULL_TARGETS += arm64
