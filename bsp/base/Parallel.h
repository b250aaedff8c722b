#pragma once

#include <cstddef>
#include <type_traits>

namespace squall {

/// How many threads one parallelFor may use, the caller's included.
std::size_t threadCount();

namespace detail {
using ParallelStep = void (*)(const void* body, std::size_t index, std::size_t thread);
void runParallel(std::size_t count, ParallelStep step, const void* body);
} // namespace detail

/// Calls body(index), or body(index, thread), for each index below `count`, on all cores, and waits for them.
/// `thread` is below threadCount() and picks scratch space. Indices are handed out one by one, so make each worth a
/// few microseconds. It allocates nothing, may be nested or called from several threads, and rethrows what a call
/// throws.
template <typename Body>
void parallelFor(std::size_t count, const Body& body) {
    const auto step = [](const void* erased, std::size_t index, [[maybe_unused]] std::size_t thread) {
        const Body& call = *static_cast<const Body*>(erased);
        if constexpr (std::is_invocable_v<const Body&, std::size_t, std::size_t>) {
            call(index, thread);
        } else {
            call(index);
        }
    };
    detail::runParallel(count, step, &body);
}

} // namespace squall
