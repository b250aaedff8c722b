#include "bsp/load/TextureSets.h"

#include "bsp/base/Strings.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace squall::bsp {
namespace {

/// The textures whose names are `mark`, one of ten characters from `first` on, and a shared rest. Each set is in order,
/// with no gaps for missing members.
std::vector<std::vector<std::uint32_t>> numberedSets(const std::vector<Texture>& textures, char mark, char first) {
    std::map<std::string, std::map<char, std::uint32_t>> byRest;
    for (std::uint32_t i = 0; i < textures.size(); ++i) {
        const std::string name = lowerCase(textures[i].name);
        if (name.size() >= 2 && name[0] == mark && name[1] >= first && name[1] < first + 10) {
            byRest[name.substr(2)].try_emplace(name[1], i);
        }
    }
    std::vector<std::vector<std::uint32_t>> sets;
    for (const auto& [rest, members] : byRest) {
        if (members.size() > 1) {
            std::vector<std::uint32_t>& set = sets.emplace_back();
            for (const auto& [number, texture] : members) {
                set.push_back(texture);
            }
        }
    }
    return sets;
}

void linkAlternates(std::vector<Texture>& textures) {
    std::map<std::string, std::uint32_t> byName;
    for (std::uint32_t i = 0; i < textures.size(); ++i) {
        if (textures[i].name.size() >= 2 && textures[i].name[0] == '+') {
            byName.try_emplace(lowerCase(textures[i].name), i);
        }
    }
    for (const auto& [name, texture] : byName) {
        const bool isNumbered = name[1] >= '0' && name[1] <= '9';
        if (const auto other = byName.find((isNumbered ? "+a" : "+0") + name.substr(2)); other != byName.end()) {
            textures[texture].alternate = other->second;
        }
    }
}

} // namespace

std::vector<std::uint32_t> linkAnimations(std::vector<Texture>& textures) {
    std::vector<std::uint32_t> firstFrames(textures.size());
    std::iota(firstFrames.begin(), firstFrames.end(), 0);
    for (const char first : {'0', 'a'}) {
        for (const std::vector<std::uint32_t>& set : numberedSets(textures, '+', first)) {
            for (auto frame = set.begin(); frame != set.end(); ++frame) {
                std::rotate_copy(set.begin(), frame, set.end(), std::back_inserter(textures[*frame].frames));
                firstFrames[*frame] = set.front();
            }
        }
    }
    linkAlternates(textures);
    return firstFrames;
}

std::vector<std::vector<std::uint32_t>> findTileSets(const std::vector<Texture>& textures) {
    std::vector<std::vector<std::uint32_t>> tiles(textures.size());
    for (const std::vector<std::uint32_t>& set : numberedSets(textures, '-', '0')) {
        for (const std::uint32_t member : set) {
            tiles[member] = set;
        }
    }
    return tiles;
}

} // namespace squall::bsp
