#include "viewer/soft/SurfaceCache.h"

#include <new>

namespace squall::viewer::soft {

/// Blocks fill the storage end to end. Each block's pixels follow its header.
struct SurfaceCache::Block {
    /// The block's size, header and pixels together.
    std::size_t bytes = 0;
    /// The slot that points to this block; null while the block is free.
    Block** owner = nullptr;
    std::uint64_t lastFrame = 0;
    bool isBuilt = false;
    SurfaceKey key;

    Pixel* pixels() { return reinterpret_cast<Pixel*>(this + 1); }
    void release() {
        if (owner != nullptr) {
            *owner = nullptr;
            owner = nullptr;
        }
    }
};

namespace {

/// Every block's size is a multiple of this, so that whatever is left over can hold a block.
constexpr std::size_t blockStep = 128;

} // namespace

SurfaceCache::SurfaceCache(std::size_t slotCount, std::size_t bytes)
    : capacity_(std::max(bytes / blockStep, std::size_t{1}) * blockStep), storage_(new std::byte[capacity_]),
      slots_(slotCount) {
    static_assert(sizeof(Block) <= blockStep);
    new (storage_.get()) Block{.bytes = capacity_};
}

void SurfaceCache::beginFrame() {
    ++frame_;
    isFull_ = false;
    builtCount_ = 0;
}

SurfaceCache::Block* SurfaceCache::blockAt(std::size_t offset) const {
    return std::launder(reinterpret_cast<Block*>(storage_.get() + offset));
}

SurfaceCache::Claim SurfaceCache::claim(std::size_t slot, const SurfaceKey& key, std::uint64_t pixelCount) {
    const std::uint64_t steps = (sizeof(Block) + pixelCount * sizeof(Pixel) + blockStep - 1) / blockStep;
    if (steps > capacity_ / blockStep / 4) {
        return {};
    }
    const std::size_t bytes = static_cast<std::size_t>(steps) * blockStep;
    const std::lock_guard lock(mutex_);
    Block*& block = slots_[slot];
    if (block != nullptr && block->key == key && block->bytes == bytes) {
        block->lastFrame = frame_;
        return {block->isBuilt ? block->pixels() : nullptr};
    }
    // Two entities may share a face and light it differently.
    if (block != nullptr && block->lastFrame == frame_) {
        return {};
    }
    if (block != nullptr && block->bytes != bytes) {
        block->release();
    }
    Block* const target = block != nullptr ? block : allocate(bytes);
    if (target == nullptr) {
        return {};
    }
    *target = {.bytes = bytes, .owner = &block, .lastFrame = frame_, .key = key};
    block = target;
    ++builtCount_;
    return {target->pixels(), true};
}

void SurfaceCache::publish(std::size_t slot) {
    const std::lock_guard lock(mutex_);
    slots_[slot]->isBuilt = true;
}

SurfaceCache::Block* SurfaceCache::allocate(std::size_t bytes) {
    if (isFull_) {
        return nullptr;
    }
    std::size_t start = rover_;
    std::size_t end = start;
    for (bool hasWrapped = false; end - start < bytes;) {
        if (end == capacity_) {
            if (hasWrapped) {
                isFull_ = true;
                return nullptr;
            }
            hasWrapped = true;
            start = end = 0;
        }
        const Block& next = *blockAt(end);
        end += next.bytes;
        start = next.lastFrame == frame_ ? end : start;
    }

    for (std::size_t offset = start; offset < end; offset += blockAt(offset)->bytes) {
        blockAt(offset)->release();
    }
    rover_ = start + bytes;
    if (rover_ < end) {
        new (storage_.get() + rover_) Block{.bytes = end - rover_};
    }
    return blockAt(start);
}

} // namespace squall::viewer::soft
