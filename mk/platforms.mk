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
