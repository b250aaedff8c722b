#pragma once

#include "bsp/base/TextEdits.h"

#include <string_view>
#include <vector>

namespace squall::weather {

/// Both spans are offsets in the word's line.
struct PcsWord {
    TextSpan text;
    /// The word with its quotes.
    TextSpan whole;
};

struct PcsLine {
    std::string_view text;
    /// The line end; empty on a last line that has none.
    std::string_view end;
    /// The line's words, without comments and punctuation.
    std::vector<PcsWord> words;
    bool touchesBlockComment = false;
};

/// Splits the text of a .pcs as a person would read it. The lines are views into `text`.
std::vector<PcsLine> splitPcs(std::string_view text);

} // namespace squall::weather
