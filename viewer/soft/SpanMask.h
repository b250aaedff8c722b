#pragma once

#include "viewer/soft/kernels/Raster.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace squall::viewer::soft {

/// A bit for each pixel of a band that is still open, meaning that no face has taken it. Faces come front to back, so
/// the pixels that a face can still take are its visible part.
class SpanMask {
public:
    void reset(RowRange rows, int width);

    bool isFull() const { return openCount_ == 0; }
    /// False only if the rectangle holds no open pixel.
    bool mayShow(RowRange rows, int left, int right) const;

    /// Closes the open parts of the spans and returns them, valid until the next call.
    Spans take(Spans spans);
    Spans takeRest();

private:
    using Word = std::uint64_t;

    Word* wordsOf(int y) { return open_.data() + std::ptrdiff_t{y - rows_.top} * wordsPerRow_; }
    Span* takeRow(Span span, Span* taken);

    RowRange rows_;
    int width_ = 0;
    int wordsPerRow_ = 0;
    int openCount_ = 0;
    std::vector<Word> open_;
    /// For each column of words, a bit for each row in which that word has an open pixel.
    std::vector<std::uint32_t> openRows_;
    std::vector<Span> taken_;
};

} // namespace squall::viewer::soft
