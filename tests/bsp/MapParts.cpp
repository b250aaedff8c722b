#include "tests/bsp/MapParts.h"

#include "bsp/base/File.h"
#include "bsp/base/Limits.h"
#include "tests/support/EntityText.h"
#include "tests/support/TestPaths.h"

#include <algorithm>

namespace squall::test {

namespace fs = std::filesystem;

std::string padded(std::string text, std::size_t width) {
    text.resize(width);
    return text;
}

std::string fixtureBytes(const fs::path& relative) {
    return readFile(fixturePath(relative), limits::mapBytes);
}

std::string sharedBytes(const fs::path& relative) {
    return readFile(sharedPath(relative), limits::mapBytes);
}

QJsonDocument sharedJson(const fs::path& relative) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(sharedBytes(relative)));
}

MapParts::MapParts(std::string_view bytes) {
    const bool isQuake2 = bytes.substr(1, 3) == "BSP";
    magic = bytes.substr(0, isQuake2 ? 8 : 4);
    std::size_t end = 0;
    const auto lumpAt = [&](std::size_t entry) {
        const auto offset = numberAt<std::uint32_t>(bytes, entry);
        const auto length = numberAt<std::uint32_t>(bytes, entry + 4);
        end = std::max<std::size_t>(end, (offset + length + 3) / 4 * 4);
        return std::string(bytes.substr(offset, length));
    };
    const std::size_t quakeLumps = magic == packed(31) ? 17 : 15;
    for (std::size_t i = 0; i < (isQuake2 ? 19 : quakeLumps); ++i) {
        lumps.push_back(lumpAt(magic.size() + 8 * i));
    }
    for (std::size_t i = 0; bytes.substr(124, 4) == "XASH" && i < 12; ++i) {
        extraLumps.push_back(lumpAt(132 + 8 * i));
    }
    if (const std::size_t at = end; at < bytes.size() && bytes.substr(at, 4) == "BSPX") {
        for (std::size_t i = 0; i < numberAt<std::uint32_t>(bytes, at + 4); ++i) {
            bspx.emplace_back(&bytes[at + 8 + 32 * i], lumpAt(at + 32 + 32 * i));
        }
    }
}

MapParts MapParts::yard(const char* name) {
    return MapParts(fixtureBytes(std::string("yard/maps/") + name + ".bsp"));
}

std::string MapParts::bytes() const {
    std::string file = padded(magic, magic.size() + 8 * lumps.size());
    const auto add = [&](std::size_t entry, const std::string& lump) {
        patch(file, entry, static_cast<std::uint32_t>(file.size()), static_cast<std::uint32_t>(lump.size()));
        file += padded(lump, (lump.size() + 3) / 4 * 4);
    };
    if (!extraLumps.empty()) {
        file += padded("XASH\x04", 8 + 8 * extraLumps.size());
    }
    for (std::size_t i = 0; i < lumps.size(); ++i) {
        add(magic.size() + 8 * i, lumps[i]);
    }
    for (std::size_t i = 0; i < extraLumps.size(); ++i) {
        add(132 + 8 * i, extraLumps[i]);
    }
    if (const std::size_t at = file.size(); !bspx.empty()) {
        file += "BSPX" + packed(static_cast<std::uint32_t>(bspx.size()));
        file.resize(file.size() + 32 * bspx.size());
        for (std::size_t i = 0; i < bspx.size(); ++i) {
            bspx[i].first.copy(&file[at + 8 + 32 * i], 24);
            add(at + 32 + 32 * i, bspx[i].second);
        }
    }
    return file;
}

bsp::LoadedMap MapParts::load() const {
    return bsp::loadMapFromBytes("maps/sample.bsp", bytes(), bsp::GameFiles());
}

std::shared_ptr<const bsp::Map> mapWith(const QStringList& entities, const char* fixture) {
    MapParts parts(fixtureBytes(fixture));
    parts.lumps[Entities] = entityText(QStringList{"worldspawn"} + entities).toStdString();
    return parts.load().map;
}

std::string yardWithKeys(const std::string& keys, const std::string& otherEntities) {
    MapParts parts = MapParts::yard("yard_wad");
    parts.lumps[Entities] = "{\"classname\" \"worldspawn\" " + keys + "}" + otherEntities;
    return parts.bytes();
}

} // namespace squall::test
