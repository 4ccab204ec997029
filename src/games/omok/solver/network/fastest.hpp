#pragma once

/// Before a loop whose rounds touch no common memory, so that it is vectorised without a check.
#ifdef __clang__
#define NORIPAN_INDEPENDENT_ROUNDS
#else
#define NORIPAN_INDEPENDENT_ROUNDS _Pragma("GCC ivdep")
#endif

namespace noripan::omok::engine {

enum class Vectors { plain, avx2, avx512 };

inline Vectors widest_vectors() {
#ifdef __x86_64__
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl")) {
        return Vectors::avx512;
    }
    if (__builtin_cpu_supports("avx2")) {
        return Vectors::avx2;
    }
#endif
    return Vectors::plain;
}

/// Tests and benchmarks lower it, to run as an older processor would.
inline Vectors vectors_in_use = widest_vectors();

#ifdef __x86_64__
[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] auto with_avx2(const auto& loop) {
    return loop();
}

[[gnu::target("avx512bw,avx512vl,bmi,bmi2"), gnu::flatten]] auto with_avx512(const auto& loop) {
    return loop();
}
#endif

/// An inner loop is compiled for each width of vector, and runs with the widest.
auto fastest(const auto& loop) {
#ifdef __x86_64__
    if (vectors_in_use == Vectors::avx512) {
        return with_avx512(loop);
    }
    if (vectors_in_use == Vectors::avx2) {
        return with_avx2(loop);
    }
#endif
    return loop();
}

}  // namespace noripan::omok::engine
