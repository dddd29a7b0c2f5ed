// Plays the reference fight, whose format is in tests/fight/README.md.
#include <sstream>

#include "../expect.hpp"

namespace {

using namespace vitals;

std::string fight_file(const std::string& name) { return harness::read_file("tests/fight/" + name); }

class Player {
  public:
    std::uint64_t play() {
        for (std::string command; script_ >> command;)
            EXPECT(world_command(command) || actor_command(command, actor()));
        EXPECT(script_.eof());
        return world_.checksum();
    }

  private:
    template <class T>
    T next() {
        T value{};
        script_ >> value;
        return value;
    }

    double number() { return next<double>(); }
    std::uint32_t whole() { return next<std::uint32_t>(); }
    Actor& actor() { return actors_.at(whole()); }
    Rules rules() { return world_.find_rules(next<std::string>()); }
    Effect effect() { return world_.find_effect(next<std::string>()); }

    // A braced list is evaluated in order, but a call's arguments are not: hence the locals below.
    // clang-format off
    bool world_command(const std::string& command) {
        if (command == "load_rules_file") EXPECT(world_.load_rules_file(fight_file(next<std::string>())).ok());
        else if (command == "advance") { world_.advance(number()); world_.take_events(); }
        else if (command == "advance_flicks") { world_.advance_flicks(whole()); world_.take_events(); }
        else if (command == "set_friendly_fire") world_.set_friendly_fire(next<bool>());
        else if (command == "save") EXPECT(world_.save_into(save_).ok());
        else if (command == "restore") EXPECT(world_.restore(save_).ok());
        else return false;
        return true;
    }

    bool actor_command(const std::string& command, Actor& a) {
        if (command == "spawn") a = world_.spawn(rules());
        else if (command == "spawn_with") { const Rules kind = rules(); a = world_.spawn(kind, {effect()}); }
        else if (command == "despawn") a.despawn();
        else if (command == "load_actor") a = world_.load_actor(actor().save());
        else if (command == "restore_actor") EXPECT(a.restore(actor().save()).ok());
        else if (command == "set_team") a.set_team(whole());
        else if (command == "set_paused") a.set_paused(next<bool>());
        else if (command == "set_rules") a.set_rules(rules());
        else if (command == "hit") a.hit(number());
        else if (command == "hit_with") hit_with(a);
        else if (command == "hit_many") hit_many(a);
        else if (command == "kill") a.kill({actor(), whole()});
        else if (command == "heal") { const double amount = number(); a.heal(amount, {actor(), whole()}); }
        else if (command == "revive") a.revive();
        else if (command == "protect") a.protect(number());
        else if (command == "carry_over") a.carry_over();
        else if (command == "add_shield") { const std::uint32_t layer = whole(); a.add_shield(layer, number()); }
        else if (command == "spend") a.spend(number());
        else if (command == "set_sprinting") a.set_sprinting(next<bool>());
        else if (command == "add_stamina") a.add_stamina(number());
        else if (command == "dash") a.dash();
        else if (command == "apply") apply(a);
        else if (command == "remove_effect") a.remove_effect(effect());
        else if (command == "remove_tagged") a.remove_tagged(whole());
        else if (command == "clear_effects") a.clear_effects();
        else if (command == "set_base") { const Setting key{whole()}; const auto at = whole(); a.set_base(key, at, number()); }
        else if (command == "clear_base") { const Setting key{whole()}; a.clear_base(key, whole()); }
        else return false;
        return true;
    }
    // clang-format on

    void hit_with(const Actor& target) {
        const double amount = number();
        HitOptions options{actor(), whole(), whole()};
        options.flags = HitFlags{whole()};
        script_ >> options.penetration_share >> options.penetration >> options.protection_time;
        target.hit(amount, options);
    }

    void hit_many(const Actor& first) {
        const std::array<ActorId, 3> targets{first, actor(), actor()};
        const double amount = number();
        world_.hit_many(targets, {amount, amount, amount});
    }

    void apply(const Actor& target) {
        const Effect applied = effect();
        ApplyOptions options{actor(), whole()};
        options.duration = number();
        target.apply(applied, options);
    }

    std::istringstream script_{fight_file("commands.txt")};
    World world_ = harness::world();
    std::array<Actor, 256> actors_;
    std::vector<std::uint8_t> save_;
};

}  // namespace

TEST(the_reference_fight_ends_in_its_checksum) {
    EXPECT(Player().play() == std::stoull(fight_file("checksum.txt"), nullptr, 16));
}
