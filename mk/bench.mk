# The benchmark program.

HAVE_BENCHMARK := $(shell $(CXX) $(CPPFLAGS) -x c++ -M -MG -include benchmark/benchmark.h /dev/null \
                    2>/dev/null | grep -c '/benchmark/benchmark\.h')
BENCH_OBJECTS := $(call objects,$(call sources,bench)) $(BUILD)/obj/bench/harness/shim.o

ifneq ($(HAVE_BENCHMARK),0)
all: $(BUILD)/bitsolve-bench
endif

$(BUILD)/bitsolve-bench: $(BENCH_OBJECTS) $(CORE)
	$(CXX) $(LINK_FLAGS) -o $@ $^ -lbenchmark -ljansson $(LIBRARY_LIBS)

$(BUILD)/obj/%.o: %.cc
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -MMD -MP $(PREPROCESS) $(WARNINGS) $(CXXFLAGS) $(EXTRA_FLAGS) -c -o $@ $<
