#include "bench/harness/shim.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

struct shim_state {
    benchmark::State &state;
};

namespace {

// From version 1.8, which added this function too, a least time must end in "s". Before, it may
// not.
template <class Reporter, class = decltype(&Reporter::ReportRunsConfig)>
const char *time_suffix(const Reporter *)
{
    return "s";
}

template <class = void> const char *time_suffix(const void *)
{
    return "";
}

std::string suit_to_version(std::string flag)
{
    if (flag.rfind("--benchmark_min_time=", 0) == 0 && flag.back() != 'x') {
        flag.erase(flag.find_last_not_of('s') + 1);
        flag += time_suffix(static_cast<const benchmark::BenchmarkReporter *>(nullptr));
    }
    return flag;
}

} // namespace

void shim_initialize(int *argc, char **argv)
{
    // There are hundreds of benchmarks, and the library would give each half a second. Its flag
    // comes first here, so the user's own prevails.
    static std::vector<std::string> words(argv, argv + *argc);
    words.insert(words.begin() + 1, "--benchmark_min_time=0.02");
    std::vector<char *> arguments;
    for (std::string &word : words) {
        word = suit_to_version(word);
        arguments.push_back(word.data());
    }
    *argc = static_cast<int>(arguments.size());
    arguments.push_back(nullptr);
    benchmark::Initialize(argc, arguments.data());
    std::copy_n(arguments.begin(), *argc, argv);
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
    // The library prints the context to this stream, and all else that it displays to std::cout.
    std::streambuf *errors = std::cerr.rdbuf();
    if (!show_context) {
        std::cerr.rdbuf(nullptr);
    }
    benchmark::RunSpecifiedBenchmarks(".");
    std::cerr.rdbuf(errors);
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
