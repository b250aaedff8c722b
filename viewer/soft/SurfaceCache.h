#pragma once

#include "bsp/Geometry.h"
#include "viewer/soft/kernels/Raster.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

namespace squall::viewer::soft {

/// All that decides the texels of one face at one mip level.
struct SurfaceKey {
    const Pixel* texture = nullptr;
    /// The texture's horizontal origin, which moves as it scrolls.
    float textureOrigin = 0;
    std::array<float, 4> styleWeights{};
    /// A bit for each dynamic light on the face, the frame in which one last changed, and the entity's pose under them.
    std::uint32_t lights = 0;
    std::uint64_t lightsChanged = 0;
    bsp::Pose pose;
    bool notesLight = false;

    bool operator==(const SurfaceKey&) const = default;
};

/// Caches lit surfaces in a ring of fixed size, in which new ones replace the oldest. Surfaces that the current frame
/// has used are never evicted. Any thread may use the cache, and none waits for another to build a surface.
class SurfaceCache {
public:
    /// A slot stands for one face at one mip level.
    SurfaceCache(std::size_t slotCount, std::size_t bytes);

    void beginFrame();
    /// The number of surfaces built in this frame.
    std::size_t builtCount() const { return builtCount_; }

    /// The surface's pixels, valid for this frame. Calls build(pixels) if they are not cached. Null if there is no room
    /// or another thread is building them.
    template <typename Build>
    const Pixel* find(std::size_t slot, const SurfaceKey& key, std::uint64_t pixelCount, const Build& build) {
        const Claim claimed = claim(slot, key, pixelCount);
        if (claimed.mustBuild) {
            build(claimed.pixels);
            publish(slot);
        }
        return claimed.pixels;
    }

private:
    struct Block;
    struct Claim {
        Pixel* pixels = nullptr;
        bool mustBuild = false;
    };

    Claim claim(std::size_t slot, const SurfaceKey& key, std::uint64_t pixelCount);
    void publish(std::size_t slot);
    Block* allocate(std::size_t bytes);
    Block* blockAt(std::size_t offset) const;

    std::mutex mutex_;
    std::size_t capacity_;
    std::unique_ptr<std::byte[]> storage_;
    std::vector<Block*> slots_;
    /// The offset in the storage at which the next allocation starts looking.
    std::size_t rover_ = 0;
    std::uint64_t frame_ = 1;
    bool isFull_ = false;
    std::size_t builtCount_ = 0;
};

} // namespace squall::viewer::soft
