#include "bsp/vfs/Steam.h"

#include "bsp/base/Encoding.h"
#include "bsp/base/Error.h"
#include "bsp/base/Limits.h"
#include "bsp/base/Strings.h"
#include "bsp/base/Tokenizer.h"
#include "bsp/vfs/Folder.h"

#include <algorithm>

namespace squall::bsp {

namespace fs = std::filesystem;

namespace {

std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        at += text[at] == '\\' && at + 1 < text.size() ? 1 : 0;
        plain += text[at];
    }
    return plain;
}

std::vector<fs::path> librariesOf(const fs::path& steam) {
    std::vector<fs::path> libraries{steam};
    for (const char* name : {"steamapps/libraryfolders.vdf", "config/libraryfolders.vdf"}) {
        try {
            if (const std::optional<File> file = Folder(steam).find(name)) {
                std::ranges::move(readSteamLibraries(file->read(limits::gameInfoBytes)), std::back_inserter(libraries));
            }
        } catch (const Error&) {
            continue; // The user did not ask for this file, and can still add the folder by hand.
        }
    }
    return libraries;
}

} // namespace

/// A library's path has the key "path" or, in files from before 2021, the library's number.
std::vector<fs::path> readSteamLibraries(std::string_view bytes) {
    const std::string text = unpackText(bytes).text;
    std::vector<fs::path> libraries;
    Tokenizer tokens(text);
    std::string_view key;
    while (const std::optional<Token> token = tokens.next()) {
        const bool isNumber = !key.empty() && key.find_first_not_of("0123456789") == std::string_view::npos;
        if ((isNumber || equalsIgnoringCase(key, "path")) &&
            token->text.find_first_of("/\\") != std::string_view::npos) {
            libraries.push_back(pathFromUtf8(displayText(unescaped(token->text))));
        }
        key = token->text;
    }
    return libraries;
}

std::optional<fs::path> findSteamHalfLife(std::span<const fs::path> steamFolders) {
    for (const fs::path& steam : steamFolders) {
        for (const fs::path& library : librariesOf(steam)) {
            if (const std::optional<fs::path> valve = Folder(library).subfolder("steamapps/common/Half-Life/valve")) {
                return valve->parent_path();
            }
        }
    }
    return std::nullopt;
}

} // namespace squall::bsp
