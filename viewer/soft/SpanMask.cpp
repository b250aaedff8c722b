#include "viewer/soft/SpanMask.h"

#include <bit>

namespace squall::viewer::soft {

namespace {

constexpr int wordBits = 64;
constexpr std::uint64_t allBits = ~std::uint64_t{0};

static_assert(maxBandHeight <= 32);

std::uint32_t rowBits(RowRange rows, int top) {
    return static_cast<std::uint32_t>(((std::uint64_t{1} << (rows.bottom - rows.top)) - 1) << (rows.top - top));
}

/// The bits of a pixel's word up to and including the pixel's own.
std::uint64_t bitsThrough(int x) {
    return allBits >> (~x & (wordBits - 1));
}

} // namespace

void SpanMask::reset(RowRange rows, int width) {
    rows_ = rows;
    width_ = width;
    wordsPerRow_ = (width + wordBits - 1) / wordBits;
    openCount_ = (rows.bottom - rows.top) * width;
    open_.assign(static_cast<std::size_t>(wordsPerRow_) * maxBandHeight, allBits);
    for (int y = rows.top; y < rows.bottom; ++y) {
        wordsOf(y)[wordsPerRow_ - 1] = bitsThrough(width - 1);
    }
    openRows_.assign(static_cast<std::size_t>(wordsPerRow_), rowBits(rows, rows.top));
    taken_.resize(static_cast<std::size_t>(width / 2 + 1) * maxBandHeight);
}

bool SpanMask::mayShow(RowRange rows, int left, int right) const {
    std::uint32_t open = 0;
    for (int word = left / wordBits; word <= (right - 1) / wordBits; ++word) {
        open |= openRows_[word];
    }
    return (open & rowBits(rows, rows_.top)) != 0;
}

inline Span* SpanMask::takeRow(Span span, Span* taken) {
    Word* const words = wordsOf(span.y);
    const int lastWord = (span.end - 1) >> 6;
    Word wanted = allBits << (span.begin & (wordBits - 1));
    int runEnd = -1;
    for (int word = span.begin >> 6; word <= lastWord; ++word, wanted = allBits) {
        Word bits = words[word] & wanted & (word == lastWord ? bitsThrough(span.end - 1) : allBits);
        words[word] ^= bits;
        openRows_[word] &= ~(std::uint32_t{words[word] == 0} << (span.y - rows_.top));
        while (bits != 0) {
            // Adding the lowest set bit carries through the first run of ones.
            const Word carried = bits + (bits & (~bits + 1));
            const int begin = word * wordBits + std::countr_zero(bits);
            if (begin != runEnd) {
                *taken++ = {span.y, begin, begin};
            }
            runEnd = word * wordBits + std::countr_zero(carried);
            taken[-1].end = runEnd;
            bits &= carried;
        }
    }
    return taken;
}

Spans SpanMask::take(Spans spans) {
    Span* end = taken_.data();
    for (const Span span : spans) {
        end = takeRow(span, end);
    }
    const Spans taken(taken_.data(), end);
    for (const Span span : taken) {
        openCount_ -= span.end - span.begin;
    }
    return taken;
}

Spans SpanMask::takeRest() {
    std::array<Span, maxBandHeight> rows;
    std::size_t count = 0;
    for (int y = rows_.top; y < rows_.bottom && !isFull(); ++y) {
        rows[count++] = {y, 0, width_};
    }
    return take({rows.data(), count});
}

} // namespace squall::viewer::soft
