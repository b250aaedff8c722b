#include "viewer/soft/kernels/InstructionSets.h"

#include <cmath>

// The kernels in plain C++, with one lane. The functions treat NaN as the vector instructions do.
namespace squall::viewer::soft {
namespace {

constexpr int laneCount = 1;
using Floats = float;
using Ints = std::uint32_t;
using Mask = bool;

Floats laneOffsets() {
    return 0;
}
template <typename T>
T load(const T* from) {
    return *from;
}
template <typename T>
void store(T* to, T value) {
    *to = value;
}
template <typename T>
void storeWhere(Mask mask, T* to, T value) {
    if (mask) {
        *to = value;
    }
}
Ints gather(const Pixel* base, Ints index) {
    return base[index];
}
Ints loadEach(const Pixel* base, const std::uint32_t* indices) {
    return base[*indices];
}
Ints gatherBytes(const std::uint8_t* base, Ints index) {
    return base[index];
}
template <typename T>
T select(Mask mask, T ifSet, T otherwise) {
    return mask ? ifSet : otherwise;
}
Mask both(Mask a, Mask b) {
    return a && b;
}
bool any(Mask mask) {
    return mask;
}
Floats min(Floats a, Floats b) {
    return a < b ? a : b;
}
Floats max(Floats a, Floats b) {
    return a > b ? a : b;
}
Floats abs(Floats value) {
    return std::abs(value);
}
Floats roundDown(Floats value) {
    return std::floor(value);
}
Floats squareRoot(Floats value) {
    return std::sqrt(value);
}
Ints toInts(Floats value) {
    return static_cast<Ints>(static_cast<std::int32_t>(value));
}
Floats toFloats(Ints value) {
    return static_cast<Floats>(static_cast<std::int32_t>(value));
}

} // namespace
} // namespace squall::viewer::soft

#include "viewer/soft/kernels/Table.h"

constinit const squall::viewer::soft::Kernels squall::viewer::soft::portableKernels = kernelTable;
