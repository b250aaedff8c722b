#pragma once

#include "bsp/Entity.h"
#include "bsp/EntityState.h"
#include "bsp/Geometry.h"
#include "bsp/game/EntityClass.h"
#include "bsp/game/Names.h"
#include "bsp/logic/LogicEvent.h"
#include "bsp/logic/Schedule.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace squall::bsp {

class Edict;
class Level;

/// Who set a chain of firings off: the player, an entity, or neither.
struct Activator {
    const Edict* edict = nullptr;
    bool isPlayer = false;
};

inline constexpr Activator byPlayer{.isPlayer = true};

struct Firing {
    UseType type = UseType::Toggle;
    Activator activator;
    /// Null for the player, and for a firing that has waited for a delay.
    const Edict* caller = nullptr;
};

/// An entity's indices in the lists of EntityStates.
struct Parts {
    std::optional<std::uint32_t> brush;
    std::optional<std::uint32_t> sprite;
    std::optional<std::uint32_t> model;
    std::optional<std::uint32_t> beam;
};

/// What an edict is made from.
struct SpawnArgs {
    Level& level;
    std::uint32_t index;
    const Entity& entity;
    const EntityClass& entityClass;
    Parts parts;

    bool has(int SpawnFlags::* flag) const { return hasFlag(entity, entityClass.flags.*flag); }
    /// For classes that toggle in one game, and need a flag for it in another.
    bool canToggle() const { return entityClass.flags.toggles == 0 || has(&SpawnFlags::toggles); }
    bool isNamed() const { return !entity.value("targetname").empty(); }
    /// The keys "speed" and "wait", or the class's defaults.
    float speed() const;
    float wait() const;
    Target target(std::string_view key) const;
};

/// How the player sets an entity off.
enum class Contact : std::uint8_t {
    None,
    /// By being inside its brushes.
    Volume,
    /// By moving against its brushes.
    Bump,
    /// By being inside Edict::field.
    Field
};

/// An entity while its map plays. By itself it does nothing when it is fired.
class Edict {
public:
    explicit Edict(const SpawnArgs& args);
    Edict(const Edict&) = delete;
    Edict& operator=(const Edict&) = delete;
    virtual ~Edict() = default;

    /// Called once, when every edict is there.
    virtual void start() {}
    virtual void use(const Firing&) {}
    /// Called in each step of a contact. `enters` is set in the first.
    virtual void touch(bool /*enters*/) {}
    /// Whether the entity can hold others back, and whether it does.
    virtual bool isMaster() const { return false; }
    virtual bool locks() const { return false; }
    /// Takes the entity out of the map.
    virtual void remove();

    std::uint32_t index() const { return index_; }
    const Parts& parts() const { return parts_; }
    bool isRemoved() const { return isRemoved_; }
    bool isUsable() const { return isUsable_ && !isRemoved_; }
    Contact contact() const { return isRemoved_ ? Contact::None : contact_; }
    const Box& field() const { return field_; }
    /// The entity's own origin and angles, as they are written.
    const Pose& home() const { return home_; }

    const Target& target() const { return target_; }
    void setTarget(const Target& target) { target_ = target; }
    /// The render keys as they are now.
    const Appearance& appearance() const { return appearance_; }
    void setAppearance(const Appearance& keys);

protected:
    Level& level() const { return level_; }
    /// Only for an entity that has a brush.
    BrushState& brush() const;
    void report(LogicEvent::Kind kind, std::string_view name = {}) const;

    void setContact(Contact contact, const Box& field = {});
    void setDelay(float seconds) { delay_ = seconds; }
    void setUsable(bool isUsable) { isUsable_ = isUsable; }
    /// Whether the entity's master holds it back, which is logged if `reports` is set.
    bool isLocked(bool reports = true) const;

    /// After the key "delay", removes the entity's killtarget and fires its target.
    void useTargets(Activator activator, UseType type = UseType::Toggle);
    /// Fires a target at once.
    void fire(const Target& target, Activator activator, UseType type = UseType::Toggle);

    /// Runs the job in a later step, in place of the one that the entity was waiting for.
    void thinkIn(double seconds, Schedule::Job job);
    void thinkAt(double time, Schedule::Job job);
    void stopThinking();

private:
    Level& level_;
    std::uint32_t index_;
    Parts parts_;
    Pose home_;
    Appearance appearance_;
    Target target_;
    Name* killTarget_;
    Name* master_;
    float delay_;
    Schedule::Ticket thought_{};
    Box field_;
    Contact contact_ = Contact::None;
    bool isUsable_;
    bool isRemoved_ = false;
};

} // namespace squall::bsp
