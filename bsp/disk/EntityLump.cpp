#include "bsp/disk/EntityLump.h"

#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Text.h"
#include "bsp/base/TextEdits.h"
#include "bsp/disk/MapFile.h"

#include <algorithm>
#include <cstring>

namespace squall::bsp {
namespace {

constexpr std::size_t lumpAlignment = 4;

std::string_view entityTextOf(const MapFile& file) {
    const std::string_view lump = file.lump(Lump::Entities);
    return lump.substr(0, lump.find('\0'));
}

/// The bytes that belong to the entity lump alone, with its padding.
TextSpan entitySpan(const MapFile& file, std::string_view bytes) {
    const LumpEntry& entities = file.entry(Lump::Entities);
    const std::size_t offset = entities.length != 0 ? entities.offset : file.lumpsEnd();
    std::size_t begin = offset;
    std::size_t next = file.bspxOffset() != 0 ? file.bspxOffset() : bytes.size();
    for (const LumpEntry& other : file.entries()) {
        if (&other == &entities || other.length == 0) {
            continue;
        }
        if (other.offset < offset) {
            begin = std::max(begin, other.end());
        } else {
            next = std::min(next, other.offset);
        }
    }
    if (begin > next) {
        throw Error(file.name(), Text::tr("The map is damaged: its entities lie inside another lump."));
    }
    const std::size_t textEnd = std::clamp(offset + entities.length, begin, next);
    if (next - textEnd < lumpAlignment) {
        return {begin, next};
    }
    // The bytes after the text belong to no lump, but some tool put them there, so they are kept.
    return {begin, std::min(bytes.find_first_not_of('\0', textEnd), textEnd + lumpAlignment - 1)};
}

void storeField(std::string& bytes, std::size_t at, std::size_t value) {
    const auto field = static_cast<std::uint32_t>(value);
    std::memcpy(&bytes[at], &field, sizeof field);
}

} // namespace

std::string_view readEntityLump(std::string_view name, std::string_view mapBytes) {
    return entityTextOf(MapFile(name, mapBytes));
}

std::string replaceEntityLump(std::string_view name, std::string_view mapBytes, std::string_view text) {
    const MapFile file(name, mapBytes);
    if (text == entityTextOf(file)) {
        return std::string(mapBytes);
    }
    // Some tools leave bytes after the NUL, and count them in the lump's length.
    const std::string_view lump = file.lump(Lump::Entities);
    const std::string_view tail = lump.substr(std::min(entityTextOf(file).size() + 1, lump.size()));
    if (text.size() + tail.size() > limits::entityBytes) {
        throw Error(
            name, Text::tr("The entities take more than the limit of {} MB.", limits::entityBytes / limits::megabyte));
    }
    const TextSpan old = entitySpan(file, mapBytes);
    const std::size_t length = text.size() + 1 + tail.size();
    // The bytes after the entity lump move by a multiple of four, and so stay as aligned as they were.
    const std::size_t padding = (old.end - old.begin - length) % lumpAlignment;
    const std::size_t newEnd = old.begin + length + padding;

    std::string result;
    result.reserve(newEnd + mapBytes.size() - old.end);
    result.append(mapBytes.substr(0, old.begin)).append(text).append(1, '\0').append(tail).append(padding, '\0');
    result.append(mapBytes.substr(old.end));

    const auto moved = [&](std::size_t at) { return at < old.end ? at : at - old.end + newEnd; };
    for (const LumpEntry& entry : file.entries()) {
        if (entry.lump == Lump::Entities) {
            storeField(result, entry.storedAt, old.begin);
            storeField(result, entry.storedAt + 4, length);
        } else if (entry.offset >= std::min(old.begin + 1, old.end)) {
            // An empty lump may point into the old text.
            const std::size_t storedAt = entry.storedAt < old.begin ? entry.storedAt : moved(entry.storedAt);
            storeField(result, storedAt, moved(std::max(entry.offset, old.end)));
        }
    }
    return result;
}

} // namespace squall::bsp
