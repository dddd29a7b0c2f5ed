// The battle workload through the C API, with each frame's commands in three batches.
#include "contender.hpp"

namespace {

class Batched : public SingleCalls {
  public:
    explicit Batched(uint32_t count) : SingleCalls(count), hits(count), heals(count), moves(count) {}

    void hit(uint32_t actor, float amount) { hits.add(actors[actor], amount); }
    void heal(uint32_t actor, float amount) { heals.add(actors[actor], amount); }
    void spend(uint32_t actor, float cost) { moves.add(actors[actor], cost); }

    size_t frame(double seconds) {
        must(vitals_world_hit_many(world, hits.actors.data(), hits.amounts.data(), hits.count, nullptr, 0, nullptr));
        must(
            vitals_world_heal_many(world, heals.actors.data(), heals.amounts.data(), heals.count, nullptr, 0, nullptr));
        must(vitals_world_spend_many(world, moves.actors.data(), moves.amounts.data(), moves.count, nullptr));
        hits.count = heals.count = moves.count = 0;
        return SingleCalls::frame(seconds);
    }

  private:
    // It has room for a frame at an activity of up to 1.
    struct Batch {
        explicit Batch(size_t room) : actors(room + 1), amounts(room + 1) {}

        void add(VitalsActor actor, double amount) {
            actors[count] = actor;
            amounts[count++] = amount;
        }

        std::vector<VitalsActor> actors;
        std::vector<double> amounts;
        size_t count = 0;
    };

    Batch hits, heals, moves;
};

}  // namespace

int main(int argc, char** argv) { return battle::main<Batched>(argc, argv); }
