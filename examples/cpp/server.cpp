// A server that saves every frame. When an input arrives late, it rolls back to that frame and replays.
#include <vitals.hpp>

#include <array>
#include <cstdio>
#include <map>
#include <vector>

namespace {

constexpr std::int64_t frame_flicks = VITALS_FLICKS_PER_SECOND / 60;
constexpr std::size_t history = 32;

constexpr const char* tuning = R"(
[rules.duelist]
dash_cost = 20
dash_protection_time = 0.25

[effects.poison]
damage = 4
duration = 3
hit_flags = ["past_armor", "past_protection"]
)";

enum class Move { Stab, Dash };

struct Input {
    std::size_t frame;
    std::size_t player;
    Move move;
};

class Server {
  public:
    vitals::Result<> start() {
        vitals::Result<> loaded = world_.load_rules_file(tuning);
        if (!loaded) return loaded;
        poison_ = world_.find_effect("poison");
        for (vitals::Actor& player : players_) player = world_.spawn(world_.find_rules("duelist"));
        return {};
    }

    /// False if the input is too old to be played.
    bool receive(const Input& input) {
        const std::size_t now = frame_;
        if (input.frame + history < now) return false;
        if (input.frame < now) {
            if (!world_.restore(saves_[input.frame % history])) return false;
            frame_ = input.frame;
        }
        inputs_[{input.frame, input.player}] = input.move;
        // A replay raises its events again. A game would now correct what it has shown.
        while (frame_ < now) step();
        return true;
    }

    /// Plays one frame, and gives its events.
    vitals::Span<const vitals::Event> step() {
        // Left unchecked, a failure is written to stderr.
        static_cast<void>(world_.save_into(saves_[frame_ % history]));
        for (std::size_t player = 0; player < players_.size(); player++) {
            const auto input = inputs_.find({frame_, player});
            if (input != inputs_.end()) play(input->second, players_[player], players_[1 - player]);
        }
        world_.advance_flicks(frame_flicks);
        frame_++;
        while (!inputs_.empty() && inputs_.begin()->first.first + history < frame_) inputs_.erase(inputs_.begin());
        return world_.take_events();
    }

    double health(std::size_t player) const { return players_[player].health(); }
    std::uint64_t checksum() const { return world_.checksum(); }

  private:
    void play(Move move, const vitals::Actor& self, const vitals::Actor& other) const {
        if (move == Move::Dash) {
            self.dash();
        } else if (self.spend(15).allowed && other.hit(30, {self}).outcome == vitals::Outcome::Done) {
            other.apply(poison_, {self});
        }
    }

    vitals::World world_;
    vitals::Effect poison_ = vitals::Effect::None;
    // A restore keeps the handles of actors that were in the save.
    std::array<vitals::Actor, 2> players_;
    std::array<std::vector<std::uint8_t>, history> saves_;
    std::map<std::pair<std::size_t, std::size_t>, Move> inputs_;
    std::size_t frame_ = 0;
};

}  // namespace

int main() {
    Server lagging;
    Server punctual;
    for (Server* server : {&lagging, &punctual}) {
        if (const vitals::Result<> started = server->start(); !started) {
            std::fprintf(stderr, "%s\n", started.message());
            return 1;
        }
        server->receive({10, 0, Move::Stab});
        server->receive({100, 1, Move::Stab});
    }

    // Player 1 dodges the first stab, but one server hears of it 12 frames late.
    const Input dodge{8, 1, Move::Dash};
    punctual.receive(dodge);
    for (int frame = 0; frame < 300; frame++) {
        if (frame == 20) {
            lagging.receive(dodge);
            std::printf("rolled back: player 1 has %g health again\n", lagging.health(1));
        }
        punctual.step();
        for (const vitals::Event& event : lagging.step()) {
            if (event.kind != vitals::EventKind::Damaged) continue;
            std::printf("%.2f s: player %u lost %g\n", event.time, vitals::index(event.actor), event.amount);
        }
    }

    const bool agree = lagging.checksum() == punctual.checksum();
    std::printf("health %g and %g; the servers %s\n", lagging.health(0), lagging.health(1), agree ? "agree" : "differ");
    return agree ? 0 : 1;
}
