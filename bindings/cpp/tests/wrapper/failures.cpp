// Failures as values, and handles that outlive what they mean.
#include <cmath>
#include <thread>
#include <unordered_set>

#include "../expect.hpp"

using namespace vitals;
using harness::contains;
using harness::unchecked;

static_assert(!std::is_copy_constructible_v<World> && std::is_nothrow_move_constructible_v<World>);
static_assert(std::is_nothrow_move_constructible_v<Actor> && sizeof(Actor) <= 16);
static_assert(!std::is_constructible_v<bool, Result<SpendResult>>, "`if (hero.dash())` would pass a refused dash");
static_assert(!std::is_convertible_v<Effect, Rules> && !std::is_convertible_v<int, ActorId>);
static_assert(!std::is_convertible_v<std::vector<Actor>&, Span<const ActorId>>);

TEST(a_stale_actor_is_a_failure_with_the_cores_message) {
    World world = harness::world();
    const Actor hero = world.spawn();
    hero.despawn();
    const Actor heir = world.spawn();
    const Result<HitResult> hit = hero.hit(30);
    EXPECT(hit.status() == Status::StaleActor && hit.taken == 0 && hit.outcome == Outcome::Gone);
    EXPECT(std::string(hit.message()) == vitals_status_text(VITALS_ERROR_STALE_ACTOR));
    EXPECT(heir.index() == hero.index() && heir != hero && heir.health() == 100 && !hero.exists());

    const Result<Outcome> revived = hero.revive();
    EXPECT(!revived.ok() && revived == Outcome::Gone);
    EXPECT(!hero.hud().ok() && !hero.effects().ok() && !hero.save().ok() && !hero.despawn());
    EXPECT(hero.health().value_or(-1) == -1 && heir.health().value_or(-1) == 100);
}

TEST(a_failure_that_nobody_looks_at_is_reported_once) {
    World world = harness::world();
    const ActorRef nobody = world.actor(ActorId::None);
    nobody.hit(30).ignore();
    EXPECT(unchecked().empty());

    nobody.hit(30);
    EXPECT(nobody.health() == 0);
    world.advance(-1);
    EXPECT(unchecked().size() == 3 && contains(unchecked().back(), "a time step must be from 0"));
    unchecked().clear();
    {
        Result<> first = world.advance(-1);
        Result<> moved = std::move(first);
        EXPECT(unchecked().empty());
        moved = world.advance(-2);
        EXPECT(unchecked().size() == 1 && contains(unchecked().back(), "not -1"));
        moved = world.advance(1);
        EXPECT(unchecked().size() == 2 && contains(unchecked().back(), "not -2"));
    }
    EXPECT(unchecked().size() == 2);
    unchecked().clear();

    world.set_unchecked_handler(nullptr);
    nobody.hit(30);
}

TEST(a_message_outlasts_later_calls_and_the_world) {
    World world = harness::world();
    RulesDef def;
    def.shield_share[2] = 7;
    const Result<Rules> refused = world.create_rules(def);
    EXPECT(!world.advance(NAN));
    world = harness::world();
    EXPECT(refused == Rules::None && refused.error().status() == Status::BadSetting);
    EXPECT(contains(refused.message(), "shield_share[2] must be") && contains(refused.error().message(), "not 7"));
}

TEST(bad_input_changes_nothing) {
    World world = harness::world();
    const Actor hero = world.spawn();
    std::vector<std::uint8_t> save = world.save();
    hero.hit(30);
    const std::uint64_t before = world.checksum();

    EXPECT(world.restore(std::string_view("not a save at all, whatever it says")).status() == Status::NotASave);
    EXPECT(!world.restore({nullptr, 0}) && !hero.restore(save) && !world.load_actor(save).ok());
    save[save.size() / 2] ^= 1U;
    EXPECT(world.restore(save).status() == Status::DamagedSave);
    EXPECT(contains(world.load_rules_file("[rules.a]\narmour = 1").message(), "line 2"));
    EXPECT(world.spawn(Rules{9}).status() == Status::UnknownRules);
    EXPECT(hero.apply(Effect::None).status() == Status::UnknownEffect);
    EXPECT(hero.set_base(Setting{9999}, 1).status() == Status::UnknownValue);
    EXPECT(info(EffectSetting{9999}).status() == Status::UnknownValue);

    EffectDef crowded;
    crowded.modifiers.resize(VITALS_MAX_MODIFIERS + 1);
    EXPECT(world.create_effect(crowded).status() == Status::LimitReached);
    EXPECT(world.checksum() == before);
    crowded.modifiers.pop_back();
    EXPECT(world.create_effect(crowded).ok());
}

TEST(a_name_is_never_cut_into_another) {
    World world = harness::world();
    const std::string longest(VITALS_MAX_NAME_LENGTH, 'a');
    EXPECT(world.define_rules(longest, {}).ok());
    for (const std::string& name : {longest + "a", longest + longest, std::string("default\0x", 9), std::string()}) {
        EXPECT(world.define_rules(name, {}).status() == Status::BadName);
        EXPECT(!world.find_rules(name).ok());
    }
    EXPECT(world.find_rules(std::string_view("defaults").substr(0, 7)) == Rules::Default);
}

TEST(batches_refuse_arrays_of_the_wrong_length) {
    World world = harness::world();
    const std::vector<ActorId> ids{world.spawn(), world.spawn(), world.spawn()};
    const std::vector<double> amounts{5, 5, 5};
    std::array<HitResult, 1> hits;
    std::array<HealResult, 1> heals;
    std::array<SpendResult, 4> moves;
    std::array<double, 2> levels{};
    const std::uint64_t before = world.checksum();
    for (const Status status : {
             world.hit_many(ids, {5}).status(),
             world.hit_many(ids, amounts, {}, hits).status(),
             world.hit_many(ids, amounts, {HitOptions{}, HitOptions{}}).status(),
             world.heal_many(ids, {5}).status(),
             world.heal_many(ids, amounts, {}, heals).status(),
             world.spend_many(ids, {5}).status(),
             world.spend_many(ids, amounts, moves).status(),
             world.levels_many(ids, levels).status(),
             world.fractions_many(ids, {}, levels).status(),
         }) {
        EXPECT(status == Status::LengthMismatch);
    }
    EXPECT(world.checksum() == before);

    std::vector<HitResult> emptied(1);
    emptied.clear();
    EXPECT(world.hit_many(ids, amounts, {}, emptied).ok());
}

TEST(actors_follow_their_world_when_it_moves) {
    std::vector<World> worlds;
    worlds.push_back(harness::world());
    const Actor hero = worlds[0].spawn();
    worlds.resize(20);
    World last;
    last = std::move(worlds[0]);
    EXPECT(hero.hit(30).taken == 28 && last.actor(hero).health() == 72 && last.actor(hero) == hero);

    EXPECT(worlds[0].status() == Status::NullPointer && last.status() == Status::Ok);
    EXPECT(!worlds[0].advance(1) && !worlds[0].spawn().ok() && !worlds[0].take_events().ok() && !worlds[0].save().ok());

    const Actor stranger = worlds[1].spawn();
    EXPECT(stranger.id() == hero.id() && stranger != hero);
    EXPECT(std::unordered_set<Actor>{hero, stranger, last.actor(hero)}.size() == 2);
}

TEST(an_actor_without_a_world_is_stale) {
    Actor orphan;
    EXPECT(!orphan.exists() && orphan.hit(1).status() == Status::StaleActor);
    {
        World world = harness::world();
        orphan = world.spawn();
        EXPECT(orphan.exists());
    }
    const std::vector<Actor> copies(3, orphan);
    orphan = Actor();
    EXPECT(!copies[2].exists() && copies[2].health().status() == Status::StaleActor);
}

TEST(threads_may_copy_and_read_actors_at_once) {
    World world = harness::world();
    const Actor hero = world.spawn();
    const auto read = [&hero](double* sum) {
        for (int i = 0; i < 10000; i++) *sum += Actor(hero).health();
    };
    double here = 0;
    double there = 0;
    std::thread other(read, &there);
    read(&here);
    other.join();
    EXPECT(here == 1e6 && there == 1e6);
}
