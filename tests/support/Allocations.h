#pragma once

// This header replaces operator new, so only one file of a program may include it.

#include <atomic>
#include <cstdlib>
#include <new>

namespace squall::test {

inline std::atomic<std::size_t> allocationCount = 0;

/// How often any thread calls operator new while `work` runs.
template <typename Work>
std::size_t allocationsDuring(const Work& work) {
    const std::size_t before = allocationCount;
    work();
    return allocationCount - before;
}

} // namespace squall::test

// NOLINTBEGIN(misc-definitions-in-headers)
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++squall::test::allocationCount;
    return std::malloc(size);
}
[[gnu::noinline]] void* operator new(std::size_t size) {
    void* const memory = operator new(size, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}
// NOLINTEND(misc-definitions-in-headers)
