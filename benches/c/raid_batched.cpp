// The raid through the C API, with each frame's commands in four batches.
#include "raid.hpp"
#include "vitals.h"

namespace {

void must(VitalsStatus status) {
    if (status != VITALS_OK) std::fprintf(stderr, "vitals: %s\n", vitals_status_text(status)), std::exit(1);
}

// It has room for a frame at an activity of up to 1.
template <class Argument, class Options>
struct Batch {
    explicit Batch(size_t room) : actors(room + 1), arguments(room + 1), options(room + 1) {}

    Options& add(VitalsActor actor, Argument argument) {
        actors[count] = actor, arguments[count] = argument;
        return options[count++];
    }

    std::vector<VitalsActor> actors;
    std::vector<Argument> arguments;
    std::vector<Options> options;
    size_t count = 0;
};

class Batched {
  public:
    explicit Batched(uint32_t count) : actors(count), hits(count), heals(count), moves(count), effects(count) {
        const char* const names[] = {"grunt", "brute", "mage", "knight"};
        VitalsRules kinds[4];
        VitalsEffect gear;
        must(vitals_world_create(&world));
        const auto* rules = reinterpret_cast<const uint8_t*>(raid::kRules);
        must(vitals_world_load_rules_file(world, rules, sizeof raid::kRules - 1));
        for (int kind = 0; kind < 4; kind++) must(vitals_rules_find(world, names[kind], &kinds[kind]));
        must(vitals_effect_find(world, "gear", &gear));
        must(vitals_effect_find(world, "burn", &burning));
        must(vitals_effect_find(world, "sunder", &sundered));
        for (uint32_t i = 0; i < count; i++) must(vitals_actor_spawn_with(world, kinds[i % 4], &gear, 1, &actors[i]));
    }

    void hit(uint32_t actor, double amount, uint32_t type, uint32_t source) {
        VitalsHitOptions& options = hits.add(actors[actor], amount);
        options.source = actors[source], options.damage_type = type;
    }

    void heal(uint32_t actor, double amount) { heals.add(actors[actor], amount); }
    void spend(uint32_t actor, double cost) { moves.add(actors[actor], cost); }
    void burn(uint32_t actor, uint32_t source) { effects.add(actors[actor], burning).source = actors[source]; }
    void sunder(uint32_t actor, uint32_t source) { effects.add(actors[actor], sundered).source = actors[source]; }

    size_t frame(double seconds) {
        must(vitals_world_hit_many(world, hits.actors.data(), hits.arguments.data(), hits.count, hits.options.data(),
                                   hits.count, nullptr));
        must(vitals_world_heal_many(world, heals.actors.data(), heals.arguments.data(), heals.count, nullptr, 0,
                                    nullptr));
        must(vitals_world_spend_many(world, moves.actors.data(), moves.arguments.data(), moves.count, nullptr));
        must(vitals_world_apply_many(world, effects.actors.data(), effects.arguments.data(), effects.count,
                                     effects.options.data(), effects.count, nullptr));
        hits.count = heals.count = moves.count = effects.count = 0;

        const VitalsEvent* events;
        size_t count;
        must(vitals_world_advance(world, seconds));
        must(vitals_world_take_events(world, &events, &count));
        return count;
    }

    double bars(uint32_t count) const {
        double health[raid::kOnScreen], stamina[raid::kOnScreen], sum = 0;
        must(vitals_world_fractions_many(world, actors.data(), count, health, stamina, nullptr));
        for (uint32_t i = 0; i < count; i++) sum += health[i] + stamina[i];
        return sum;
    }

  private:
    struct NoOptions {};

    VitalsWorld* world;
    VitalsEffect burning, sundered;
    std::vector<VitalsActor> actors;
    Batch<double, VitalsHitOptions> hits;
    Batch<double, NoOptions> heals, moves;
    Batch<VitalsEffect, VitalsApplyOptions> effects;
};

}  // namespace

int main(int argc, char** argv) { return raid::main<Batched>(argc, argv); }
