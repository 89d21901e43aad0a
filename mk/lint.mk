# Formatting and linters; clang-tidy gives clang's warnings too. `make format` rewrites the layout.

CODE_FOLDERS := board solver cli python bench tests scripts examples web/bridge
code = $(sort $(shell find $(CODE_FOLDERS) -name '$(1)'))
C_CODE := $(call code,*.c) $(call code,*.h) $(call code,*.cc)
TYPED_PYTHON := $(filter scripts/% bench/%,$(call code,*.py))
# Hot files are checked on their last CPU path, which has the most code.
TIDY_HOT := $(if $(filter v3,$(CPU_PATHS)),-march=x86-64-v3 -DCPU_COMPILING_V3)
TIDY_FLAGS = -std=c11 $(PREPROCESS) $(C_WARNINGS) $(if $(filter %.hot.c,$<),$(TIDY_HOT))
# The analyser follows a third of its usual number of paths in a function, to keep CI short.
# `make lint TIDY_PATHS=` gives it the usual number.
TIDY_PATHS := -Xclang -analyzer-config -Xclang max-nodes=75000

.PHONY: format lint lint-format lint-includes lint-tidy lint-scripts
format:
	clang-format -i $(C_CODE)

lint: lint-format lint-includes lint-tidy lint-scripts

lint-format:
	clang-format --dry-run --Werror $(C_CODE)

lint-includes:
	@$(call unit_tests,test_includes)
	scripts/check-includes.py

lint-tidy: $(patsubst %,$(BUILD)/tidy/%.ok,$(call code,*.c) $(call code,*.cc))

$(BUILD)/tidy/%.cc.ok: TIDY_FLAGS = -std=c++17 $(PREPROCESS) $(WARNINGS)
$(BUILD)/tidy/%.ok: % .clang-tidy $(call code,*.h)
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(TIDY_FLAGS) $(TIDY_PATHS) >$@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@

lint-scripts:
	shellcheck .ci/run $(call code,*.sh)
	flake8 $(CODE_FOLDERS)
	$(if $(TYPED_PYTHON),mypy --strict --cache-dir $(BUILD)/mypy $(TYPED_PYTHON))

CI_TARGETS += lint
