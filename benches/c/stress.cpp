// The hard cases, through the C API: `stress ACTORS`. Each line is a figure and its name.
#include <malloc.h>

#include <cmath>
#include <cstring>

#include "contender.hpp"

namespace {

using Clock = std::chrono::steady_clock;

constexpr double kFrame = 1.0 / 60;

constexpr char kDefault[] = "[rules.default]\nmax_health = 1e6";

// Two shields, stages, regeneration and three effects for every actor.
constexpr char kElaborate[] = R"(
[rules.default]
stage_size = [3e5, 3e5, 4e5]
regen_rate = 2
regen_delay = 1
shields = [{ cap = 50, start = 50, decay_rate = 1 }, { cap = 30, start = 30, recharge_rate = 20, recharge_delay = 0.5 }]

[effects.poison]
damage = 2
duration = "forever"
hit_flags = ["past_armor", "past_protection"]

[effects.herb]
healing = 1
period = 2
duration = "forever"

[effects.bark_skin]
duration = "forever"
modifiers = [{ setting = "armor", add = 1 }]
)";

template <class Work>
double nanoseconds(Work work) {
    const auto start = Clock::now();
    work();
    return std::chrono::duration<double, std::nano>(Clock::now() - start).count();
}

double quantile(std::vector<double> values, double share) {
    std::sort(values.begin(), values.end());
    return values[size_t(share * double(values.size() - 1))];
}

size_t heap_bytes() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

class Crowd {
  public:
    Crowd(size_t count, const char* rules) : actors(count), heap_before(heap_bytes()) {
        must(vitals_world_create(&world));
        must(vitals_world_load_rules_file(world, reinterpret_cast<const uint8_t*>(rules), std::strlen(rules)));
        uint32_t effects;
        must(vitals_effect_count(world, &effects));
        for (size_t i = 0; i < count; i++) {
            must(vitals_actor_spawn(world, VITALS_DEFAULT_RULES, &actors[i]));
            for (VitalsEffect effect = 1; effect <= effects; effect++)
                must(vitals_actor_apply(world, actors[i], effect, nullptr, nullptr));
            // This spreads the ticks over two seconds.
            if ((i + 1) * 120 / count > i * 120 / count) advance(kFrame);
        }
    }

    Crowd(const Crowd&) = delete;
    ~Crowd() { vitals_world_destroy(world); }

    size_t advance(double seconds) { return advance_and_take(world, seconds); }

    // A frame of the battle's mix at activity 0.01. It counts commands and events.
    size_t fight() {
        const size_t commands = actors.size() / 100;
        for (size_t i = 0; i < commands; i++) {
            random = random * 6364136223846793005u + 1442695040888963407u;
            const VitalsActor actor = actors[(random >> 40) * actors.size() >> 24];
            const uint64_t choice = (random >> 24 & 0xffff) % 10;
            must(choice < 5   ? vitals_actor_hit(world, actor, double(5 + (random >> 16 & 0xff) % 31), nullptr, nullptr)
                 : choice < 7 ? vitals_actor_heal(world, actor, 20, nullptr, nullptr)
                              : vitals_actor_spend(world, actor, 30, nullptr));
        }
        return commands + advance(kFrame);
    }

    double bytes_each() const { return double(heap_bytes() - heap_before) / double(actors.size()); }

    // The median cost for each actor of `work`, which follows `prepare` every time.
    template <class Prepare, class Work>
    double per_actor(Prepare prepare, Work work) {
        std::vector<double> rounds(std::clamp<size_t>(3000000 / actors.size(), 5, 500));
        for (double& round : rounds) {
            prepare();
            round = nanoseconds(work) / double(actors.size());
        }
        return quantile(rounds, 0.5);
    }

    VitalsWorld* world;
    std::vector<VitalsActor> actors;

  private:
    size_t heap_before;
    uint64_t random = 1;
};

void report(const char* name, double figure) { std::printf("%f %s\n", figure, name); }

void elaborate(size_t count) {
    Crowd crowd(count, kElaborate);
    std::vector<double> costs(std::clamp<size_t>(1e7 / count, 60, 2000));
    for (int frame = 0; frame < 120; frame++) crowd.fight();
    for (double& cost : costs) {
        size_t operations = 0;
        cost = nanoseconds([&] { operations = crowd.fight(); });
        cost /= double(operations);
    }
    report("elaborate actors: ns per command or event", quantile(costs, 0.5));
    report("elaborate actors: bytes each", crowd.bytes_each());
}

// The machine stalls at other frames in each run of the same battle, so a frame's least time is its own.
void slowest_frame(const char* name, size_t count, const char* rules) {
    std::vector<double> frames(std::clamp<size_t>(1e7 / count, 120, 3000), HUGE_VAL);
    for (int run = 0; run < 5; run++) {
        Crowd crowd(count, rules);
        for (int frame = 0; frame < 300; frame++) crowd.fight();
        for (double& frame : frames) frame = std::min(frame, nanoseconds([&] { crowd.fight(); }));
    }
    report(name, quantile(frames, 1) / quantile(frames, 0.5));
}

void by_default(size_t count) {
    Crowd crowd(count, kDefault);
    report("default actors: bytes each", crowd.bytes_each());
    report("idle frame: ns", nanoseconds([&] {
                                 for (int frame = 0; frame < 10000; frame++) crowd.advance(kFrame);
                             }) / 10000);

    for (int frame = 0; frame < 300; frame++) crowd.fight();
    VitalsWorld* world = crowd.world;
    const VitalsActor* actors = crowd.actors.data();
    std::vector<double> amounts(count, 30), health(count), stamina(count);
    const auto nothing = [] {};
    report("read health and stamina: ns each", crowd.per_actor(nothing, [&] {
        must(vitals_world_levels_many(world, actors, count, health.data(), stamina.data(), nullptr));
    }));
    report("read both bars' fractions: ns each", crowd.per_actor(nothing, [&] {
        must(vitals_world_fractions_many(world, actors, count, health.data(), stamina.data(), nullptr));
    }));

    const auto rest = [&] { crowd.advance(10); };
    const auto hit_all = [&] {
        must(vitals_world_hit_many(world, actors, amounts.data(), count, nullptr, 0, nullptr));
        crowd.advance(kFrame);
    };
    const auto start_timers = [&] {
        must(vitals_world_spend_many(world, actors, amounts.data(), count, nullptr));
        hit_all();
    };
    report("all hit at once: ns each", crowd.per_actor(rest, hit_all));
    report(
        "a timer of each due at once: ns each",
        crowd.per_actor([&] { rest(), hit_all(), crowd.advance(0.8 - 2 * kFrame); }, [&] { crowd.advance(kFrame); }));
    report("10 s hitch over three timers: ns each", crowd.per_actor(start_timers, rest));
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return std::fprintf(stderr, "usage: %s ACTORS\n", argv[0]), 2;
    const size_t count = std::strtoul(argv[1], nullptr, 10);
    by_default(count);
    slowest_frame("default actors: slowest / median frame", count, kDefault);
    elaborate(count);
    slowest_frame("elaborate actors: slowest / median frame", count, kElaborate);
}
