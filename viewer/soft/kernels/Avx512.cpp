#include "viewer/soft/kernels/InstructionSets.h"

#ifdef SQUALL_X86_KERNELS

// GCC 12 warns of the undefined registers that its own header starts from.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif

#include <immintrin.h>

SQUALL_BEGIN_TARGET("avx512f")

namespace squall::viewer::soft {
namespace {

constexpr int laneCount = 16;

struct Floats {
    __m512 lanes;
    Floats(__m512 value) : lanes(value) {}
    Floats(float value) : lanes(_mm512_set1_ps(value)) {}
};

struct Ints {
    __m512i lanes;
    Ints(__m512i value) : lanes(value) {}
    Ints(std::uint32_t value) : lanes(_mm512_set1_epi32(static_cast<int>(value))) {}
};

struct Mask {
    __mmask16 lanes;
};

// clang-format off
inline Floats operator+(Floats a, Floats b) { return _mm512_add_ps(a.lanes, b.lanes); }
inline Floats operator-(Floats a, Floats b) { return _mm512_sub_ps(a.lanes, b.lanes); }
inline Floats operator*(Floats a, Floats b) { return _mm512_mul_ps(a.lanes, b.lanes); }
inline Floats operator/(Floats a, Floats b) { return _mm512_div_ps(a.lanes, b.lanes); }
inline Mask operator<(Floats a, Floats b) { return {_mm512_cmp_ps_mask(a.lanes, b.lanes, _CMP_LT_OQ)}; }
inline Mask operator>=(Floats a, Floats b) { return {_mm512_cmp_ps_mask(a.lanes, b.lanes, _CMP_GE_OQ)}; }

inline Ints operator+(Ints a, Ints b) { return _mm512_add_epi32(a.lanes, b.lanes); }
inline Ints operator*(Ints a, Ints b) { return _mm512_mullo_epi32(a.lanes, b.lanes); }
inline Ints operator&(Ints a, Ints b) { return _mm512_and_si512(a.lanes, b.lanes); }
inline Ints operator|(Ints a, Ints b) { return _mm512_or_si512(a.lanes, b.lanes); }
inline Ints operator<<(Ints a, int bits) { return _mm512_slli_epi32(a.lanes, static_cast<unsigned>(bits)); }
inline Ints operator>>(Ints a, int bits) { return _mm512_srli_epi32(a.lanes, static_cast<unsigned>(bits)); }
inline Mask operator==(Ints a, Ints b) { return {_mm512_cmpeq_epi32_mask(a.lanes, b.lanes)}; }

inline Floats laneOffsets() { return _mm512_set_ps(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0); }
inline Floats load(const float* from) { return _mm512_loadu_ps(from); }
inline Ints load(const Pixel* from) { return _mm512_loadu_si512(from); }
inline void store(float* to, Floats value) { _mm512_storeu_ps(to, value.lanes); }
inline void store(Pixel* to, Ints value) { _mm512_storeu_si512(to, value.lanes); }
inline void storeWhere(Mask mask, float* to, Floats value) { _mm512_mask_storeu_ps(to, mask.lanes, value.lanes); }
inline void storeWhere(Mask mask, Pixel* to, Ints value) { _mm512_mask_storeu_epi32(to, mask.lanes, value.lanes); }
inline Ints gather(const Pixel* base, Ints index) { return _mm512_i32gather_epi32(index.lanes, base, 4); }
/// For indices that are in memory, this is faster than gather(). Volatile keeps the compiler from loading them as a vector.
[[gnu::always_inline]] inline Ints loadEach(const Pixel* base, const volatile std::uint32_t* indices) {
    const auto at = [&](int lane) { return static_cast<int>(base[indices[lane]]); };
    const auto everyFourth = [&](int first) {
        const __m512i two = _mm512_mask_set1_epi32(_mm512_set1_epi32(at(first)), 0x00F0, at(first + 4));
        return _mm512_mask_set1_epi32(_mm512_mask_set1_epi32(two, 0x0F00, at(first + 8)), 0xF000, at(first + 12));
    };
    return _mm512_unpacklo_epi64(_mm512_unpacklo_epi32(everyFourth(0), everyFourth(1)),
                                 _mm512_unpacklo_epi32(everyFourth(2), everyFourth(3)));
}
inline Ints gatherBytes(const std::uint8_t* base, Ints index) {
    return Ints(_mm512_i32gather_epi32(index.lanes, base, 1)) & 0xFFU;
}

inline Floats select(Mask mask, Floats ifSet, Floats otherwise) {
    return _mm512_mask_blend_ps(mask.lanes, otherwise.lanes, ifSet.lanes);
}
inline Ints select(Mask mask, Ints ifSet, Ints otherwise) {
    return _mm512_mask_blend_epi32(mask.lanes, otherwise.lanes, ifSet.lanes);
}
inline Mask both(Mask a, Mask b) { return {_mm512_kand(a.lanes, b.lanes)}; }
inline bool any(Mask mask) { return mask.lanes != 0; }

inline Floats min(Floats a, Floats b) { return _mm512_min_ps(a.lanes, b.lanes); }
inline Floats max(Floats a, Floats b) { return _mm512_max_ps(a.lanes, b.lanes); }
inline Floats abs(Floats value) { return _mm512_abs_ps(value.lanes); }
inline Floats roundDown(Floats value) { return _mm512_floor_ps(value.lanes); }
inline Floats squareRoot(Floats value) { return _mm512_sqrt_ps(value.lanes); }
inline Ints toInts(Floats value) { return _mm512_cvttps_epi32(value.lanes); }
inline Floats toFloats(Ints value) { return _mm512_cvtepi32_ps(value.lanes); }
// clang-format on

} // namespace
} // namespace squall::viewer::soft

#include "viewer/soft/kernels/Table.h"

SQUALL_END_TARGET

constinit const squall::viewer::soft::Kernels squall::viewer::soft::avx512Kernels = kernelTable;

#endif
