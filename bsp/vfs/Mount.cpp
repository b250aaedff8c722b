#include "bsp/vfs/Mount.h"

#include "bsp/base/ByteReader.h"
#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Text.h"

#include <algorithm>

namespace squall::bsp {
namespace {

/// Folds the Latin-1 and Cyrillic capitals too, as Windows does.
std::string foldedName(std::string_view name) {
    if (std::ranges::all_of(name, [](char c) { return c >= ' ' && c <= '~'; })) {
        return lowerCase(name);
    }
    std::u32string text = decodeText(lowerCase(displayText(name)));
    for (char32_t& c : text) {
        if ((c >= U'À' && c <= U'Þ' && c != U'×') || (c >= U'А' && c <= U'Я')) {
            c += U'а' - U'А';
        } else if (c >= U'Ѐ' && c <= U'Џ') {
            c += U'ѐ' - U'Ѐ';
        }
    }
    return toUtf8(std::u32string_view(text));
}

} // namespace

std::string searchKey(std::string_view name) {
    std::string key;
    while (!name.empty()) {
        const std::string_view part = name.substr(0, findSeparator(name, "/\\"));
        name.remove_prefix(std::min(part.size() + 1, name.size()));
        if (part == "..") {
            return {};
        }
        if (!part.empty() && part != ".") {
            key += key.empty() ? "" : "/";
            key += foldedName(part);
        }
    }
    return key;
}

Pak::Pak(const File& file) : Mount(file.where()), file_(file) {
    constexpr std::size_t headerBytes = 12;
    constexpr std::size_t entryBytes = 64;
    constexpr std::size_t nameBytes = 56;
    const std::string headerText = file.readRange(0, std::min<std::uint64_t>(headerBytes, file.size()));
    if (!headerText.starts_with("PACK")) {
        throw Error(where(), Text::tr("This is not a PAK archive."));
    }
    ByteReader header = ByteReader(where(), headerText).at(4);
    const std::uint32_t offset = header.u32();
    const std::string directoryText = file.readRange(offset, header.u32());
    for (ByteReader directory(where(), directoryText); directory.remaining() >= entryBytes;) {
        std::string key = searchKey(directory.name(nameBytes));
        const Member member{directory.u32(), directory.u32()};
        if (std::uint64_t{member.offset} + member.size <= file.size()) {
            members_.try_emplace(std::move(key), member);
        }
    }
}

std::optional<File> Pak::find(const std::string& key) const {
    const auto found = members_.find(key);
    if (found == members_.end()) {
        return std::nullopt;
    }
    return file_.part(where() + '/' + key, found->second.offset, found->second.size);
}

} // namespace squall::bsp
