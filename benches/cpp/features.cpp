// Times each feature through the wrapper and through plain C calls, in ns per actor.
// Each line is the two times and the feature's name.
#include <vitals.hpp>

#include "../c/contender.hpp"

namespace {

using namespace vitals;

volatile double sink;

// Both sides work on the same world, in turns, and each turn starts from the same save.
struct Arena {
    explicit Arena(size_t count) : amounts(count, 5), levels(count) {
        EffectDef def;
        def.modifiers = {add(Setting::Armor, 1)};
        effect = world.create_effect(def);
        for (size_t i = 0; i < count; i++) ids.push_back(world.spawn());
        for (const ActorId id : ids) handles.push_back(static_cast<VitalsActor>(id));
        for (size_t i = 0; i < count; i += 2) world.actor(ids[i]).hit(30);
        world.advance(1);
        start = buffer = world.save();
    }

    template <class Work>
    double time(Work work) {
        if (!world.restore(start)) std::exit(1);
        const auto began = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - began;
        return taken.count() / static_cast<double>(ids.size());
    }

    // The median of many short turns leaves out those that the system interrupted.
    template <class Wrapper, class Plain>
    void whole(const char* name, Wrapper wrapper, Plain plain) {
        const size_t turns = std::clamp<size_t>(2000000 / ids.size(), 7, 2000);
        std::vector<double> ours;
        std::vector<double> theirs;
        for (size_t turn = 0; turn < turns; turn++) {
            ours.push_back(time(wrapper));
            theirs.push_back(time(plain));
        }
        std::sort(ours.begin(), ours.end());
        std::sort(theirs.begin(), theirs.end());
        std::printf("%f %f %s\n", ours[turns / 2], theirs[turns / 2], name);
    }

    template <class Wrapper, class Plain>
    void each(const char* name, Wrapper wrapper, Plain plain) {
        whole(
            name,
            [&] {
                for (const ActorId id : ids) wrapper(world.actor(id));
            },
            [&] {
                for (const VitalsActor handle : handles) plain(handle);
            });
    }

    World world;
    Effect effect;
    std::vector<ActorId> ids;
    std::vector<VitalsActor> handles;
    std::vector<double> amounts, levels;
    std::vector<uint8_t> start, buffer;
};

void commands(Arena& arena) {
    VitalsWorld* c = arena.world.c_world();
    const auto effect = static_cast<VitalsEffect>(arena.effect);
    arena.each(
        "hit", [](ActorRef a) { a.hit(5); }, [c](VitalsActor a) { must(vitals_actor_hit(c, a, 5, nullptr, nullptr)); });
    arena.each(
        "hit, using the result", [](ActorRef a) { sink = a.hit(5).taken; },
        [c](VitalsActor a) {
            VitalsHitResult hit;
            must(vitals_actor_hit(c, a, 5, nullptr, &hit));
            sink = hit.taken;
        });
    arena.each(
        "heal", [](ActorRef a) { a.heal(5); },
        [c](VitalsActor a) { must(vitals_actor_heal(c, a, 5, nullptr, nullptr)); });
    arena.each(
        "heal, using the result", [](ActorRef a) { sink = a.heal(5).healed; },
        [c](VitalsActor a) {
            VitalsHealResult heal;
            must(vitals_actor_heal(c, a, 5, nullptr, &heal));
            sink = heal.healed;
        });
    arena.each(
        "spend", [](ActorRef a) { a.spend(5); }, [c](VitalsActor a) { must(vitals_actor_spend(c, a, 5, nullptr)); });
    arena.each(
        "sprint", [](ActorRef a) { a.set_sprinting(true); },
        [c](VitalsActor a) { must(vitals_actor_set_sprinting(c, a, 1)); });
    arena.each(
        "dash", [](ActorRef a) { a.dash(); }, [c](VitalsActor a) { must(vitals_actor_dash(c, a, nullptr)); });
    arena.each(
        "apply and remove a modifier",
        [&](ActorRef a) {
            a.apply(arena.effect);
            a.remove_effect(arena.effect);
        },
        [=](VitalsActor a) {
            must(vitals_actor_apply(c, a, effect, nullptr, nullptr));
            must(vitals_actor_remove_effect(c, a, effect, nullptr));
        });
    arena.each(
        "despawn and spawn",
        [&](ActorRef a) {
            a.despawn();
            static_cast<void>(arena.world.spawn());
        },
        [c](VitalsActor a) {
            must(vitals_actor_despawn(c, a));
            must(vitals_actor_spawn(c, VITALS_DEFAULT_RULES, &a));
        });
}

void readings(Arena& arena) {
    const VitalsWorld* c = arena.world.c_world();
    arena.each(
        "health", [](ActorRef a) { sink = a.health(); },
        [c](VitalsActor a) {
            double health;
            must(vitals_actor_health(c, a, &health));
            sink = health;
        });
    arena.each(
        "read", [](ActorRef a) { sink = a.read().stamina; },
        [c](VitalsActor a) {
            VitalsReading reading;
            must(vitals_actor_read(c, a, &reading));
            sink = reading.stamina;
        });
    arena.each(
        "hud", [](ActorRef a) { sink = a.hud().health_fraction; },
        [c](VitalsActor a) {
            VitalsHud hud;
            must(vitals_actor_hud(c, a, &hud));
            sink = hud.health_fraction;
        });
}

void wholesale(Arena& arena) {
    World& world = arena.world;
    VitalsWorld* c = world.c_world();
    const VitalsActor* handles = arena.handles.data();
    const size_t count = arena.handles.size();
    arena.whole(
        "hit_many and its events",
        [&] {
            world.hit_many(arena.ids, arena.amounts);
            for (const Event& event : world.take_events()) sink = event.amount;
        },
        [&] {
            must(vitals_world_hit_many(c, handles, arena.amounts.data(), count, nullptr, 0, nullptr));
            const VitalsEvent* events;
            size_t taken;
            must(vitals_world_take_events(c, &events, &taken));
            for (size_t i = 0; i < taken; i++) sink = events[i].amount;
        });
    arena.whole(
        "levels_many", [&] { world.levels_many(arena.ids, arena.levels); },
        [&] { must(vitals_world_levels_many(c, handles, count, arena.levels.data(), nullptr, nullptr)); });
    arena.whole(
        "save", [&] { static_cast<void>(world.save_into(arena.buffer)); },
        [&] {
            size_t size;
            must(vitals_world_save(c, arena.buffer.data(), arena.buffer.size(), &size));
        });
    arena.whole(
        "restore", [&] { static_cast<void>(world.restore(arena.start)); },
        [&] { must(vitals_world_restore(c, arena.start.data(), arena.start.size())); });
}

}  // namespace

int main(int argc, char** argv) {
    const size_t count = argc == 2 ? std::strtoul(argv[1], nullptr, 10) : 0;
    if (count == 0) return std::fprintf(stderr, "usage: %s ACTORS\n", argv[0]), 2;
    Arena arena(count);
    commands(arena);
    readings(arena);
    wholesale(arena);
}
