#pragma once

namespace wrn {

// Windows is left out, because GCC does not align its stack there for the vectors of AVX2.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32) && !defined(WARREN_BASELINE_CPU)

template <class Work>
__attribute__((target("avx2,bmi,bmi2,popcnt"), flatten)) auto withAvx2(const Work& work) {
    return work();
}

/// Runs `work`, compiled a second time for AVX2 and chosen at run time. Results must not depend on the
/// choice.
template <class Work>
auto withBestCpu(const Work& work) {
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return withAvx2(work);
    return work();
}

#else

template <class Work>
auto withBestCpu(const Work& work) {
    return work();
}

#endif

}  // namespace wrn
