// vitals as a contender in the battle workload, through the C API.
#pragma once
#include "battle.hpp"
#include "checked.hpp"

class SingleCalls {
  public:
    explicit SingleCalls(uint32_t count) : actors(count) {
        must(vitals_world_create(&world));
        VitalsRulesDef def;
        must(vitals_rules_def_init(&def, sizeof def));
        def.max_health = battle::kMaxHealth;
        VitalsRules rules;
        must(vitals_rules_create(world, &def, &rules));
        for (VitalsActor& actor : actors) must(vitals_actor_spawn(world, rules, &actor));

        VitalsEffectDef poison_def;
        must(vitals_effect_def_init(&poison_def, sizeof poison_def));
        poison_def.damage = 2;
        poison_def.duration = VITALS_FOREVER;
        poison_def.hit_flags = VITALS_HIT_PAST_ARMOR | VITALS_HIT_PAST_PROTECTION;
        must(vitals_effect_create(world, &poison_def, &venom));
    }

    SingleCalls(const SingleCalls&) = delete;
    ~SingleCalls() { vitals_world_destroy(world); }

    void poison(uint32_t actor) { must(vitals_actor_apply(world, actors[actor], venom, nullptr, nullptr)); }
    void hit(uint32_t actor, float amount) { must(vitals_actor_hit(world, actors[actor], amount, nullptr, nullptr)); }
    void heal(uint32_t actor, float amount) { must(vitals_actor_heal(world, actors[actor], amount, nullptr, nullptr)); }
    void spend(uint32_t actor, float cost) { must(vitals_actor_spend(world, actors[actor], cost, nullptr)); }

    size_t frame(double seconds) { return advance_and_take(world, seconds); }

  protected:
    VitalsWorld* world;
    VitalsEffect venom;
    std::vector<VitalsActor> actors;
};
