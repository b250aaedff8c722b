#pragma once

#include "bsp/Geometry.h"
#include "bsp/Map.h"
#include "bsp/Texture.h"
#include "bsp/load/LoadMap.h"
#include "bsp/load/LoadReport.h"

#include <QJsonValue>
#include <QString>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <string_view>

namespace squall::test {

bool warns(const bsp::LoadedMap& loaded, std::string_view words);

/// asset, textureNamed and faceWith throw if the map has nothing of that name.
const bsp::SoughtAsset& asset(const bsp::LoadedMap& loaded, std::string_view name);
const bsp::Texture& textureNamed(const bsp::Map& map, std::string_view name);
const bsp::Face& faceWith(const bsp::Map& map, std::string_view texture);

/// A colour as "r g b", which QCOMPARE can print.
QString rgb(bsp::Rgba colour);
QString firstTexel(const bsp::Texture& texture);
/// The first style's luxel on the world's floor at z 0.
QString floorLuxel(const bsp::Map& map, glm::vec2 place);
QString text(glm::vec3 point);
QString text(const bsp::Box& box);

glm::vec3 vectorOf(const QJsonValue& array);

} // namespace squall::test
