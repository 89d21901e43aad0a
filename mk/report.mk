# Running the benchmarks and reporting on them: see docs/benchmarks.md.
#
#   make run       solves tic-tac-toe, and times a few of its benchmarks
#   make bench     times them all, or those that match FILTER=; also takes ROUNDS= and PONS=
#                  With BOARD=PATH it times that file beside the other boards of its game
#   make results   refreshes results/; results-benchmarks, only its benchmarks

PYTHON ?= python3
SHORT_FILTER := ^square3/(get-first|set-first|judge|judge-one-position|moves|playout|solve)/
SHORT_ROUNDS := 8

# $(call quoted,VARIABLE) is a variable as it was typed; $(call option,FLAG,VARIABLE), if it is set.
quoted = '$(subst ','\'',$(value $(1)))'
option = $(if $(value $(2)),$(1)=$(call quoted,$(2)))

# Other tools have a BOARD too, so one in the environment is not meant for us.
HAS_BOARD := $(and $(filter command line,$(origin BOARD)),$(value BOARD),yes)
BENCH_PROGRAM := $(BUILD)/$(if $(HAS_BOARD),own/)bitsolve-bench

# $(call measure,FOLDER,OPTIONS) leaves a run and its report in the folder.
define measure
@$(PYTHON) -B scripts/bench-measure.py $(BENCH_PROGRAM) $(1)/benchmarks.json $(2)
@$(PYTHON) -B scripts/bench-report.py $(1)/benchmarks.json $(1) \
    $(addprefix --outcomes=,$(wildcard results/outcomes))
endef

.PHONY: bench-programs run bench results results-benchmarks
bench-programs:
	@scripts/install-packages.sh build bench
	@echo "Building with $(JOBS) jobs" >&2
	@$(MAKE) --no-print-directory --silent -j$(JOBS) $(BUILD)/bitsolve $(BENCH_PROGRAM)

run: bench-programs
	@mkdir -p $(BUILD)/run
	@$(BUILD)/bitsolve solve tictactoe --all --format csv -o $(BUILD)/run/tictactoe.csv
	@echo
	@$(BUILD)/bitsolve count tictactoe
	@printf '\nEvery position: %s\n\n' $(BUILD)/run/tictactoe.csv
	$(call measure,$(BUILD)/run,--filter='$(SHORT_FILTER)' --rounds=$(SHORT_ROUNDS))

bench: bench-programs
	$(call measure,$(BUILD)/bench,$(call option,--filter,FILTER) $(call option,--rounds,ROUNDS) \
	    $(call option,--pons,PONS))

# Other files in mk/ add the targets that write their part of results/ to RESULT_TARGETS.
results: bench-programs
	$(if $(value FILTER)$(HAS_BOARD),$(error make results times everything, so it takes no FILTER or BOARD))
	@$(MAKE) --no-print-directory $(RESULT_TARGETS) bench-programs
	@$(MAKE) --no-print-directory results-benchmarks

results-benchmarks: bench
	$(if $(value FILTER)$(HAS_BOARD),$(error results/ takes only a run of everything))
	@mkdir -p results/benchmarks
	cp $(addprefix $(BUILD)/bench/,benchmarks.csv report.html headline.svg) results/benchmarks
	cp $(BUILD)/bench/summary.md results/benchmarks/README.md
	gzip -9n <$(BUILD)/bench/benchmarks.json >results/benchmarks/benchmarks.json.gz

# $(call unit_tests,MODULES) runs these files of tests/scripts/.
unit_tests = BITSOLVE_BUILD=$(abspath $(BUILD)) PYTHONPATH=scripts:tests/scripts \
             $(PYTHON) -B -m unittest $(1)

.PHONY: check-report check-page check-bench check-bench-full
check-report: $(BUILD)/bitsolve
	@$(call unit_tests,test_estimates test_report test_compare.Compare test_tutorial)

check-page:
	@$(call unit_tests,test_page)

# The largest tables take a gigabyte and several seconds.
check-bench: $(BUILD)/bitsolve $(BUILD)/bitsolve-bench
	$(BUILD)/bitsolve-bench --verify --benchmark_filter='-^hashing/.*m/'
	@$(call unit_tests,test_program test_compare.Turns test_extending)

check-bench-full: $(BUILD)/bitsolve-bench
	$(BUILD)/bitsolve-bench --verify
	BITSOLVE_CPU=baseline $(MAKE) BUILD=$(BUILD)/baseline $(BUILD)/baseline/bitsolve-bench
	BITSOLVE_CPU=baseline $(BUILD)/baseline/bitsolve-bench --verify

CI_TARGETS += check-report check-page check-bench
FULL_TARGETS += check-bench-full
