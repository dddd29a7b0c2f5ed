// The world, which owns everything else.
#pragma once

#include <new>
#include <string_view>

#include "actor.hpp"

namespace vitals {

/// Actors, the rules and effects that they share, a clock and a queue of events.
/// Many threads may read a world, or one may change it.
class World {
  public:
    /// An empty world at time 0. If it cannot be made, `status` says why, and every call fails with that.
    World() noexcept : link_(open()) {}

    /// No world, like one that was moved from. It does not call the library.
    explicit World(std::nullptr_t /*none*/) noexcept : link_(&detail::no_world<Status::NullPointer>) {}
    World(World&& other) noexcept : link_(std::exchange(other.link_, &detail::no_world<Status::NullPointer>)) {}
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    World& operator=(World&& other) noexcept {
        World taken(std::move(other));
        std::swap(link_, taken.link_);
        return *this;
    }

    ~World() {
        if (detail::Link* link = own_link()) vitals_world_destroy(std::exchange(link->world, nullptr));
        link_->release();
    }

    /// `Ok`, or `OutOfMemory`, or `WrongSize` if the library has another ABI version than these headers,
    /// or `NullPointer` after a move.
    [[nodiscard]] Status status() const noexcept { return link_->world != nullptr ? Status::Ok : link_->absence; }

    /// Chooses who is told of failures that nobody looked at, in place of `print_unchecked`. Null is nobody.
    void set_unchecked_handler(UncheckedHandler handler) noexcept {
        if (detail::Link* link = own_link()) link->on_unchecked = handler;
    }

    /// For calls of the C interface. This world still owns it.
    [[nodiscard]] VitalsWorld* c_world() noexcept { return link_->world; }

    // Actors

    /// `spawn<ActorId>` gives only the number, and so counts no reference.
    template <class T = Actor>
    [[nodiscard]] VITALS_INLINE Result<T> spawn(Rules rules = Rules::Default) {
        return admit<T>(vitals_actor_spawn, rules);
    }

    /// Adds an actor that has `effects` from the start, so that they can shape its starting health.
    template <class T = Actor>
    [[nodiscard]] Result<T> spawn(Rules rules, Span<const Effect> effects) {
        return admit<T>(vitals_actor_spawn_with, rules, effects.data(), effects.size());
    }

    /// Spawns a saved actor. Its rules and effects are matched by name, and take this world's tuning.
    [[nodiscard]] Result<Actor> load_actor(Bytes saved) {
        return admit<Actor>(vitals_actor_load, saved.data(), saved.size());
    }

    /// The actor that an event, a batch or a packet names. It need not exist.
    [[nodiscard]] ActorRef actor(ActorId id) noexcept { return {link_, id}; }
    [[nodiscard]] ActorView actor(ActorId id) const noexcept { return {link_, id}; }

    [[nodiscard]] Result<std::vector<ActorId>> actors() const { return link_->list<ActorId>(vitals_world_actors); }

    [[nodiscard]] Result<std::size_t> actor_count() const {
        return link_->call<std::size_t>(vitals_world_actors, nullptr, 0U);
    }

    /// Allocates for `more` new actors at once, rather than as they spawn.
    Result<> reserve(std::size_t more) { return link_->call(vitals_world_reserve, more); }

    /// Lets teammates hurt each other, or not. It is off in a new world.
    Result<> set_friendly_fire(bool allowed) { return link_->call(vitals_world_set_friendly_fire, allowed); }
    [[nodiscard]] Result<bool> friendly_fire() const { return link_->call<bool>(vitals_world_friendly_fire); }

    // Time and events

    /// Closes the moment and lets `seconds` pass, rounded to the nearest flick.
    VITALS_INLINE Result<> advance(double seconds) { return link_->call(vitals_world_advance, seconds); }

    /// Closes the moment and lets flicks pass, of which a second has `VITALS_FLICKS_PER_SECOND`.
    VITALS_INLINE Result<> advance_flicks(std::int64_t count) {
        return link_->call(vitals_world_advance_flicks, count);
    }

    [[nodiscard]] Result<double> time() const { return link_->call<double>(vitals_world_time); }
    [[nodiscard]] Result<std::int64_t> flicks() const { return link_->call<std::int64_t>(vitals_world_flicks); }

    /// All events since the last take. They last until the next take or the world's end, whatever is called meanwhile.
    VITALS_INLINE Result<Span<const Event>> take_events() {
        const VitalsEvent* first;
        std::size_t count;
        if (const VitalsStatus code = link_->invoke(vitals_world_take_events, &first, &count)) return link_->fail(code);
        return Result<Span<const Event>>({reinterpret_cast<const Event*>(first), count});
    }

    /// All kinds are on in a new world, and saves leave this out.
    Result<> set_event_enabled(EventKind kind, bool enabled) {
        return link_->call(vitals_world_set_event_enabled, kind, enabled);
    }

    // Batches. Each does what the single calls would, in order. An output is empty, or as long as `ids`.

    /// `options` is empty, or has one entry for all, or one for each. An actor that does not exist gets
    /// `Outcome::Gone`, and the batch goes on.
    Result<> hit_many(Span<const ActorId> ids, Span<const double> amounts, Span<const HitOptions> options = {},
                      Span<HitResult> results = {}) {
        if (amounts.size() != ids.size() || !fits(results, ids)) return link_->refuse(Status::LengthMismatch);
        return link_->call(vitals_world_hit_many, ids.data(), amounts.data(), ids.size(), options.data(),
                           options.size(), or_null(results));
    }

    Result<> heal_many(Span<const ActorId> ids, Span<const double> amounts, Span<const Credit> credits = {},
                       Span<HealResult> results = {}) {
        if (amounts.size() != ids.size() || !fits(results, ids)) return link_->refuse(Status::LengthMismatch);
        return link_->call(vitals_world_heal_many, ids.data(), amounts.data(), ids.size(), credits.data(),
                           credits.size(), or_null(results));
    }

    Result<> spend_many(Span<const ActorId> ids, Span<const double> costs, Span<SpendResult> results = {}) {
        if (costs.size() != ids.size() || !fits(results, ids)) return link_->refuse(Status::LengthMismatch);
        return link_->call(vitals_world_spend_many, ids.data(), costs.data(), ids.size(), or_null(results));
    }

    /// Reads health and stamina, and counts the actors that do not exist. Those read as 0.
    Result<std::size_t> levels_many(Span<const ActorId> ids, Span<double> health, Span<double> stamina = {}) const {
        return read_many(vitals_world_levels_many, ids, health, stamina);
    }

    /// Like `levels_many`, with the fractions that a HUD's bars show.
    Result<std::size_t> fractions_many(Span<const ActorId> ids, Span<double> health, Span<double> stamina = {}) const {
        return read_many(vitals_world_fractions_many, ids, health, stamina);
    }

    // Saves

    /// All that is needed to go on in a fresh world, on any platform. Events are not part of it.
    [[nodiscard]] Result<std::vector<std::uint8_t>> save() const {
        return link_->list<std::uint8_t>(vitals_world_save);
    }

    /// Like `save`, but reuses the vector's memory.
    [[nodiscard]] Result<> save_into(std::vector<std::uint8_t>& bytes) const {
        return link_->list_into(bytes, vitals_world_save);
    }

    /// Writes a save into memory of your own, and gives its size.
    [[nodiscard]] Result<std::size_t> save_into(Span<std::uint8_t> buffer) const {
        // The library would take a null buffer as a question.
        if (buffer.empty()) return link_->refuse(Status::BufferTooSmall);
        return link_->call<std::size_t>(vitals_world_save, buffer.data(), buffer.size());
    }

    [[nodiscard]] Result<std::size_t> save_size() const {
        return link_->call<std::size_t>(vitals_world_save, nullptr, 0U);
    }

    /// Becomes the world of a save. It drops queued events and voids handles made after the save.
    [[nodiscard]] Result<> restore(Bytes saved) {
        return link_->call(vitals_world_restore, saved.data(), saved.size());
    }

    /// A hash of all that a save holds. Worlds that had the same calls have the same one.
    [[nodiscard]] Result<std::uint64_t> checksum() const { return link_->call<std::uint64_t>(vitals_world_checksum); }

    // Rules, effects and names

    /// Defines or retunes all that is in a rules file, given its TOML text.
    [[nodiscard]] Result<> load_rules_file(std::string_view toml) {
        return link_->call(vitals_world_load_rules_file, Bytes(toml).data(), toml.size());
    }

    /// Adds rules without a name.
    [[nodiscard]] Result<Rules> create_rules(const RulesDef& def) { return submit<Rules>(vitals_rules_create, def); }

    /// Adds rules under a name, or retunes those that have it.
    [[nodiscard]] Result<Rules> define_rules(std::string_view key, const RulesDef& def) {
        return submit<Rules>(vitals_rules_define, def, detail::CName(key).c_str());
    }

    /// Changes rules. Their actors follow at once, and it never downs or revives one.
    [[nodiscard]] Result<> retune_rules(Rules rules, const RulesDef& def) {
        return submit<void>(vitals_rules_retune, def, rules);
    }

    [[nodiscard]] Result<Rules> find_rules(std::string_view key) const { return find<Rules>(vitals_rules_find, key); }

    [[nodiscard]] Result<RulesDef> rules_def(Rules rules) const {
        return describe<RulesDef, VitalsRulesDef>(vitals_rules_def, rules);
    }

    /// It is empty if they have none.
    [[nodiscard]] Result<std::string> rules_name(Rules rules) const { return link_->text(vitals_rules_name, rules); }

    /// The handles of rules count from 1 up to this.
    [[nodiscard]] Result<std::uint32_t> rules_count() const { return link_->call<std::uint32_t>(vitals_rules_count); }

    /// Adds an effect without a name.
    [[nodiscard]] Result<Effect> create_effect(const EffectDef& def) {
        return submit<Effect>(vitals_effect_create, def);
    }

    /// Adds an effect under a name, or retunes the one that has it.
    [[nodiscard]] Result<Effect> define_effect(std::string_view key, const EffectDef& def) {
        return submit<Effect>(vitals_effect_define, def, detail::CName(key).c_str());
    }

    /// Changes an effect. Where it is running it follows at once, and keeps its time left.
    [[nodiscard]] Result<> retune_effect(Effect effect, const EffectDef& def) {
        return submit<void>(vitals_effect_retune, def, effect);
    }

    [[nodiscard]] Result<Effect> find_effect(std::string_view key) const {
        return find<Effect>(vitals_effect_find, key);
    }

    [[nodiscard]] Result<EffectDef> effect_def(Effect effect) const {
        return describe<EffectDef, VitalsEffectDef>(vitals_effect_def, effect);
    }

    /// It is empty if the effect has none.
    [[nodiscard]] Result<std::string> effect_name(Effect effect) const {
        return link_->text(vitals_effect_name, effect);
    }

    /// The handles of effects count from 1 up to this.
    [[nodiscard]] Result<std::uint32_t> effect_count() const { return link_->call<std::uint32_t>(vitals_effect_count); }

    /// The number of a damage type, tag, group or cause. A new name gets the next free one.
    [[nodiscard]] Result<std::uint32_t> define_name(NameKind kind, std::string_view key) {
        return link_->call<std::uint32_t>(vitals_name_define, kind, detail::CName(key).c_str());
    }

    [[nodiscard]] Result<std::uint32_t> find_name(NameKind kind, std::string_view key) const {
        return find<std::uint32_t>(vitals_name_find, key, kind);
    }

    [[nodiscard]] Result<std::string> name(NameKind kind, std::uint32_t number) const {
        return link_->text(vitals_name_text, kind, number);
    }

  private:
    static const detail::Link* open() noexcept {
        if (vitals_abi_version() != VITALS_ABI_VERSION) return &detail::no_world<Status::WrongSize>;
        auto* link = new (std::nothrow) detail::Link{nullptr, Status::StaleActor, print_unchecked, {1}};
        if (link != nullptr && vitals_world_create(&link->world) == VITALS_OK) return link;
        delete link;
        return &detail::no_world<Status::OutOfMemory>;
    }

    /// Only the links that stand for no world are truly constant.
    detail::Link* own_link() noexcept { return link_->world != nullptr ? const_cast<detail::Link*>(link_) : nullptr; }

    template <class T>
    static bool fits(Span<T> output, Span<const ActorId> ids) noexcept {
        return output.empty() || output.size() == ids.size();
    }

    /// An emptied vector still points at its memory.
    template <class T>
    static T* or_null(Span<T> output) noexcept {
        return output.empty() ? nullptr : output.data();
    }

    template <class Function>
    Result<std::size_t> read_many(Function function, Span<const ActorId> ids, Span<double> health,
                                  Span<double> stamina) const {
        if (!fits(health, ids) || !fits(stamina, ids)) return link_->refuse(Status::LengthMismatch);
        return link_->call<std::size_t>(function, ids.data(), ids.size(), or_null(health), or_null(stamina));
    }

    template <class T, class Function, class... Arguments>
    VITALS_INLINE Result<T> admit(Function function, Arguments... arguments) {
        static_assert(std::is_same_v<T, Actor> || std::is_same_v<T, ActorId>, "a spawn gives an Actor or an ActorId");
        VitalsActor id;
        if (const VitalsStatus code = link_->invoke(function, arguments..., &id)) return link_->fail(code);
        return Result<T>(actor(ActorId{id}));
    }

    /// The library's message cannot tell which name was missed, so this adds it.
    template <class T, class Function, class... Arguments>
    Result<T> find(Function function, std::string_view key, Arguments... arguments) const {
        Result<T> found = link_->call<T>(function, arguments..., detail::CName(key).c_str());
        if (found.ok()) return found;
        Error error(found.status(), std::string(found.message()).append(": \"").append(key).append("\""));
        return detail::Failure(std::move(error), link_->on_unchecked);
    }

    template <class T, class Function, class Def, class... Arguments>
    Result<T> submit(Function function, const Def& def, Arguments... arguments) {
        const auto twin = detail::def_to_c(def);
        return link_->call<T>(function, arguments..., &twin);
    }

    template <class Def, class CDef, class Function, class Handle>
    Result<Def> describe(Function function, Handle handle) const {
        CDef twin{};
        if (const VitalsStatus code = link_->invoke(function, handle, &twin, sizeof twin)) return link_->fail(code);
        return Result<Def>(detail::def_from_c(twin));
    }

    const detail::Link* link_;
};

}  // namespace vitals
