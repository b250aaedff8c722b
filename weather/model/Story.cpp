#include "weather/model/Story.h"

#include <algorithm>
#include <tuple>

namespace squall::weather {
namespace {

auto rankOf(const EntityRef& ref) {
    return std::tuple(ref.className, ref.name, ref.min.x, ref.min.y, ref.min.z, ref.max.x, ref.max.y, ref.max.z,
                      ref.target);
}

} // namespace

std::size_t Story::clipCount() const {
    std::size_t count = 0;
    for (const Track& track : tracks) {
        count += track.clips.size();
    }
    return count;
}

void Story::tidy() {
    std::erase_if(tracks, [](const Track& track) { return track.clips.empty(); });
    for (Track& track : tracks) {
        std::ranges::sort(track.clips, {}, [](const Clip& clip) { return std::tie(clip.delay, clip.target); });
    }
    std::ranges::stable_sort(tracks, {}, [](const Track& track) {
        return std::pair(rankOf(track.cue.value_or(EntityRef())), track.repeat);
    });
    std::ranges::stable_sort(changes, {},
                             [](const KeyChange& change) { return std::pair(rankOf(change.entity), change.was.key); });
}

void Story::retarget(const std::string& name, const std::string& newName) {
    for (Track& track : tracks) {
        for (Clip& clip : track.clips) {
            clip.target = clip.target == name ? newName : clip.target;
        }
        std::erase_if(track.clips, [](const Clip& clip) { return clip.target.empty(); });
    }
    tidy();
}

} // namespace squall::weather
