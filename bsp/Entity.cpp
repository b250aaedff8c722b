#include "bsp/Entity.h"

#include "bsp/Validation.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Tokenizer.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

namespace squall::bsp {
namespace {

constexpr std::string_view blanks = " \t\r\n";

std::string_view withoutBlanks(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

template <typename Number>
Number leadingNumber(std::string_view text) {
    text = withoutBlanks(text);
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    Number number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

float leadingFloat(std::string_view text) {
    const auto number = leadingNumber<float>(text);
    return std::isfinite(number) ? number : 0;
}

const KeyValue* findLast(const std::vector<KeyValue>& pairs, std::string_view key) {
    const auto found = std::find_if(pairs.rbegin(), pairs.rend(), [&](const KeyValue& p) { return p.key == key; });
    return found != pairs.rend() ? &*found : nullptr;
}

} // namespace

bool Entity::has(std::string_view key) const {
    return findLast(pairs, key) != nullptr;
}

std::string_view Entity::value(std::string_view key) const {
    const KeyValue* pair = findLast(pairs, key);
    return pair != nullptr ? std::string_view(pair->value) : std::string_view("");
}

float Entity::number(std::string_view key) const {
    return leadingFloat(value(key));
}

int Entity::integer(std::string_view key) const {
    using Limits = std::numeric_limits<int>;
    return static_cast<int>(std::clamp<long long>(leadingNumber<long long>(value(key)), Limits::min(), Limits::max()));
}

glm::vec3 Entity::vector(std::string_view key) const {
    glm::vec3 vector{0};
    std::string_view rest = value(key);
    for (int axis = 0; axis < 3; ++axis) {
        rest = withoutBlanks(rest);
        vector[axis] = leadingFloat(rest);
        rest.remove_prefix(std::min(rest.find_first_of(blanks), rest.size()));
    }
    return vector;
}

glm::vec3 entityOrigin(const Entity& entity) {
    return clampedToLimit(entity.vector("origin"));
}

glm::vec3 entityAngles(const Entity& entity) {
    glm::vec3 angles = entity.vector("angles");
    const auto last = std::find_if(entity.pairs.rbegin(), entity.pairs.rend(),
                                   [](const KeyValue& pair) { return pair.key == "angle" || pair.key == "angles"; });
    if (last != entity.pairs.rend() && last->key == "angle") {
        angles.y = entity.number("angle");
    }
    if (angles.x == 0 && angles.z == 0 && (angles.y == -1 || angles.y == -2)) {
        return {angles.y == -1 ? -90 : 90, 0, 0};
    }
    return clampedToLimit(angles);
}

EntityText parseEntities(std::string_view bytes) {
    EntityText result;
    result.text = bytes.substr(0, bytes.find('\0'));
    Tokenizer tokens(result.text);
    Entity* open = nullptr;
    std::optional<Token> key;
    while (const std::optional<Token> token = tokens.next()) {
        if (token->is('{')) {
            if (result.entities.size() > limits::entities) {
                break;
            }
            // A '{' inside an entity means that the entity's '}' was lost.
            open = &result.entities.emplace_back(Entity{{}, token->begin, token->end});
            key.reset();
        } else if (open == nullptr) {
            continue;
        } else if (token->is('}')) {
            open->textEnd = token->end;
            open = nullptr;
        } else if (!key) {
            key = token;
        } else {
            open->pairs.push_back({std::string(key->text), std::string(token->text)});
            open->textEnd = token->end;
            key.reset();
        }
    }
    if (open != nullptr) {
        open->textEnd = result.text.size();
        result.isCutShort = true;
    }
    return result;
}

} // namespace squall::bsp
