// Times a feature through the wrapper and through plain C calls, and prints both times and its name on a line.
#pragma once

#include <vitals.hpp>

#include <functional>

#include "../c/contender.hpp"

// Both sides work on the same world, in turns. Each turn starts from the same save, and then runs `lead_up`.
struct Arena {
    explicit Arena(size_t count) : amounts(count, 5.5), health(count), stamina(count) {
        vitals::EffectDef poison_def;
        poison_def.damage = 3;
        poison = world.create_effect(poison_def);
        vitals::EffectDef armor_def;
        armor_def.modifiers = {vitals::add(vitals::Setting::Armor, 1)};
        armor = world.create_effect(armor_def);
        for (size_t i = 0; i < count; i++) ids.push_back(world.spawn());
        for (const vitals::ActorId id : ids) handles.push_back(static_cast<VitalsActor>(id));
        start = world.save();
        buffer.resize(4 * start.size());
    }

    // In ns for one run of each side. The median of many short turns leaves out those that the system interrupted.
    template <class Wrapper, class Plain>
    void once(const char* name, Wrapper wrapper, Plain plain, size_t parts = 1) {
        const size_t turns = std::clamp<size_t>(1000000 / ids.size(), 5, 1000);
        std::vector<double> ours;
        std::vector<double> theirs;
        for (size_t turn = 0; turn < turns; turn++) {
            ours.push_back(time(wrapper) / static_cast<double>(parts));
            theirs.push_back(time(plain) / static_cast<double>(parts));
        }
        std::sort(ours.begin(), ours.end());
        std::sort(theirs.begin(), theirs.end());
        std::printf("%f %f %s\n", ours[turns / 2], theirs[turns / 2], name);
    }

    // In ns for each actor, of work on all of them.
    template <class Wrapper, class Plain>
    void whole(const char* name, Wrapper wrapper, Plain plain) {
        once(name, wrapper, plain, ids.size());
    }

    // In ns for each actor, of work on one at a time.
    template <class Wrapper, class Plain>
    void each(const char* name, Wrapper wrapper, Plain plain) {
        whole(
            name,
            [&] {
                for (const vitals::ActorId id : ids) wrapper(world.actor(id));
            },
            [&] {
                for (const VitalsActor handle : handles) plain(handle);
            });
    }

    template <class Work>
    double time(Work work) {
        if (!world.restore(start)) std::exit(1);
        lead_up();
        const auto began = std::chrono::steady_clock::now();
        work();
        return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - began).count();
    }

    vitals::World world;
    vitals::Effect poison, armor;
    std::vector<vitals::ActorId> ids;
    std::vector<VitalsActor> handles;
    std::vector<double> amounts, health, stamina;
    std::vector<uint8_t> start, buffer;
    std::function<void()> lead_up = [] {};
};
