#include "weather/fgd/FgdOutline.h"

#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"
#include "weather/fgd/FgdTokens.h"

namespace squall::weather {
namespace {

/// Nothing inside a class goes on past the start of the next.
bool isOver(const FgdTokens& tokens) {
    return tokens.next().isEnd() || tokens.next().is('@');
}

/// Takes the rest of a (...) whose '(' has been taken, and returns the words in it.
std::vector<FgdToken> takeArguments(FgdTokens& tokens) {
    std::vector<FgdToken> words;
    for (std::size_t depth = 1; depth > 0 && !isOver(tokens);) {
        const FgdToken token = tokens.take();
        depth = depth + (token.is('(') ? 1 : 0) - (token.is(')') ? 1 : 0);
        if (token.isWord()) {
            words.push_back(token);
        }
    }
    return words;
}

/// After an empty last part comes the name of the next property, which is not a value.
bool isAtValue(const FgdTokens& tokens) {
    FgdTokens ahead = tokens;
    const FgdToken token = ahead.take();
    return token.isString() || (token.isWord() && !ahead.next().is('('));
}

FgdParts takeParts(FgdTokens& tokens) {
    FgdParts found{tokens.takenEnd(), {}};
    while (tokens.takeIf(':')) {
        const bool hasValue = isAtValue(tokens);
        const std::size_t begin = hasValue ? tokens.take().span.begin : tokens.takenEnd();
        while (hasValue && tokens.takeIf('+') && tokens.next().isString()) {
            tokens.take();
        }
        found.parts.push_back({begin, tokens.takenEnd()});
    }
    return found;
}

/// Calls `takeMember` until the ']' that closes the '[' which comes next.
template <typename TakeMember>
std::optional<TextSpan> takeBrackets(FgdTokens& tokens, TakeMember takeMember) {
    const std::size_t begin = tokens.next().span.begin;
    if (!tokens.takeIf('[')) {
        return std::nullopt;
    }
    for (std::size_t depth = 1; !isOver(tokens);) {
        const FgdToken token = tokens.take();
        depth = depth + (token.is('[') ? 1 : 0) - (token.is(']') ? 1 : 0);
        if (depth == 0) {
            return TextSpan{begin, token.span.end};
        }
        if (depth == 1 && (token.isWord() || token.isString())) {
            takeMember(token);
        }
    }
    return std::nullopt;
}

void takeProperty(FgdTokens& tokens, const FgdToken& name, FgdClass& owner) {
    const std::vector<FgdToken> type = tokens.takeIf('(') ? takeArguments(tokens) : std::vector<FgdToken>();
    if (type.empty()) {
        return;
    }
    while (equalsIgnoringCase(tokens.next().text, "readonly") || equalsIgnoringCase(tokens.next().text, "report")) {
        tokens.take();
    }
    FgdProperty property{name.span.begin, name.text, type.front().span, takeParts(tokens), {}, {}};
    if (tokens.takeIf('=')) {
        property.list = takeBrackets(tokens, [&](const FgdToken& value) {
            const std::size_t quote = value.isString() ? 1 : 0;
            property.items.push_back(
                {value.span.begin, value.text.substr(quote, value.text.size() - 2 * quote), takeParts(tokens)});
        });
    }
    owner.properties.push_back(std::move(property));
}

FgdClass takeClass(FgdTokens& tokens, std::size_t begin) {
    FgdClass found;
    found.begin = begin;
    found.kind = tokens.take().text;
    while (!isOver(tokens) && !tokens.next().is('=')) {
        const std::string_view helper = found.helpers.emplace_back(tokens.take().text);
        for (const FgdToken& argument : tokens.takeIf('(') ? takeArguments(tokens) : std::vector<FgdToken>()) {
            if (equalsIgnoringCase(helper, "base")) {
                found.bases.push_back(argument.text);
            }
        }
    }
    found.helpersEnd = tokens.takenEnd();
    if (tokens.takeIf('=') && tokens.next().isWord()) {
        found.name = tokens.take().text;
    }
    found.parts = takeParts(tokens);
    found.body = takeBrackets(tokens, [&](const FgdToken& name) { takeProperty(tokens, name, found); });
    if (!found.body && tokens.next().isEnd()) {
        tokens.fail(begin, Text::tr("The class that starts here is never closed. The file may be cut short."));
    }
    return found;
}

} // namespace

std::vector<FgdClass> outlineFgd(std::string_view text, std::string_view fileName) {
    if (isBinary(text)) {
        throw Error(fileName, Text::tr("This is not a text file, so it cannot be an FGD."));
    }
    FgdTokens tokens(text, fileName);
    bool isFgd = tokens.next().isEnd();
    std::vector<FgdClass> classes;
    while (!tokens.next().isEnd()) {
        const FgdToken token = tokens.take();
        if (!token.is('@')) {
            continue;
        }
        const std::string word = lowerCase(tokens.next().text);
        if (word.ends_with("class")) {
            classes.push_back(takeClass(tokens, token.span.begin));
        } else if (tokens.next().isEnd() || tokens.next().span.end == text.size()) {
            tokens.fail(token.span.begin, Text::tr("The file is cut short."));
        }
        isFgd = isFgd || word == "include" || !classes.empty();
    }
    if (!isFgd) {
        throw Error(fileName, Text::tr("This is not an FGD: it defines no class and includes no file."));
    }
    return classes;
}

} // namespace squall::weather
