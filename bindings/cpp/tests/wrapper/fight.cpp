// Plays the reference fight, whose format is in tests/fight/README.md.
#include <sstream>

#include "../expect.hpp"

namespace {

using namespace vitals;

std::string fight_file(const std::string& name) { return harness::read_file("tests/fight/" + name); }

class Player {
  public:
    std::uint64_t play() {
        std::istringstream script(fight_file("calls.txt"));
        for (std::string line; std::getline(script, line);) {
            words_ = std::istringstream(line);
            const auto command = next<std::string>();
            EXPECT(command == "save" ? world_.save_into(save_).ok() : call(command));
            if (command.rfind("advance", 0) == 0) world_.take_events();
        }
        return world_.checksum();
    }

  private:
    /// Plays the rest of a line, and tells whether that worked.
    bool call(const std::string& command);

    /// Past the line's end it is 0.
    template <class T>
    T next() {
        if constexpr (std::is_same_v<T, ActorId>) {
            return next_place();
        } else if constexpr (std::is_same_v<T, Rules>) {
            return world_.find_rules(next<std::string>());
        } else if constexpr (std::is_same_v<T, Effect>) {
            return world_.find_effect(next<std::string>());
        } else if constexpr (std::is_enum_v<T>) {
            return T{next<std::uint32_t>()};
        } else {
            T value{};
            words_ >> value;
            return value;
        }
    }

    template <class T>
    std::vector<T> next_list() {
        std::vector<T> items(next<std::size_t>());
        for (T& item : items) item = next<T>();
        return items;
    }

    Actor& next_place() { return actors_.at(next<std::size_t>()); }
    std::string next_file() { return fight_file(next<std::string>()); }

    std::vector<std::uint8_t> next_save() {
        const Actor& actor = next_place();
        return actor.exists() ? actor.save().value() : save_;
    }

    std::istringstream words_;
    World world_ = harness::world();
    std::array<Actor, 256> actors_;
    std::vector<std::uint8_t> save_;
};

#include "../../../../tests/fight/generated/calls.hpp"

}  // namespace

TEST(the_reference_fight_ends_in_its_checksum) {
    EXPECT(Player().play() == std::stoull(fight_file("checksum.txt"), nullptr, 16));
}
