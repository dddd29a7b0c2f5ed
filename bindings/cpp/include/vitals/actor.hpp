// An actor to keep.
#pragma once

#include <functional>

#include "actor_ref.hpp"

namespace vitals {

/// An actor to keep. It stays valid when its world moves, and is safely stale once its world is gone.
/// It is a handle: copies mean the same actor, and only `despawn` removes that.
class Actor : public ActorRef {
  public:
    /// No actor.
    Actor() noexcept : ActorRef(&detail::no_world<Status::StaleActor>, ActorId::None) {}
    Actor(const ActorRef& other) noexcept : ActorRef(other.link_->retain(), other.id_) {}
    Actor(const Actor& other) noexcept : Actor(static_cast<const ActorRef&>(other)) {}
    Actor(Actor&& other) noexcept : Actor() { swap(other); }
    ~Actor() { link_->release(); }

    Actor& operator=(Actor other) noexcept {
        swap(other);
        return *this;
    }

  private:
    void swap(Actor& other) noexcept {
        std::swap(link_, other.link_);
        std::swap(id_, other.id_);
    }
};

}  // namespace vitals

template <>
struct std::hash<vitals::Actor> {
    std::size_t operator()(const vitals::Actor& actor) const noexcept { return std::hash<vitals::ActorId>()(actor); }
};
