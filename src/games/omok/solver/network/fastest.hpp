#pragma once

namespace noripan::omok::engine {

#ifdef __x86_64__
template <auto loop, class... Arguments>
[[gnu::target("avx2"), gnu::flatten]] auto with_wide_vectors(Arguments&&... arguments) {
    return loop(arguments...);
}
#endif

/// An inner loop is compiled twice, and runs with the widest vectors that the processor has.
template <auto loop, class... Arguments>
auto fastest(Arguments&&... arguments) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        return with_wide_vectors<loop>(arguments...);
    }
#endif
    return loop(arguments...);
}

}  // namespace noripan::omok::engine
