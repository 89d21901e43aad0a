# Checks of the commands that can't run under Criterion or the sanitizers.

$(BUILD)/allocations: $(BUILD)/obj/tests/programs/allocations.o \
                      $(filter-out %/cli/main.o,$(CLI_OBJECTS)) $(CORE)
	$(CC) $(LINK_FLAGS) -o $@ $^ $(CLI_LIBS)

.PHONY: check-allocations check-process
check-allocations: $(BUILD)/allocations
	@$<

check-process: $(BUILD)/bitsolve
	@python3 tests/cli/process.py $<

CI_TARGETS += check-allocations check-process
