# libFuzzer on each parser, under ASan and UBSan: `make fuzz [FUZZ=sgf] [SECONDS=300]`.
# Without SECONDS each makes a fixed number of seeded runs. A failing input is left in $(BUILD)/fuzz.

FUZZ ?= $(basename $(notdir $(wildcard tests/programs/fuzz/*.c)))
FUZZ_LENGTH = $(if $(SECONDS),-max_total_time=$(SECONDS),-seed=1 -runs=20000 -max_total_time=3)

.PHONY: fuzz fuzz-full
fuzz:
	@$(MAKE) --no-print-directory $(CHECKED) $(addprefix run-fuzz-,$(FUZZ))

fuzz-full:
	@$(MAKE) --no-print-directory fuzz SECONDS=300

.PRECIOUS: $(BUILD)/fuzz-% $(BUILD)/obj/%.o
$(BUILD)/fuzz-%: $(BUILD)/obj/tests/programs/fuzz/%.o $(filter-out %/main.o,$(CLI_OBJECTS)) $(CORE)
	$(CC) $(LINK_FLAGS) -fsanitize=fuzzer -o $@ $^ $(CLI_LIBS)

run-fuzz-%: $(BUILD)/fuzz-%
	@mkdir -p $(BUILD)/corpus/$*
	@$< $(FUZZ_LENGTH) -timeout=25 -close_fd_mask=3 -artifact_prefix=$(BUILD)/$*- \
	    $(BUILD)/corpus/$* tests/programs/fuzz/seeds/$* >$(BUILD)/fuzz-$*.log 2>&1 || \
	    { tail -n 60 $(BUILD)/fuzz-$*.log; exit 1; }
	@echo "fuzz $*: $$(tail -n 1 $(BUILD)/fuzz-$*.log)"

CHECKED = BUILD=$(BUILD)/fuzz CC=clang CFLAGS='-O1 -g1 -fsanitize=fuzzer-no-link' EXTRA_FLAGS='$(SANITIZE)'

CI_TARGETS += fuzz
FULL_TARGETS += fuzz-full
