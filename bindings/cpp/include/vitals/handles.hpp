// Handles to what a world owns. They are plain numbers: compare, hash, store and send them.
#pragma once

#include <vitals.h>

#include <cstdint>

namespace vitals {

/// An actor, without its world. A stale one never reaches another actor.
enum class ActorId : VitalsActor { None = 0 };

/// A set of rules. Every world has `Default`, named "default".
enum class Rules : VitalsRules { None = 0, Default = VITALS_DEFAULT_RULES };

/// An effect.
enum class Effect : VitalsEffect { None = 0 };

/// A small number that no other living actor has, to index your own arrays.
constexpr std::uint32_t index(ActorId actor) noexcept { return static_cast<std::uint32_t>(actor); }

/// The duration of an effect that lasts until it is removed.
inline constexpr double forever = VITALS_FOREVER;

}  // namespace vitals
