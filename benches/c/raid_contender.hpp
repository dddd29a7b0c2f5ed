// vitals as a contender in the raid workload, through the C API.
#pragma once
#include "checked.hpp"
#include "raid.hpp"

class SingleCalls {
  public:
    explicit SingleCalls(uint32_t count) : actors(count) {
        const char* const names[] = {"grunt", "brute", "mage", "knight"};
        VitalsRules kinds[4];
        VitalsEffect gear;
        must(vitals_world_create(&world));
        must(vitals_world_load_rules_file(world, reinterpret_cast<const uint8_t*>(raid::kRules),
                                          sizeof raid::kRules - 1));
        for (int kind = 0; kind < 4; kind++) must(vitals_rules_find(world, names[kind], &kinds[kind]));
        must(vitals_effect_find(world, "gear", &gear));
        must(vitals_effect_find(world, "burn", &burning));
        must(vitals_effect_find(world, "sunder", &sundered));
        for (uint32_t i = 0; i < count; i++) must(vitals_actor_spawn_with(world, kinds[i % 4], &gear, 1, &actors[i]));
    }

    void hit(uint32_t actor, double amount, uint32_t type, uint32_t source) {
        VitalsHitOptions options{};
        options.source = actors[source], options.damage_type = type;
        must(vitals_actor_hit(world, actors[actor], amount, &options, nullptr));
    }

    void heal(uint32_t actor, double amount) {
        must(vitals_actor_heal(world, actors[actor], amount, nullptr, nullptr));
    }
    void spend(uint32_t actor, double cost) { must(vitals_actor_spend(world, actors[actor], cost, nullptr)); }
    void burn(uint32_t actor, uint32_t source) { apply(actor, burning, source); }
    void sunder(uint32_t actor, uint32_t source) { apply(actor, sundered, source); }

    size_t frame(double seconds) { return advance_and_take(world, seconds); }

    double bars(uint32_t count) const {
        double health[raid::kOnScreen], stamina[raid::kOnScreen], sum = 0;
        must(vitals_world_fractions_many(world, actors.data(), count, health, stamina, nullptr));
        for (uint32_t i = 0; i < count; i++) sum += health[i] + stamina[i];
        return sum;
    }

  protected:
    void apply(uint32_t actor, VitalsEffect effect, uint32_t source) {
        VitalsApplyOptions options{};
        options.source = actors[source];
        must(vitals_actor_apply(world, actors[actor], effect, &options, nullptr));
    }

    VitalsWorld* world;
    VitalsEffect burning, sundered;
    std::vector<VitalsActor> actors;
};
