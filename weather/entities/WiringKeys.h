#pragma once

#include <string_view>

// How Squall marks the wiring that it writes. This is a stored format: docs/story.md describes it. A multi_manager
// would take a mark for a name to fire, so Squall's are known by their names, and by the marked entity that leads to
// them.
namespace squall::weather::wiring {

inline constexpr std::string_view namePrefix = "squall_";
/// What a link of the mapper's fires once its clip has been deleted: a relay that fires nothing.
inline constexpr std::string_view removedName = "squall_removed";

inline constexpr const char* roleKey = "_squall";
/// A head starts a track's managers.
inline constexpr const char* startHead = "start";
inline constexpr const char* cueHead = "cue";
/// A step fires a name that a manager cannot list, and a pass fires what the cue used to.
inline constexpr const char* step = "step";
inline constexpr const char* pass = "pass";
/// A note holds a KeyChange.
inline constexpr const char* note = "note";

inline constexpr const char* classKey = "_squall_class";
inline constexpr const char* nameKey = "_squall_name";
inline constexpr const char* targetKey = "_squall_fired";
inline constexpr const char* minKey = "_squall_min";
inline constexpr const char* maxKey = "_squall_max";

inline constexpr const char* oldKey = "_squall_old_key";
inline constexpr const char* oldValue = "_squall_old_value";
inline constexpr const char* newKey = "_squall_new_key";
inline constexpr const char* newValue = "_squall_new_value";

} // namespace squall::weather::wiring
