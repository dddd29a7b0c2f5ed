// What a world has besides the library's calls: its lifetime, and the way to its actors.
#pragma once

#include <new>

#include "actor.hpp"

namespace vitals::detail {

class WorldHandle {
  public:
    /// An empty world at time 0. If it cannot be made, `status` says why, and every call fails with that.
    WorldHandle() noexcept : link_(open()) {}

    /// No world, like one that was moved from. It does not call the library.
    explicit WorldHandle(std::nullptr_t /*none*/) noexcept : link_(&no_world<Status::NullPointer>) {}
    WorldHandle(WorldHandle&& other) noexcept : link_(std::exchange(other.link_, &no_world<Status::NullPointer>)) {}
    WorldHandle(const WorldHandle&) = delete;
    WorldHandle& operator=(const WorldHandle&) = delete;

    WorldHandle& operator=(WorldHandle&& other) noexcept {
        WorldHandle taken(std::move(other));
        std::swap(link_, taken.link_);
        return *this;
    }

    ~WorldHandle() {
        if (Link* link = own_link()) vitals_world_destroy(std::exchange(link->world, nullptr));
        link_->release();
    }

    /// `Ok`, or `OutOfMemory`, or `WrongSize` if the library is older than these headers or of another ABI version,
    /// or `NullPointer` after a move.
    [[nodiscard]] Status status() const noexcept { return link_->world != nullptr ? Status::Ok : link_->absence; }

    /// Chooses who is told of failures that nobody looked at, in place of `print_unchecked`. Null is nobody.
    void set_unchecked_handler(UncheckedHandler handler) noexcept {
        if (Link* link = own_link()) link->on_unchecked = handler;
    }

    /// For calls of the C interface. This world still owns it.
    [[nodiscard]] VitalsWorld* c_world() noexcept { return link_->world; }

    /// The actor that an event, a batch or a packet names. It need not exist.
    [[nodiscard]] ActorRef actor(ActorId id) noexcept { return {link_, id}; }
    [[nodiscard]] ActorView actor(ActorId id) const noexcept { return {link_, id}; }

    [[nodiscard]] Result<std::size_t> actor_count() const { return link_->measure(vitals_world_actors); }

  protected:
    template <class T, class Function, class... Arguments>
    VITALS_INLINE Result<T> admit(Function function, Arguments... arguments) {
        static_assert(std::is_same_v<T, Actor> || std::is_same_v<T, ActorId>, "a spawn gives an Actor or an ActorId");
        VitalsActor id;
        if (const VitalsStatus code = link_->invoke(function, arguments..., &id)) return link_->fail(code);
        return Result<T>(actor(ActorId{id}));
    }

    const Link* link_;

  private:
    static const Link* open() noexcept {
        if (vitals_abi_version() != VITALS_ABI_VERSION) return &no_world<Status::WrongSize>;
        auto* link = new (std::nothrow) Link{nullptr, Status::StaleActor, print_unchecked, {1}};
        const VitalsStatus code = link != nullptr ? vitals_world_create(&link->world) : VITALS_ERROR_OUT_OF_MEMORY;
        if (code == VITALS_OK) return link;
        delete link;
        return code == VITALS_ERROR_WRONG_SIZE ? &no_world<Status::WrongSize> : &no_world<Status::OutOfMemory>;
    }

    /// Only the links that stand for no world are truly constant.
    Link* own_link() noexcept { return link_->world != nullptr ? const_cast<Link*>(link_) : nullptr; }
};

}  // namespace vitals::detail
