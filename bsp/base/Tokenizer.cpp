#include "bsp/base/Tokenizer.h"

#include <algorithm>

namespace squall::bsp {
namespace {

bool isSpace(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}

bool isBrace(char c) {
    return c == '{' || c == '}';
}

} // namespace

std::optional<Token> Tokenizer::next() {
    skipSpaceAndComments();
    if (at_ == source_.size()) {
        return std::nullopt;
    }
    const std::size_t begin = at_++;
    if (source_[begin] == '"') {
        const std::size_t close = closingQuote(at_);
        if (close == std::string_view::npos) {
            at_ = source_.size();
            return std::nullopt;
        }
        at_ = close + 1;
        return Token{source_.substr(begin + 1, close - begin - 1), begin, at_, true};
    }
    if (!isBrace(source_[begin])) {
        while (at_ < source_.size() && !isSpace(source_[at_]) && !isBrace(source_[at_]) && source_[at_] != '"') {
            ++at_;
        }
    }
    return Token{source_.substr(begin, at_ - begin), begin, at_, false};
}

void Tokenizer::skipSpaceAndComments() {
    while (at_ < source_.size()) {
        if (isSpace(source_[at_])) {
            ++at_;
        } else if (source_.substr(at_).starts_with("//")) {
            at_ = std::min(source_.find_first_of("\r\n", at_), source_.size());
        } else {
            return;
        }
    }
}

/// GoldSrc has no escapes, so "c:\maps\" ends at its second quote; Xash reads \" as a quote. Both occur, and differ in
/// whether the quote is followed by what can follow a string.
std::size_t Tokenizer::closingQuote(std::size_t from) const {
    std::size_t quote = source_.find('"', from);
    while (quote != std::string_view::npos && source_[quote - 1] == '\\') {
        const std::size_t next = source_.find_first_of("\"\r\n", quote + 1);
        if (next == std::string_view::npos || source_[next] != '"') {
            break;
        }
        const std::string_view between = source_.substr(quote + 1, next - quote - 1);
        if (!between.empty() && std::ranges::all_of(between, [](char c) { return isSpace(c) || isBrace(c); })) {
            break;
        }
        quote = next;
    }
    return quote;
}

} // namespace squall::bsp
