#include "weather/entities/EntityRefs.h"

#include "bsp/Validation.h"
#include "bsp/base/Strings.h"
#include "weather/entities/EntitySyntax.h"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>

namespace squall::weather {
namespace {

bool isNamesake(const EntityRef& ref, const bsp::Entity& entity) {
    return entity.className() == ref.className && entity.value("targetname") == ref.name;
}

bool isInPlace(const EntityRef& ref, const bsp::Box& box) {
    return isSameBox({glm::vec3(ref.min), glm::vec3(ref.max)}, box);
}

} // namespace

bool isSameBox(const bsp::Box& a, const bsp::Box& b) {
    constexpr float slack = 2;
    return glm::all(glm::lessThanEqual(glm::max(glm::abs(a.min - b.min), glm::abs(a.max - b.max)), glm::vec3(slack)));
}

EntityRef refTo(const EntityFile& file, std::span<const bsp::Entity> bare, std::size_t entity) {
    const bsp::Box box = file.boxOf(entity).value_or(bsp::Box());
    return {std::string(bare[entity].className()), std::string(bare[entity].value("targetname")),
            std::string(bare[entity].value("target")), glm::round(bsp::clampedToLimit(box.min)),
            glm::round(bsp::clampedToLimit(box.max))};
}

bool fits(const EntityRef& ref, const EntityFile& file, std::size_t entity) {
    if (!isNamesake(ref, file.entities()[entity])) {
        return false;
    }
    const std::optional<bsp::Box> box = file.boxOf(entity);
    return !box || isInPlace(ref, *box);
}

Match findEntity(const EntityRef& ref, const EntityFile& file, std::span<const bsp::Entity> bare) {
    std::vector<std::size_t> namesakes;
    std::vector<std::size_t> inPlace;
    for (std::size_t index = 0; index < bare.size(); ++index) {
        if (isNamesake(ref, bare[index])) {
            namesakes.push_back(index);
            if (const std::optional<bsp::Box> box = file.boxOf(index); box && isInPlace(ref, *box)) {
                inPlace.push_back(index);
            }
        }
    }
    const std::size_t count = inPlace.size();
    if (count > 1) {
        std::erase_if(inPlace, [&](std::size_t index) { return bare[index].value("target") != ref.target; });
    }
    if (inPlace.size() == 1) {
        return {inPlace.front()};
    }
    if (count > 1) {
        return {.problem = Text::tr("There is more than one {}, and nothing tells them apart. Give the right one a "
                                    "name of its own, and compile the map again.",
                                    describe(ref))};
    }
    if (namesakes.size() == 1 && !ref.name.empty()) {
        return {namesakes.front()};
    }
    return {.problem = Text::tr("There is no {}: it has been moved, resized, renamed or deleted. Compile the map "
                                "again, and choose the story's trigger anew.",
                                describe(ref))};
}

Text describe(const EntityRef& ref) {
    if (!ref.name.empty()) {
        return Text::tr("{} “{}”", excerpt(ref.className), excerpt(ref.name));
    }
    return Text::tr("{} at {}", excerpt(ref.className), formatOrigin((ref.min + ref.max) / 2));
}

} // namespace squall::weather
