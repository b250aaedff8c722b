#include "viewer/soft/kernels/InstructionSets.h"

#if defined(SQUALL_X86_KERNELS) && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace squall::viewer::soft {

#ifdef SQUALL_X86_KERNELS
namespace {

/// The most lanes that both the processor and the operating system support.
int widestLaneCount() {
#ifdef _MSC_VER
    std::array<int, 4> features{};
    __cpuid(features.data(), 1);
    const auto savedState = (features[2] & 1 << 27) != 0 ? _xgetbv(0) : 0;
    __cpuidex(features.data(), 7, 0);
    const bool hasAvx2 = (savedState & 0x06) == 0x06 && (features[1] & 1 << 5) != 0;
    const bool hasAvx512 = (savedState & 0xE6) == 0xE6 && (features[1] & 1 << 16) != 0;
#else
    const bool hasAvx2 = __builtin_cpu_supports("avx2");
    const bool hasAvx512 = __builtin_cpu_supports("avx512f");
#endif
    return hasAvx512 ? 16 : hasAvx2 ? 8 : 1;
}

} // namespace
#endif

const Kernels& chooseKernels([[maybe_unused]] int maxLanes) {
#ifdef SQUALL_X86_KERNELS
    const int lanes = std::min(maxLanes, widestLaneCount());
    if (lanes >= 8) {
        return lanes >= 16 ? avx512Kernels : avx2Kernels;
    }
#endif
    return portableKernels;
}

} // namespace squall::viewer::soft
