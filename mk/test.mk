# The Criterion tests. `make criterion FILTER='connect4*/*'` runs some of them.

JOBS ?= $(shell nproc 2>/dev/null || echo 2)
# These two folders hold programs with a main of their own.
TEST_OBJECTS := $(call objects,$(filter-out tests/programs/% tests/released/%,$(call sources,tests)))
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

.PHONY: test criterion sanitize
test:
	@scripts/install-packages.sh build test
	@$(MAKE) --no-print-directory --silent -j$(JOBS) $(BUILD)/bitsolve $(LIBRARIES) $(MANUALS) \
	    $(BUILD)/bitsolve-tests $(TESTED_GAMES)
	@$(MAKE) --no-print-directory --silent -j$(JOBS) --output-sync=target criterion $(TEST_TARGETS)

# This halves the time to compile them, and what they test is optimised as usual.
$(TEST_OBJECTS): CFLAGS += -Og

$(BUILD)/bitsolve-tests: $(TEST_OBJECTS) $(CORE)
	$(CC) $(LINK_FLAGS) -o $@ $^ -lcriterion -ljansson $(LIBRARY_LIBS)

criterion: $(BUILD)/bitsolve-tests $(BUILD)/bitsolve
	@scripts/run-criterion.sh $(BUILD) $(if $(FILTER),--filter '$(FILTER)')

sanitize:
	$(MAKE) BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g1' EXTRA_FLAGS='$(SANITIZE)' criterion

CI_TARGETS += sanitize
