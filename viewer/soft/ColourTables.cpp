#include "viewer/soft/ColourTables.h"

#include "bsp/base/Parallel.h"

#include <limits>
#include <mutex>

namespace squall::viewer::soft {

namespace {

constexpr std::size_t paletteSize = 256;
constexpr std::uint8_t transparentIndex = 255;
constexpr int cellsAcross = 64;

float squared(glm::vec3 difference) {
    return glm::dot(difference, difference);
}

/// Finds the nearest colour among palette indices 1 to 254. Colour space is cut into boxes, each with the few entries
/// that can be nearest within it.
class PaletteSearch {
public:
    explicit PaletteSearch(const bsp::Palette& palette) : boxes_(std::size_t{across} * across * across) {
        for (std::uint8_t index = 1; index < transparentIndex; ++index) {
            all_.push_back({rgbOf(palette[index]), index});
        }
        parallelFor(boxes_.size(), [&](std::size_t box) {
            const glm::vec3 centre =
                (glm::vec3(box / across / across, box / across % across, box % across) + 0.5F) * side;
            float bound = std::numeric_limits<float>::max();
            for (const Entry& entry : all_) {
                bound = std::min(bound, squared(glm::abs(entry.colour - centre) + side / 2));
            }
            std::ranges::copy_if(all_, std::back_inserter(boxes_[box]), [&](const Entry& entry) {
                return squared(glm::max(glm::abs(entry.colour - centre) - side / 2, 0.0F)) <= bound;
            });
        });
    }

    /// The colour's channels may be above 255.
    std::uint8_t operator()(glm::vec3 colour) const {
        const glm::ivec3 box(colour / side);
        const bool isInside = std::max({box.r, box.g, box.b}) < across;
        float least = std::numeric_limits<float>::max();
        std::uint8_t nearest = 0;
        for (const Entry& entry : isInside ? boxes_[(box.r * across + box.g) * across + box.b] : all_) {
            const float distance = squared(entry.colour - colour);
            nearest = distance < least ? entry.index : nearest;
            least = std::min(least, distance);
        }
        return nearest;
    }

private:
    struct Entry {
        glm::vec3 colour;
        std::uint8_t index;
    };

    static constexpr int across = 16;
    static constexpr float side = 256.0F / across;

    std::vector<Entry> all_;
    std::vector<std::vector<Entry>> boxes_;
};

} // namespace

ColourTables::ColourTables(const bsp::Palette& palette, std::span<const std::uint8_t> colormap)
    : lightRows_(lightRowCount * paletteSize), blends_(paletteSize * paletteSize + byteTablePadding),
      nearest_(cellsAcross * cellsAcross * cellsAcross + byteTablePadding),
      lookup_{colours_.data(), nearest_.data(), blends_.data()} {
    std::ranges::transform(palette, colours_.begin(), [](bsp::Rgba colour) { return toPixel(colour) & ~alphaBits; });
    const PaletteSearch search(palette);
    parallelFor(cellsAcross, [&](std::size_t red) {
        for (int i = 0; i < cellsAcross * cellsAcross; ++i) {
            const glm::ivec3 cell(red, i / cellsAcross, i % cellsAcross);
            nearest_[red * cellsAcross * cellsAcross + i] = search(glm::vec3(cell) * 4.0F + 1.5F);
        }
    });

    if (colormap.size() >= lightRows_.size()) {
        std::ranges::copy(colormap.first(lightRows_.size()), lightRows_.begin());
    } else {
        parallelFor(lightRowCount, [&](std::size_t row) {
            const float gain = 2 - 2 * static_cast<float>(row) / (lightRowCount - 1);
            for (std::size_t i = 0; i < paletteSize; ++i) {
                lightRows_[row * paletteSize + i] =
                    i == transparentIndex ? transparentIndex : search(rgbOf(palette[i]) * gain);
            }
        });
    }

    if (colormap.size() >= lightRows_.size() + paletteSize * paletteSize) {
        std::ranges::copy(colormap.subspan(lightRows_.size(), paletteSize * paletteSize), blends_.begin());
    } else {
        parallelFor(paletteSize, [&](std::size_t strong) {
            for (std::size_t weak = 0; weak < paletteSize; ++weak) {
                blends_[strong * paletteSize + weak] =
                    search(rgbOf(palette[strong]) * 0.66F + rgbOf(palette[weak]) * 0.33F);
            }
        });
    }
}

std::shared_ptr<const ColourTables> tablesFor(const bsp::LightingModel& lightingModel) {
    struct Made {
        bsp::Palette palette{};
        std::vector<std::uint8_t> colormap;
        std::shared_ptr<const ColourTables> tables;
    };
    static std::mutex mutex;
    static std::array<Made, 4> newestFirst;

    if (!lightingModel.palette) {
        return nullptr;
    }
    const std::lock_guard lock(mutex);
    for (const Made& made : newestFirst) {
        if (made.tables && made.palette == *lightingModel.palette && made.colormap == lightingModel.colormap) {
            return made.tables;
        }
    }
    std::shift_right(newestFirst.begin(), newestFirst.end(), 1);
    newestFirst.front() = {*lightingModel.palette, lightingModel.colormap,
                           std::make_shared<ColourTables>(*lightingModel.palette, lightingModel.colormap)};
    return newestFirst.front().tables;
}

} // namespace squall::viewer::soft
