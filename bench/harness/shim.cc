#include "bench/harness/shim.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

struct shim_state {
    benchmark::State &state;
};

void shim_initialize(int *argc, char **argv, void (*help)(void))
{
    // There are hundreds of benchmarks, and the library would give each half a second. Its flag
    // comes first here, so the user's own prevails.
    static char briefly[] = "--benchmark_min_time=0.02";
    std::vector<char *> arguments(argv, argv + *argc);
    arguments.insert(arguments.begin() + 1, briefly);
    int count = *argc + 1;
    arguments.push_back(nullptr);
    benchmark::Initialize(&count, arguments.data(), help);
    std::copy_n(arguments.begin(), count, argv);
    *argc = count;
}

const char *shim_filter(void)
{
    static const std::string filter = benchmark::GetBenchmarkFilter();
    return filter.c_str();
}

void shim_add_context(const char *key, const char *value)
{
    benchmark::AddCustomContext(key, value);
}

void shim_register(const char *name, shim_function *function, void *context)
{
    // The library takes ownership of what this allocates.
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks)
    benchmark::RegisterBenchmark(name, [=](benchmark::State &state) {
        shim_state wrapped{state};
        function(&wrapped, context);
    });
}

void shim_run(bool show_context)
{
    benchmark::BenchmarkReporter *display = benchmark::CreateDefaultDisplayReporter();
    std::ostream nowhere(nullptr);
    if (!show_context) {
        display->SetErrorStream(&nowhere);
    }
    benchmark::RunSpecifiedBenchmarks(display, ".");
    benchmark::Shutdown();
}

bool shim_keep_running(shim_state *state, uint64_t batch)
{
    return state->state.KeepRunningBatch(static_cast<benchmark::IterationCount>(batch));
}

void shim_pause(shim_state *state)
{
    state->state.PauseTiming();
}

void shim_resume(shim_state *state)
{
    state->state.ResumeTiming();
}

void shim_set_average(shim_state *state, const char *name, double total)
{
    state->state.counters[name] = benchmark::Counter(total, benchmark::Counter::kAvgIterations);
}
