#include "weather/model/Number.h"

#include "bsp/Entity.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace squall::weather {
namespace {

constexpr std::string_view digits = "0123456789";

/// Brings the signs and marks that word processors and other keyboards give to ASCII. A space stands for any mark that
/// can only group thousands.
std::string inAscii(std::string_view text) {
    static constexpr std::array<std::string_view, 10> minusSigns = {"−", "‐",  "‑",  "‒",    "–",
                                                                    "—", "﹣", "－", "\x96", "\x97"};
    std::string ascii;
    for (text = trimmed(text); !text.empty(); text.remove_prefix(characterLength(text))) {
        const std::string_view character = text.substr(0, characterLength(text));
        if (blankLength(character) > 0 || character == "'" || character == "’" || character == "_") {
            ascii += ' ';
        } else if (std::ranges::find(minusSigns, character) != minusSigns.end()) {
            ascii += '-';
        } else if (character.size() == 3 && character.starts_with("\xEF\xBC") && (character[2] & 0x20) == 0) {
            // Full-width digits and signs.
            ascii += static_cast<char>(' ' + (character[2] & 0x1F));
        } else {
            ascii += character;
        }
    }
    return ascii;
}

bool isDigits(std::string_view text) {
    return text.find_first_not_of(digits) == std::string_view::npos;
}

/// Whether the text is like 1,500,000, with one mark throughout.
bool isGrouped(std::string_view text) {
    const std::size_t first = text.find_first_not_of(digits);
    if (first == std::string_view::npos || first < 1 || first > 3 || text.front() == '0' ||
        (text.size() - first) % 4 != 0 || std::string_view(" ,.").find(text[first]) == std::string_view::npos) {
        return false;
    }
    for (std::size_t at = first; at < text.size(); at += 4) {
        if (text[at] != text[first] || !isDigits(text.substr(at + 1, 3))) {
            return false;
        }
    }
    return true;
}

/// The last point or comma, unless it occurs twice and so groups thousands.
std::size_t findDecimalMark(std::string_view mantissa) {
    const std::size_t last = mantissa.find_last_of(".,");
    return last != std::string_view::npos && mantissa.find(mantissa[last]) == last ? last : std::string_view::npos;
}

bsp::Entity entityHolding(std::string_view text) {
    return {{{"", std::string(text)}}};
}

} // namespace

NumberReading readNumber(std::string_view text) {
    const std::string ascii = inAscii(text);
    if (ascii.empty()) {
        return {{}, Text::tr("There is no number.")};
    }
    const auto notANumber = [&] { return NumberReading{{}, Text::tr("“{}” is not a number.", excerpt(text))}; };

    std::string_view rest = ascii;
    const std::string sign = rest.front() == '-' ? "-" : "";
    if (rest.front() == '-' || rest.front() == '+') {
        rest = withoutLeadingBlanks(rest.substr(1));
    }
    const std::string_view mantissa = rest.substr(0, rest.find_first_of("eE"));
    const std::string_view exponent = rest.substr(mantissa.size());
    const std::size_t mark = findDecimalMark(mantissa);
    std::string whole(mantissa.substr(0, mark));
    const std::string fraction(mark != std::string_view::npos ? mantissa.substr(mark + 1) : "");
    if (!(isDigits(whole) || isGrouped(whole)) || !isDigits(fraction) || (whole.empty() && fraction.empty())) {
        return notANumber();
    }
    if (mark != std::string_view::npos && mantissa[mark] == ',' && exponent.empty() && isGrouped(mantissa)) {
        std::string decimal = sign + whole + '.' + fraction;
        decimal.erase(decimal.find_last_not_of('0') + 1);
        if (decimal.ends_with('.')) {
            decimal.pop_back();
        }
        return {{},
                Text::tr("“{}” could mean {} or {}. Write it in one of those ways.", excerpt(text),
                         sign + whole + fraction, decimal)};
    }

    std::erase_if(whole, [](char c) { return digits.find(c) == std::string_view::npos; });
    const std::string plain = sign + '0' + whole + '.' + fraction + '0' + std::string(exponent);
    double value = 0;
    const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), value);
    if (end != plain.data() + plain.size()) {
        return notANumber();
    }
    if (error != std::errc()) {
        return {{}, Text::tr("“{}” is out of range.", excerpt(text))};
    }
    return {value == 0 ? 0 : value, {}};
}

std::string formatNumber(double value) {
    constexpr double largest = std::numeric_limits<float>::max();
    if (value == 0 || std::isnan(value)) {
        return "0";
    }
    std::array<char, 64> buffer{};
    const auto result =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(),
                      static_cast<float>(std::clamp(value, -largest, largest)), std::chars_format::fixed);
    return {buffer.data(), result.ptr};
}

int gameInteger(std::string_view text) {
    return entityHolding(text).integer("");
}

float gameFloat(std::string_view text) {
    return entityHolding(text).number("");
}

} // namespace squall::weather
