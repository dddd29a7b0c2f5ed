// What every kind of actor has, besides the library's calls.
#pragma once

#include "link.hpp"

namespace vitals {

class Actor;

namespace detail {

class ActorHandle {
  public:
    ActorHandle(const Link* link, ActorId actor) noexcept : link_(link), id_(actor) {}
    ActorHandle(const ActorHandle&) noexcept = default;
    ActorHandle& operator=(const ActorHandle&) = delete;

    [[nodiscard]] ActorId id() const noexcept { return id_; }
    operator ActorId() const noexcept { return id_; }

    /// A small number that no other living actor has, to index your own arrays.
    [[nodiscard]] std::uint32_t index() const noexcept { return vitals::index(id_); }

    /// False once it is despawned, or its world is gone. Every other call then fails with `Status::StaleActor`.
    [[nodiscard]] bool exists() const noexcept {
        std::uint32_t answer = 0;
        return link_->invoke(vitals_actor_exists, id_, &answer) == VITALS_OK && answer != 0;
    }

    /// Whether both are the same actor of the same world.
    friend bool operator==(const ActorHandle& a, const ActorHandle& b) noexcept {
        return a.id_ == b.id_ && (a.link_ == b.link_ || a.id_ == ActorId::None);
    }
    friend bool operator!=(const ActorHandle& a, const ActorHandle& b) noexcept { return !(a == b); }

  protected:
    friend class vitals::Actor;

    const Link* link_;
    ActorId id_;
};

}  // namespace detail
}  // namespace vitals
