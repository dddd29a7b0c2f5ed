// Reading an actor.
#pragma once

#include "link.hpp"

namespace vitals {

class World;

/// An actor to read. Like a string_view, it must not outlive its world: keep an `Actor` or an `ActorId` instead.
class ActorView {
  public:
    ActorView(const ActorView&) noexcept = default;
    ActorView& operator=(const ActorView&) = delete;

    [[nodiscard]] ActorId id() const noexcept { return id_; }
    operator ActorId() const noexcept { return id_; }

    /// A small number that no other living actor has, to index your own arrays.
    [[nodiscard]] std::uint32_t index() const noexcept { return vitals::index(id_); }

    /// False once it is despawned, or its world is gone. Every other call then fails with `Status::StaleActor`.
    [[nodiscard]] bool exists() const noexcept {
        std::uint32_t answer = 0;
        return link_->invoke(vitals_actor_exists, id_, &answer) == VITALS_OK && answer != 0;
    }

    /// Its health, with the heals of this moment.
    [[nodiscard]] VITALS_INLINE Result<double> health() const { return link_->call<double>(vitals_actor_health, id_); }

    [[nodiscard]] VITALS_INLINE Result<double> stamina() const {
        return link_->call<double>(vitals_actor_stamina, id_);
    }

    /// All of its numbers.
    [[nodiscard]] VITALS_INLINE Result<Reading> read() const { return link_->call<Reading>(vitals_actor_read, id_); }

    /// What a HUD shows of it.
    [[nodiscard]] VITALS_INLINE Result<Hud> hud() const { return link_->call<Hud>(vitals_actor_hud, id_); }

    /// What that hit would give, without changing anything.
    [[nodiscard]] Result<HitResult> preview(double amount, const HitOptions& options = {}) const {
        return link_->call<HitResult>(vitals_actor_preview, id_, amount, &options);
    }

    /// Whether a heal would do anything, so that a game can refuse a bandage.
    [[nodiscard]] Result<bool> can_heal() const { return link_->call<bool>(vitals_actor_can_heal, id_); }

    /// Its effects, oldest first.
    [[nodiscard]] Result<std::vector<ActiveEffect>> effects() const {
        return link_->list<ActiveEffect>(vitals_actor_effects, id_);
    }

    /// Like `effects`, but reuses the vector's memory.
    Result<> effects_into(std::vector<ActiveEffect>& list) const {
        return link_->list_into(list, vitals_actor_effects, id_);
    }

    /// A setting as it holds for this actor, with its own base and its modifiers.
    /// `position` is the setting's layer, stage or damage type, if it has one.
    [[nodiscard]] Result<double> setting(Setting which, std::uint32_t position = 0) const {
        return link_->call<double>(vitals_actor_setting, id_, which, position);
    }

    /// A setting's base for this actor: its own if it has one, or else that of its rules.
    [[nodiscard]] Result<double> base(Setting which, std::uint32_t position = 0) const {
        return link_->call<double>(vitals_actor_base, id_, which, position);
    }

    /// This actor alone, for a save game or a client. See `World::load_actor` and `ActorRef::restore`.
    [[nodiscard]] Result<std::vector<std::uint8_t>> save() const {
        return link_->list<std::uint8_t>(vitals_actor_save, id_);
    }

    /// Like `save`, but reuses the vector's memory.
    [[nodiscard]] Result<> save_into(std::vector<std::uint8_t>& bytes) const {
        return link_->list_into(bytes, vitals_actor_save, id_);
    }

    /// Whether both are the same actor of the same world.
    friend bool operator==(const ActorView& a, const ActorView& b) noexcept {
        return a.id_ == b.id_ && (a.link_ == b.link_ || a.id_ == ActorId::None);
    }
    friend bool operator!=(const ActorView& a, const ActorView& b) noexcept { return !(a == b); }

  private:
    friend class Actor;
    friend class ActorRef;
    friend class World;

    ActorView(const detail::Link* link, ActorId actor) noexcept : link_(link), id_(actor) {}

    const detail::Link* link_;
    ActorId id_;
};

}  // namespace vitals
