#include "bsp/base/Text.h"

#include <atomic>

namespace squall {

namespace {

std::atomic<Text::Translator> currentTranslator = nullptr;

} // namespace

void Text::setTranslator(Translator translator) {
    currentTranslator = translator;
}

std::string Text::translate(const Source& source) {
    const Translator translator = currentTranslator;
    const std::string translated = translator != nullptr ? translator(source) : std::string();
    return translated.empty() ? std::string(source.count == 1 ? source.singular : source.english) : translated;
}

Text joined(const Text& first, const Text& second) {
    if (first.empty() || second.empty()) {
        return first.empty() ? second : first;
    }
    return Text::compose("{} {}", first, second);
}

} // namespace squall
