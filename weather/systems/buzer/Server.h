#pragma once

#include "weather/model/Profile.h"
#include "weather/model/RainEntities.h"
#include "weather/model/Weather.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace squall::weather {

enum class Source : std::uint8_t { None, Entities, Pcs, Override };

/// Returns "none", "entities", "pcs" or "override".
std::string_view idOf(Source source);

struct Fade {
    /// Only the target's rate, wind and spread are used.
    Weather target;
    /// `nextStep` and `end` are in seconds on the server's clock.
    double nextStep = 0;
    double end = 0;
};

/// The rain state that the server keeps in the player, and so carries across a level change.
struct PlayerRain {
    /// Only the rate, wind and spread of this weather are used.
    Weather current;
    std::optional<Fade> fade;
};

struct ServerStart {
    /// The .pcs beside the map. It counts only where the game would read it.
    std::optional<Weather> pcs;
    bool isDeathmatch = false;
    /// The result of the previous map's Server::carriedRain.
    PlayerRain carried;
};

inline bool takesTriggers(const Profile& profile, bool isDeathmatch) {
    return !isDeathmatch || profile.inDeathmatch == InDeathmatch::CanBeTriggered;
}

struct Message {
    double time = 0;
    /// The weather as the client receives it.
    Weather weather;
};

/// The game's server from the start of a map, and the weather that its client holds. Copies are cheap: to plot a
/// fade ahead, advance a copy to fadeEnd() and read its messages.
class Server {
public:
    Server(const RainEntities& rainEntities, const Profile& profile, const ServerStart& start = {});
    /// Constant weather that no message carries, so that it is neither rounded nor wrapped.
    explicit Server(const Weather& overriding);

    /// Fires every modifier of this name now. False if none of them can be triggered.
    bool trigger(std::string_view name);
    /// Removes every modifier of this name, as a killtarget does. The weather stays as it is.
    void remove(std::string_view name);
    /// Plays the fade steps up to and including this time. The clock never runs back.
    void advanceTo(double time);

    double time() const { return time_; }
    /// The end of the running fade, or of the one that a constant modifier is about to start.
    std::optional<double> fadeEnd() const;
    const Weather& weather() const { return client_; }
    Source source() const { return source_; }
    /// The first message, and each later one that changed something.
    const std::vector<Message>& messages() const { return messages_; }
    /// The player's rain state for the next map, whose clock starts at 0.
    PlayerRain carriedRain() const;

private:
    /// Returns true if the change is instant, so that a message is due.
    bool fire(const Modifier& modifier);
    void fireConstants();
    void playFadeTo(double time);
    void stepFade();
    void update();

    /// The entities that spawn in this game mode, with the constant flag as the game sees it.
    std::shared_ptr<const RainEntities> spawned_;
    Profile profile_;
    bool takesTriggers_ = false;
    bool areConstantsDue_ = false;
    double time_ = 0;
    PlayerRain player_;
    Weather client_;
    Source source_ = Source::None;
    std::vector<Message> messages_;
};

} // namespace squall::weather
