// The battle workload through the C++ wrapper, one call per command.
// Like the C contender it asks for no results, unless it is built with WITH_RESULTS.
#include "../c/battle.hpp"

#include <vitals.hpp>

namespace {

#ifdef WITH_RESULTS
template <class Result>
using Asked = Result;
#else
template <class Result>
using Asked = void;
#endif

class Wrapper {
  public:
    explicit Wrapper(uint32_t count) : actors(count) {
        world.set_unchecked_handler([](const vitals::Error& error) {
            vitals::print_unchecked(error);
            std::exit(1);
        });
        vitals::RulesDef def;
        def.max_health = battle::kMaxHealth;
        const vitals::Rules rules = world.create_rules(def);
        for (vitals::ActorId& actor : actors) actor = world.spawn(rules);

        vitals::EffectDef poison_def;
        poison_def.damage = 2;
        poison_def.duration = vitals::forever;
        poison_def.hit_flags = vitals::HitFlags::PastArmor | vitals::HitFlags::PastProtection;
        venom = world.create_effect(poison_def);
    }

    void poison(uint32_t actor) { world.actor(actors[actor]).apply(venom); }
    void hit(uint32_t actor, float amount) { world.actor(actors[actor]).hit<Asked<vitals::HitResult>>(amount); }
    void heal(uint32_t actor, float amount) { world.actor(actors[actor]).heal<Asked<vitals::HealResult>>(amount); }
    void spend(uint32_t actor, float cost) { world.actor(actors[actor]).spend<Asked<vitals::SpendResult>>(cost); }

    size_t frame(double seconds) {
        world.advance(seconds);
        return world.take_events().size();
    }

  private:
    vitals::World world;
    vitals::Effect venom;
    std::vector<vitals::ActorId> actors;
};

}  // namespace

int main(int argc, char** argv) { return battle::main<Wrapper>(argc, argv); }
