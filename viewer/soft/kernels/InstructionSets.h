#pragma once

#include "viewer/soft/kernels/Kernels.h"

// ARM64EC claims to be x64 but has no AVX, and clang-cl hides the intrinsics of other targets.
#if (defined(__x86_64__) || defined(_M_X64)) && !defined(_M_ARM64EC) && !(defined(_MSC_VER) && defined(__clang__))
#define SQUALL_X86_KERNELS
#endif

#define SQUALL_PRAGMA(text) _Pragma(#text)

// Functions defined between SQUALL_BEGIN_TARGET and SQUALL_END_TARGET may use an instruction set that the rest of the
// program does not. Include every header that other files share before the pair, so that no such function can replace
// their copy at link time.
#if defined(__clang__)
#define SQUALL_BEGIN_TARGET(name)                                                                                      \
    SQUALL_PRAGMA(clang attribute push(__attribute__((target(name))), apply_to = function))
#define SQUALL_END_TARGET SQUALL_PRAGMA(clang attribute pop)
#elif defined(__GNUC__)
#define SQUALL_BEGIN_TARGET(name) SQUALL_PRAGMA(GCC push_options) SQUALL_PRAGMA(GCC target(name))
#define SQUALL_END_TARGET SQUALL_PRAGMA(GCC pop_options)
#else
#define SQUALL_BEGIN_TARGET(name)
#define SQUALL_END_TARGET
#endif

namespace squall::viewer::soft {

extern const Kernels portableKernels;
#ifdef SQUALL_X86_KERNELS
extern const Kernels avx2Kernels;
extern const Kernels avx512Kernels;
#endif

} // namespace squall::viewer::soft
