#pragma once

#include "bsp/Geometry.h"

#include <glm/vec3.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace squall::bsp {

struct KeyValue {
    std::string key;
    std::string value;

    /// Whether this is TrenchBroom's own key, which a compile drops.
    bool isEditorsOwn() const { return key.starts_with("_tb_"); }
    bool operator==(const KeyValue&) const = default;
};

/// Keys and values are the file's bytes, in order and with duplicates. Lookups take the last, as the games do.
struct Entity {
    std::vector<KeyValue> pairs;
    /// The entity's bytes in its text, from '{' to just past '}'.
    std::size_t textBegin = 0;
    std::size_t textEnd = 0;

    bool has(std::string_view key) const;
    /// Empty when the key is absent.
    std::string_view value(std::string_view key) const;
    std::string_view className() const { return value("classname"); }

    /// number, integer and vector read as the games do: the leading number, else 0. The result is always finite.
    float number(std::string_view key) const;
    int integer(std::string_view key) const;
    glm::vec3 vector(std::string_view key) const;
};

/// The key "origin", clamped to limits::coordinate.
glm::vec3 entityOrigin(const Entity& entity);

/// Pitch, yaw and roll, from "angles" or "angle", whichever comes last. A yaw of -1 or -2 means up or down.
glm::vec3 entityAngles(const Entity& entity);

struct EntityText {
    /// The text as it is stored, up to the first NUL.
    std::string text;
    std::vector<Entity> entities;
    /// The text ends inside an entity, which is kept as far as it goes.
    bool isCutShort = false;
};

/// Never fails: what cannot be read as an entity is passed over.
EntityText parseEntities(std::string_view bytes);

} // namespace squall::bsp
