// Commanding an actor.
#pragma once

#include <functional>

#include "actor_view.hpp"

namespace vitals {

/// An actor to read and command. It must not outlive its world, and costs nothing to make or pass.
/// A command that bounces, such as a hit on a protected actor, is an outcome and not a failure.
class ActorRef : public ActorView {
  public:
    /// `hit<void>` does the same without working out a result, and so do `heal<void>` and `spend<void>`.
    template <class T = HitResult>
    VITALS_INLINE Result<T> hit(double amount) const {
        return link_->command<T>(vitals_actor_hit, id_, amount, nullptr);
    }
    template <class T = HitResult>
    VITALS_INLINE Result<T> hit(double amount, const HitOptions& options) const {
        return link_->command<T>(vitals_actor_hit, id_, amount, &options);
    }

    /// Downs it, whatever protects it.
    Result<HitResult> kill(const Credit& credit = {}) const {
        return link_->call<HitResult>(vitals_actor_kill, id_, &credit);
    }

    /// The heal shows in readings at once, but this moment's hits count before it.
    template <class T = HealResult>
    VITALS_INLINE Result<T> heal(double amount) const {
        return link_->command<T>(vitals_actor_heal, id_, amount, nullptr);
    }
    template <class T = HealResult>
    VITALS_INLINE Result<T> heal(double amount, const Credit& credit) const {
        return link_->command<T>(vitals_actor_heal, id_, amount, &credit);
    }

    /// Stands it up if it is down, with its revive health, stamina and dash.
    Result<Outcome> revive() const { return link_->call<Outcome>(vitals_actor_revive, id_); }

    /// Protects it for `seconds`, unless it is protected for longer already.
    Result<Outcome> protect(double seconds) const { return link_->call<Outcome>(vitals_actor_protect, id_, seconds); }

    /// Readies it for the next level: it stands, has at least its carry-over health, and loses its shields.
    Result<> carry_over() const { return link_->call(vitals_actor_carry_over, id_); }

    /// Adds to a shield layer, up to its cap.
    Result<HealResult> add_shield(std::uint32_t layer, double amount) const {
        return link_->call<HealResult>(vitals_actor_add_shield, id_, layer, amount);
    }

    /// Pays for a move in full, or refuses it: see `allowed` in the result.
    template <class T = SpendResult>
    VITALS_INLINE Result<T> spend(double cost) const {
        return link_->command<T>(vitals_actor_spend, id_, cost);
    }

    /// Holds or drops the wish to sprint. Calling it on every frame costs next to nothing.
    VITALS_INLINE Result<> set_sprinting(bool wish) const { return link_->call(vitals_actor_set_sprinting, id_, wish); }

    /// Gives stamina back, as a potion does.
    Result<HealResult> add_stamina(double amount) const {
        return link_->call<HealResult>(vitals_actor_add_stamina, id_, amount);
    }

    /// Uses a dash charge and pays its cost: see `allowed` in the result.
    VITALS_INLINE Result<SpendResult> dash() const { return link_->call<SpendResult>(vitals_actor_dash, id_); }

    VITALS_INLINE Result<Outcome> apply(Effect effect) const {
        return link_->call<Outcome>(vitals_actor_apply, id_, effect, nullptr);
    }
    VITALS_INLINE Result<Outcome> apply(Effect effect, const ApplyOptions& options) const {
        return link_->call<Outcome>(vitals_actor_apply, id_, effect, &options);
    }

    /// Ends an effect with all its stacks and copies, and counts the copies.
    VITALS_INLINE Result<std::uint32_t> remove_effect(Effect effect) const {
        return link_->call<std::uint32_t>(vitals_actor_remove_effect, id_, effect);
    }

    /// Ends and counts the effects that have any of `tags`, one bit each.
    Result<std::uint32_t> remove_tagged(std::uint32_t tags) const {
        return link_->call<std::uint32_t>(vitals_actor_remove_tagged, id_, tags);
    }

    /// Ends and counts all of its effects.
    Result<std::uint32_t> clear_effects() const { return link_->call<std::uint32_t>(vitals_actor_clear_effects, id_); }

    /// Gives it its own base for a setting, as a level-up does. Modifiers apply on top.
    Result<> set_base(Setting which, double value) const { return set_base(which, 0, value); }
    Result<> set_base(Setting which, std::uint32_t position, double value) const {
        return link_->call(vitals_actor_set_base, id_, which, position, value);
    }

    /// Lets its base for a setting follow its rules again.
    Result<> clear_base(Setting which, std::uint32_t position = 0) const {
        return link_->call(vitals_actor_clear_base, id_, which, position);
    }

    /// Team 0 is none.
    Result<> set_team(std::uint32_t team) const { return link_->call(vitals_actor_set_team, id_, team); }

    /// Stops all of its timers, or lets them run on. It still takes commands.
    Result<> set_paused(bool paused) const { return link_->call(vitals_actor_set_paused, id_, paused); }

    /// Lets it play by other rules, as if its own had been retuned.
    Result<> set_rules(Rules rules) const { return link_->call(vitals_actor_set_rules, id_, rules); }

    /// Overwrites it with a saved actor, as a client does with a server's.
    [[nodiscard]] Result<> restore(Bytes saved) const {
        return link_->call(vitals_actor_restore, id_, saved.data(), saved.size());
    }

    /// Removes it from its world. Its queued events stay.
    VITALS_INLINE Result<> despawn() const { return link_->call(vitals_actor_despawn, id_); }

  private:
    friend class Actor;
    friend class World;

    ActorRef(const detail::Link* link, ActorId actor) noexcept : ActorView(link, actor) {}
};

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
