// Runs every test that is linked in, from the top of the checkout.
#include <cstdio>
#include <fstream>
#include <sstream>

#include "expect.hpp"

namespace {

struct Test {
    const char* name;
    void (*run)();
};

std::vector<Test>& tests() {
    static std::vector<Test> all;
    return all;
}

int failures = 0;

}  // namespace

bool harness::add(const char* name, void (*test)()) {
    tests().push_back({name, test});
    return true;
}

void harness::expect(bool holds, const char* claim, const char* file, int line) {
    if (holds) return;
    std::fprintf(stderr, "%s:%d: expected %s\n", file, line, claim);
    failures++;
}

std::vector<std::string>& harness::unchecked() {
    static std::vector<std::string> messages;
    return messages;
}

vitals::World harness::world() {
    vitals::World made;
    made.set_unchecked_handler([](const vitals::Error& error) { unchecked().emplace_back(error.message()); });
    return made;
}

std::string harness::read_file(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    EXPECT(file.is_open());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

int main() {
    for (const Test& test : tests()) {
        test.run();
        for (const std::string& message : std::exchange(harness::unchecked(), {})) {
            std::fprintf(stderr, "%s: unexpected failure: %s\n", test.name, message.c_str());
            failures++;
        }
    }
    std::printf("%zu tests, %d failures\n", tests().size(), failures);
    return failures == 0 && !tests().empty() ? 0 : 1;
}
