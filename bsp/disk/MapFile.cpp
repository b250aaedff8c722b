#include "bsp/disk/MapFile.h"

#include "bsp/base/ByteReader.h"
#include "bsp/base/Error.h"
#include "bsp/base/Text.h"
#include "bsp/disk/Formats.h"

#include <algorithm>

namespace squall::bsp {

MapFile::MapFile(std::string_view name, std::string_view bytes)
    : name_(name), bytes_(bytes), format_(&identifyFormat(name, bytes)) {
    readDirectory(format_->magic.size(), format_->directory);
    if (const int version = xashHeaderVersion(bytes, headerEnd_); version != 0) {
        hasXashFlags_ = version == xashHeaderWithFaceInfos;
        std::vector extraLumps(hasXashFlags_ ? 12 : 8, Lump::Other);
        extraLumps[1] = hasXashFlags_ ? Lump::FaceInfos : Lump::Other;
        readDirectory(headerEnd_ + 8, extraLumps);
    }
    readBspx();
    checkOverlaps();
}

const LumpEntry& MapFile::entry(Lump lump) const {
    static constexpr LumpEntry absent;
    const auto found = std::ranges::find(entries_, lump, &LumpEntry::lump);
    return found != entries_.end() ? *found : absent;
}

std::string_view MapFile::lump(Lump lump) const {
    const LumpEntry& found = entry(lump);
    return found.length != 0 ? bytes_.substr(found.offset, found.length) : std::string_view("");
}

void MapFile::readDirectory(std::size_t at, std::span<const Lump> lumps) {
    ByteReader directory = ByteReader(name_, bytes_).at(at);
    for (const Lump lump : lumps) {
        const LumpEntry entry{lump, directory.position(), directory.u32(), directory.u32()};
        if (entry.offset <= bytes_.size() && entry.length <= bytes_.size() - entry.offset) {
            lumpsEnd_ = std::max(lumpsEnd_, entry.end());
        } else if (entry.length != 0) {
            throw Error(name_, Text::tr("The file is cut short or damaged: lump {} ends at byte {}, but the file has "
                                        "{} bytes.",
                                        entries_.size(), std::uint64_t{entry.offset} + entry.length, bytes_.size()));
        }
        entries_.push_back(entry);
    }
    headerEnd_ = directory.position();
    lumpsEnd_ = std::max(lumpsEnd_, headerEnd_);
}

/// The games play a map whatever follows its lumps, so entries that make no sense are passed over.
void MapFile::readBspx() {
    constexpr std::size_t nameBytes = 24;
    const std::size_t offset = (lumpsEnd_ + 3) / 4 * 4;
    if (offset + 8 > bytes_.size() || bytes_.substr(offset, 4) != "BSPX") {
        return;
    }
    bspxOffset_ = offset;
    ByteReader directory = ByteReader(name_, bytes_).at(offset + 4);
    for (std::uint32_t left = directory.u32(); left > 0 && directory.remaining() >= nameBytes + 8; --left) {
        const std::string_view lumpName = directory.name(nameBytes);
        const Lump lump = lumpName == "RGBLIGHTING"    ? Lump::RgbLighting
                          : lumpName == "DECOUPLED_LM" ? Lump::DecoupledLightmaps
                                                       : Lump::Other;
        const LumpEntry entry{lump, directory.position(), directory.u32(), directory.u32()};
        if (entry.offset <= bytes_.size() && entry.length <= bytes_.size() - entry.offset) {
            entries_.push_back(entry);
        }
    }
}

void MapFile::checkOverlaps() {
    // A lump's length may be rounded up to a whole word, and so reach a few bytes into the next lump.
    constexpr std::size_t tolerance = 4;
    std::vector<LumpEntry*> inFileOrder;
    for (LumpEntry& entry : entries_) {
        if (entry.length != 0 && entry.storedAt < headerEnd_) {
            inFileOrder.push_back(&entry);
        }
    }
    std::ranges::sort(inFileOrder, {}, [](const LumpEntry* entry) { return std::pair(entry->offset, entry); });
    LumpEntry* previous = nullptr;
    for (LumpEntry* entry : inFileOrder) {
        if (entry->offset < headerEnd_) {
            throw Error(name_, Text::tr("The map is damaged: lump {} overlaps the header.", entry - entries_.data()));
        }
        if (previous != nullptr && previous->end() > entry->offset) {
            // Entity editors leave stale lengths, and the games read only up to the NUL.
            const std::string_view ownBytes = bytes_.substr(previous->offset, entry->offset - previous->offset);
            if (previous->lump == Lump::Entities && ownBytes.find('\0') != std::string_view::npos) {
                previous->length = ownBytes.size();
            } else if (previous->end() > entry->offset + tolerance) {
                throw Error(name_, Text::tr("The map is damaged: lumps {} and {} overlap.", previous - entries_.data(),
                                            entry - entries_.data()));
            }
        }
        previous = entry;
    }
}

} // namespace squall::bsp
