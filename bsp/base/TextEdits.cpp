#include "bsp/base/TextEdits.h"

#include <algorithm>

namespace squall {

void TextEdits::replace(TextSpan span, std::string replacement) {
    edits_.push_back({span, std::move(replacement)});
}

void TextEdits::removeWithLine(TextSpan span) {
    const std::size_t after = std::min(text_.find_first_not_of(" \t", span.end), text_.size());
    std::string_view before = text_.substr(0, span.begin - indentBefore(text_, span.begin).size());
    const bool endsLine = after == text_.size() || text_[after] == '\r' || text_[after] == '\n';
    if (endsLine && (before.ends_with('\n') || before.ends_with('\r'))) {
        before.remove_suffix(before.ends_with("\r\n") ? 2 : 1);
        span.begin = before.size();
    } else if (before.ends_with(' ')) {
        --span.begin;
    }
    replace(span, "");
}

std::string TextEdits::result() const {
    std::vector<Edit> sorted = edits_;
    std::ranges::stable_sort(sorted, {}, [](const Edit& edit) { return std::pair(edit.span.begin, edit.span.end); });
    std::string result;
    std::size_t copied = 0;
    for (const Edit& edit : sorted) {
        result += TextSpan{copied, std::max(copied, edit.span.begin)}.of(text_);
        result += edit.replacement;
        copied = std::max(copied, edit.span.end);
    }
    return result += text_.substr(copied);
}

std::string_view indentBefore(std::string_view text, std::size_t at) {
    const std::string_view before = text.substr(0, at);
    const std::size_t begin = before.find_last_not_of(" \t") + 1;
    return begin == 0 || before[begin - 1] == '\n' || before[begin - 1] == '\r' ? before.substr(begin) : "";
}

} // namespace squall
