#include "bsp/assets/Placeholders.h"

#include "bsp/base/Strings.h"

#include <algorithm>
#include <cmath>

namespace squall::bsp {
namespace {

Rgba opaqueColour(glm::vec3 colour) {
    const glm::vec3 rounded = glm::clamp(colour + 0.5F, 0.0F, 255.0F);
    return {static_cast<std::uint8_t>(rounded.r), static_cast<std::uint8_t>(rounded.g),
            static_cast<std::uint8_t>(rounded.b)};
}

glm::vec3 tintForName(std::string_view name) {
    struct Hint {
        std::string_view word;
        glm::vec3 tint;
    };
    static const std::array<Hint, 14> hints{{{"lava", {168, 92, 56}},
                                             {"slime", {92, 124, 72}},
                                             {"toxic", {92, 124, 72}},
                                             {"water", {72, 100, 124}},
                                             {"wtr", {72, 100, 124}},
                                             {"!", {72, 100, 124}},
                                             {"glass", {124, 140, 148}},
                                             {"gras", {96, 116, 84}},
                                             {"snow", {172, 176, 180}},
                                             {"sand", {148, 136, 112}},
                                             {"dirt", {120, 108, 92}},
                                             {"wood", {128, 108, 88}},
                                             {"brick", {132, 108, 100}},
                                             {"black", {16, 16, 16}}}};
    std::string lower = lowerCase(name);
    // The frames of an animation and the tiles of a set look alike.
    if (lower.size() > 2 && (lower[0] == '+' || lower[0] == '-')) {
        lower.erase(0, 2);
    }
    for (const Hint& hint : hints) {
        if (contains(lower, hint.word)) {
            return hint.tint;
        }
    }
    // A shade and a tint hashed from the name let neighbouring surfaces be told apart.
    std::uint32_t hash = 2166136261U;
    for (const unsigned char c : lower) {
        hash = (hash ^ c) * 16777619U;
    }
    const auto shade = static_cast<float>(108 + (hash >> 8U) % 25);
    const float warmth = static_cast<float>((hash >> 20U) % 11) - 4;
    return {shade + warmth, shade, shade - warmth};
}

/// Quake's last 32 colours glow, so they are left out.
std::uint8_t nearestPlainIndex(const Palette& palette, Rgba colour) {
    const auto distance = [colour](Rgba other) {
        const glm::ivec3 apart(other.r - colour.r, other.g - colour.g, other.b - colour.b);
        return apart.x * apart.x + apart.y * apart.y + apart.z * apart.z;
    };
    return static_cast<std::uint8_t>(
        std::ranges::min_element(palette.begin(), palette.begin() + quakeFirstFullbright, {}, distance) -
        palette.begin());
}

/// Sixteen ramps of sixteen greys; bit n of `rising` says that ramp n goes from dark to light.
Palette greyRamps(std::uint32_t rising) {
    Palette palette;
    for (std::size_t i = 0; i < palette.size(); ++i) {
        const std::size_t ramp = i / 16;
        const std::size_t step = (rising >> ramp & 1U) != 0 ? i % 16 : 15 - i % 16;
        const std::size_t peak = ramp == 0 || ramp >= 14 ? 240 : 120 + 4 * ramp;
        const std::size_t floor = ramp == 0 ? 0 : 12;
        const auto grey = static_cast<std::uint8_t>(floor + (peak - floor) * step / 15);
        palette[i] = {grey, grey, grey};
    }
    return palette;
}

} // namespace

Texture placeholderTexture(std::string_view name, bool hasHoles, const LightingModel& lightingModel) {
    constexpr int side = 32;
    constexpr std::uint8_t hole = 255;
    Texture texture;
    texture.name = name;
    texture.width = texture.height = 64;
    texture.pixelWidth = texture.pixelHeight = side;
    texture.isPlaceholder = true;
    texture.hasHoles = hasHoles;

    // The games with one palette have dark textures and brighten them.
    const glm::vec3 tint = tintForName(name) * (lightingModel.palette ? 0.65F : 1.0F);
    const std::array colours{opaqueColour(tint * 1.04F), opaqueColour(tint * 0.96F)};
    std::array<std::uint8_t, 2> indices{0, 1};
    if (lightingModel.palette) {
        texture.palette = *lightingModel.palette;
        indices = {nearestPlainIndex(texture.palette, colours[0]), nearestPlainIndex(texture.palette, colours[1])};
    } else {
        texture.palette.fill(colours[0]);
        texture.palette[1] = colours[1];
    }
    texture.palette[hole].a = hasHoles ? 0 : 255;

    const bool hasBars = !equalsIgnoringCase(name, "{blue") && !equalsIgnoringCase(name, "{invisible");
    for (int level = 0; level < Texture::mipCount; ++level) {
        std::vector<std::uint8_t>& mip = texture.mips[level];
        mip.reserve(side * side >> 2 * level);
        for (int y = 0; y < side; y += 1 << level) {
            for (int x = 0; x < side; x += 1 << level) {
                const bool isBar = hasBars && (x % (side / 2) < 2 || y % (side / 2) < 2);
                mip.push_back(hasHoles && !isBar ? hole : indices[(x < side / 2) != (y < side / 2) ? 1 : 0]);
            }
        }
    }
    return texture;
}

Image placeholderSkySide(std::size_t side, int size) {
    const glm::vec3 zenith(92, 106, 126);
    const glm::vec3 horizon(146, 154, 164);
    const glm::vec3 nadir(84, 88, 92);
    Image image{size, size};
    image.pixels.reserve(static_cast<std::size_t>(size) * size);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const glm::vec2 onSide = (glm::vec2(x, y) + 0.5F) * (2.0F / static_cast<float>(size)) - 1.0F;
            const float up = side < 4 ? -onSide.y : side == 4 ? 1.0F : -1.0F;
            const float elevation = up / std::sqrt(1 + glm::dot(onSide, onSide));
            image.pixels.push_back(
                opaqueColour(glm::mix(horizon, elevation > 0 ? zenith : nadir, std::abs(elevation))));
        }
    }
    return image;
}

Sprite placeholderSprite() {
    constexpr int side = 16;
    constexpr int half = side / 2;
    Image image{side, side};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float strength = std::max(0.0F, 1 - glm::length(glm::vec2(x - half, y - half) + 0.5F) / half);
            Rgba pixel = opaqueColour(glm::vec3(160 * strength));
            pixel.a = static_cast<std::uint8_t>(255 * strength);
            image.pixels.push_back(pixel);
        }
    }
    return {SpriteOrientation::Parallel, SpriteBlend::IndexAlpha, {{-half, half, std::move(image)}}};
}

MeshModel placeholderModel(const Box& box, const LightingModel& lightingModel) {
    MeshModel model{.boneParents = {-1},
                    .bodyParts = {{1, {{0, 1}}}},
                    .skins = {{placeholderTexture("model", false, lightingModel)}},
                    .skinFamilies = {{0}},
                    .sequences = {{.bounds = box, .boneKeys = {BoneKey()}}},
                    .isPlaceholder = true};
    for (int side = 0; side < 6; ++side) {
        const int axis = side / 2;
        const int isFar = side % 2;
        const auto first = static_cast<std::uint32_t>(model.vertices.size());
        for (const glm::vec2 uv : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(1, 1), glm::vec2(0, 1)}) {
            glm::vec3 corner(static_cast<float>(isFar));
            // Swapping the two axes on the far side keeps it clockwise from outside.
            corner[(axis + 1 + isFar) % 3] = uv.x;
            corner[(axis + 2 - isFar) % 3] = uv.y;
            glm::vec3 normal(0);
            normal[axis] = isFar != 0 ? 1 : -1;
            model.vertices.push_back({glm::mix(box.min, box.max, corner), normal, uv});
        }
        model.indices.insert(model.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    model.meshes.push_back({{0, static_cast<std::uint32_t>(model.vertices.size())},
                            {0, static_cast<std::uint32_t>(model.indices.size())}});
    return model;
}

Palette placeholderQuakePalette() {
    return greyRamps(0b1100'0000'1111'1111);
}

Palette placeholderQuake2Palette() {
    return greyRamps(0b0000'0000'0000'0001);
}

} // namespace squall::bsp
