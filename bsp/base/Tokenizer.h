#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace squall::bsp {

struct Token {
    /// The token's text, without its quotes.
    std::string_view text;
    /// The token's offsets in the source, including its quotes.
    std::size_t begin = 0;
    std::size_t end = 0;
    bool isQuoted = false;

    bool is(char brace) const { return !isQuoted && text.front() == brace; }
};

/// Splits entity text, liblist.gam and .vdf files into words, quoted strings and braces, and skips `//` comments.
class Tokenizer {
public:
    explicit Tokenizer(std::string_view source) : source_(source) {}

    /// Returns nothing at the end of the source, or at a quote that is never closed.
    std::optional<Token> next();

private:
    void skipSpaceAndComments();
    std::size_t closingQuote(std::size_t from) const;

    std::string_view source_;
    std::size_t at_ = 0;
};

} // namespace squall::bsp
