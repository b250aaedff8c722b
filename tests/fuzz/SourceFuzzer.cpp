#include "bsp/disk/MapSource.h"
#include "tests/fuzz/Fuzzing.h"
#include "tests/support/OpenSpace.h"
#include "weather/entities/EntityReader.h"
#include "weather/entities/EntityWriter.h"
#include "weather/story/StoryEdits.h"

using namespace squall;
using namespace squall::weather;
using namespace squall::test;

namespace {

/// Gives the last entity that can start a row a clip, and moves the first firing of the mapper's.
Story editedStory(const Timeline& timeline) {
    StoryEdit edit(timeline);
    Cue cue;
    for (std::size_t index = 0; index < timeline.wiring().changed.size(); ++index) {
        cue = takesClips(timeline, {Cue::Kind::Entity, index}) ? Cue{Cue::Kind::Entity, index} : cue;
    }
    edit.add(cue, "storm", 2);
    if (const Row& row = timeline.rows().back(); !row.firings.empty() && row.firings.front().lock.empty()) {
        edit.move(row, row.firings.front(), 7);
    }
    return edit.result();
}

} // namespace

/// Writing with no edit changes no byte, and an edit is refused or leaves a source that can be read again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const bsp::Map map = openSpace();
    const Profile& profile = defaultProfile();
    allowingRefusal([&] {
        const EntityFile file(bsp::parseMapSource({reinterpret_cast<const char*>(data), size}, "fuzz.map"));
        RainEntities rainEntities = readWeather(file, profile).rainEntities;
        require(writeRainEntities(file, rainEntities, profile, map).text == file.text());

        std::vector<Text> warnings;
        importWeather(file, map, profile, warnings);
        rainEntities.story = editedStory(Timeline(file, map, rainEntities, profile.targets));
        const std::string text = writeRainEntities(file, rainEntities, profile, map).text;
        bool isRead = false;
        allowingRefusal([&] { isRead = !file.withText(text).entities().empty(); });
        require(isRead);
    });
    return 0;
}
