#pragma once

#include "bsp/base/Text.h"
#include "bsp/base/TextEdits.h"

#include <cstddef>
#include <string_view>

namespace squall::weather {

struct FgdToken {
    /// A string keeps its quotes. Empty for the token that ends the file.
    std::string_view text;
    TextSpan span;

    bool is(char mark) const { return text.size() == 1 && text.front() == mark; }
    bool isString() const { return text.starts_with('"'); }
    bool isWord() const;
    bool isEnd() const { return text.empty(); }
};

/// Splits an FGD into words, strings and marks, one at a time, and skips its comments.
class FgdTokens {
public:
    /// `text` and `fileName` must outlive this.
    FgdTokens(std::string_view text, std::string_view fileName);

    const FgdToken& next() const { return next_; }
    FgdToken take();
    bool takeIf(char mark);
    /// Where the token last taken ends.
    std::size_t takenEnd() const { return takenEnd_; }

    /// Throws an Error that gives the line number of offset `at`.
    [[noreturn]] void fail(std::size_t at, const Text& cause) const;

private:
    FgdToken read(std::size_t at) const;
    std::size_t stringEnd(std::size_t begin) const;

    std::string_view text_;
    std::string_view fileName_;
    FgdToken next_;
    std::size_t takenEnd_ = 0;
};

} // namespace squall::weather
