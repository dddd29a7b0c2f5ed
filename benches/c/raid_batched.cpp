// The raid through the C API, with each frame's commands in four batches.
#include "raid_contender.hpp"

namespace {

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

class Batched : public SingleCalls {
  public:
    explicit Batched(uint32_t count) : SingleCalls(count), hits(count), heals(count), moves(count), effects(count) {}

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
        return SingleCalls::frame(seconds);
    }

  private:
    struct NoOptions {};

    Batch<double, VitalsHitOptions> hits;
    Batch<double, NoOptions> heals, moves;
    Batch<VitalsEffect, VitalsApplyOptions> effects;
};

}  // namespace

int main(int argc, char** argv) { return raid::main<Batched>(argc, argv); }
