#include "bsp/logic/LoopGuard.h"

#include "bsp/base/Limits.h"

#include <algorithm>
#include <utility>

namespace squall::bsp {
namespace {

/// A counter or a changed target can lead back to an entity and still end, so a few rounds are not yet a loop.
constexpr std::uint32_t maxRounds = 3;
constexpr std::size_t maxAllowance = 8 * limits::entities;
constexpr std::size_t allowancePerTick = 256;
constexpr std::uint32_t maxWaitingForOne = 4096;
constexpr std::uint32_t maxWaitingUnderStrain = 16;
constexpr std::size_t maxWaiting = 2 * limits::entities;

} // namespace

LoopGuard::LoopGuard(const Schedule& schedule, EventLog& log, std::vector<std::uint32_t> groups)
    : schedule_(schedule), log_(log), groups_(std::move(groups)), records_(groups_.size()), links_(1),
      tick_(schedule.now()), allowance_(maxAllowance) {}

std::optional<LoopGuard::Chain> LoopGuard::extend(Chain chain, std::uint32_t entity) {
    if (!spend(1)) {
        return std::nullopt;
    }
    if (records_[entity].stoppedAt == tick_ || records_[entity].isHalted) {
        return std::nullopt;
    }
    Record& group = records_[groups_[entity]];
    group.firings = std::exchange(group.firedAt, tick_) == tick_ ? group.firings + 1 : 1;
    if (group.firings > maxRounds && closesLoop(chain, groups_[entity])) {
        stopLoop(chain, groups_[entity]);
        return std::nullopt;
    }
    links_.push_back({entity, chain});
    return links_.size() - 1;
}

bool LoopGuard::spend(std::size_t firings) {
    catchUp();
    if (firings > allowance_) {
        allowance_ = 0;
        overflow();
        return false;
    }
    allowance_ -= firings;
    return true;
}

bool LoopGuard::hold(std::uint32_t entity) {
    catchUp();
    Record& record = records_[entity];
    // Firings that have multiplied and then go round for ever would use up the allowance, and starve the rest.
    const bool isStrained = allowance_ < maxAllowance / 2;
    record.isHalted = record.isHalted || record.waiting >= (isStrained ? maxWaitingUnderStrain : maxWaitingForOne);
    if (record.isHalted || waiting_ == maxWaiting) {
        overflow();
        return false;
    }
    ++record.waiting;
    ++waiting_;
    return true;
}

bool LoopGuard::release(std::uint32_t entity) {
    --waiting_;
    --records_[entity].waiting;
    return !records_[entity].isHalted;
}

void LoopGuard::catchUp() {
    if (const auto passed = static_cast<std::size_t>(schedule_.now() - tick_); passed > 0) {
        allowance_ = std::min(maxAllowance, allowance_ + passed * allowancePerTick);
        tick_ = schedule_.now();
        links_.resize(1);
    }
}

bool LoopGuard::closesLoop(Chain chain, std::uint32_t group) {
    constexpr std::size_t linksPerFiring = 16;
    std::uint32_t rounds = 0;
    std::size_t length = 0;
    for (; chain != 0 && rounds < maxRounds; chain = links_[chain].cause, ++length) {
        rounds += groups_[links_[chain].entity] == group ? 1 : 0;
    }
    spend(length / linksPerFiring);
    return rounds == maxRounds;
}

void LoopGuard::stopLoop(Chain chain, std::uint32_t group) {
    const bool isNew = !records_[group].isReported;
    std::uint32_t member = 0;
    do {
        member = links_[chain].entity;
        records_[member].stoppedAt = tick_;
        records_[groups_[member]].isReported = true;
        chain = links_[chain].cause;
    } while (groups_[member] != group);
    if (isNew) {
        log_.add(LogicEvent::Kind::Loop, std::nullopt, member);
    }
}

void LoopGuard::overflow() {
    if (!std::exchange(hasOverflowed_, true)) {
        log_.add(LogicEvent::Kind::Overflow, std::nullopt, std::nullopt);
    }
}

} // namespace squall::bsp
