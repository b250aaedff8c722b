#include "viewer/soft/kernels/InstructionSets.h"

#ifdef SQUALL_X86_KERNELS

#include <immintrin.h>

SQUALL_BEGIN_TARGET("avx2")

namespace squall::viewer::soft {
namespace {

constexpr int laneCount = 8;

struct Floats {
    __m256 lanes;
    Floats(__m256 value) : lanes(value) {}
    Floats(float value) : lanes(_mm256_set1_ps(value)) {}
};

struct Ints {
    __m256i lanes;
    Ints(__m256i value) : lanes(value) {}
    Ints(std::uint32_t value) : lanes(_mm256_set1_epi32(static_cast<int>(value))) {}
};

struct Mask {
    __m256 lanes;
};

// clang-format off
inline Floats operator+(Floats a, Floats b) { return _mm256_add_ps(a.lanes, b.lanes); }
inline Floats operator-(Floats a, Floats b) { return _mm256_sub_ps(a.lanes, b.lanes); }
inline Floats operator*(Floats a, Floats b) { return _mm256_mul_ps(a.lanes, b.lanes); }
inline Floats operator/(Floats a, Floats b) { return _mm256_div_ps(a.lanes, b.lanes); }
inline Mask operator<(Floats a, Floats b) { return {_mm256_cmp_ps(a.lanes, b.lanes, _CMP_LT_OQ)}; }
inline Mask operator>=(Floats a, Floats b) { return {_mm256_cmp_ps(a.lanes, b.lanes, _CMP_GE_OQ)}; }

inline Ints operator+(Ints a, Ints b) { return _mm256_add_epi32(a.lanes, b.lanes); }
inline Ints operator*(Ints a, Ints b) { return _mm256_mullo_epi32(a.lanes, b.lanes); }
inline Ints operator&(Ints a, Ints b) { return _mm256_and_si256(a.lanes, b.lanes); }
inline Ints operator|(Ints a, Ints b) { return _mm256_or_si256(a.lanes, b.lanes); }
inline Ints operator<<(Ints a, int bits) { return _mm256_slli_epi32(a.lanes, bits); }
inline Ints operator>>(Ints a, int bits) { return _mm256_srli_epi32(a.lanes, bits); }
inline Mask operator==(Ints a, Ints b) { return {_mm256_castsi256_ps(_mm256_cmpeq_epi32(a.lanes, b.lanes))}; }

inline Floats laneOffsets() { return _mm256_setr_ps(0, 1, 2, 3, 4, 5, 6, 7); }
inline Floats load(const float* from) { return _mm256_loadu_ps(from); }
inline Ints load(const Pixel* from) { return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from)); }
inline void store(float* to, Floats value) { _mm256_storeu_ps(to, value.lanes); }
inline void store(Pixel* to, Ints value) { _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), value.lanes); }
inline Ints gather(const Pixel* base, Ints index) {
    return _mm256_i32gather_epi32(reinterpret_cast<const int*>(base), index.lanes, 4);
}
/// For indices that are in memory, this is faster than gather(). Volatile keeps the compiler from loading them as a vector.
[[gnu::always_inline]] inline Ints loadEach(const Pixel* base, const volatile std::uint32_t* indices) {
    const auto at = [&](int lane) { return static_cast<int>(base[indices[lane]]); };
    const auto everyFourth = [&](int first) {
        return _mm256_blend_epi32(_mm256_set1_epi32(at(first)), _mm256_set1_epi32(at(first + 4)), 0xF0);
    };
    return _mm256_unpacklo_epi64(_mm256_unpacklo_epi32(everyFourth(0), everyFourth(1)),
                                 _mm256_unpacklo_epi32(everyFourth(2), everyFourth(3)));
}
inline Ints gatherBytes(const std::uint8_t* base, Ints index) {
    return Ints(_mm256_i32gather_epi32(reinterpret_cast<const int*>(base), index.lanes, 1)) & 0xFFU;
}

inline Floats select(Mask mask, Floats ifSet, Floats otherwise) {
    return _mm256_blendv_ps(otherwise.lanes, ifSet.lanes, mask.lanes);
}
inline Ints select(Mask mask, Ints ifSet, Ints otherwise) {
    return _mm256_blendv_epi8(otherwise.lanes, ifSet.lanes, _mm256_castps_si256(mask.lanes));
}
inline Mask both(Mask a, Mask b) { return {_mm256_and_ps(a.lanes, b.lanes)}; }
inline bool any(Mask mask) { return _mm256_movemask_ps(mask.lanes) != 0; }
inline void storeWhere(Mask mask, float* to, Floats value) { store(to, select(mask, value, load(to))); }
inline void storeWhere(Mask mask, Pixel* to, Ints value) { store(to, select(mask, value, load(to))); }

inline Floats min(Floats a, Floats b) { return _mm256_min_ps(a.lanes, b.lanes); }
inline Floats max(Floats a, Floats b) { return _mm256_max_ps(a.lanes, b.lanes); }
inline Floats abs(Floats value) { return _mm256_andnot_ps(_mm256_set1_ps(-0.0F), value.lanes); }
inline Floats roundDown(Floats value) { return _mm256_floor_ps(value.lanes); }
inline Floats squareRoot(Floats value) { return _mm256_sqrt_ps(value.lanes); }
inline Ints toInts(Floats value) { return _mm256_cvttps_epi32(value.lanes); }
inline Floats toFloats(Ints value) { return _mm256_cvtepi32_ps(value.lanes); }
// clang-format on

} // namespace
} // namespace squall::viewer::soft

#include "viewer/soft/kernels/Table.h"

SQUALL_END_TARGET

constinit const squall::viewer::soft::Kernels squall::viewer::soft::avx2Kernels = kernelTable;

#endif
