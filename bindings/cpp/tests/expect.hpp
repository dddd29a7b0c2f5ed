// A test harness that needs neither exceptions nor a download.
#pragma once

#include <vitals.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace harness {

bool add(const char* name, void (*test)());
void expect(bool holds, const char* claim, const char* file, int line);

/// The messages of the failures that nobody looked at. A test fails if it leaves any here.
std::vector<std::string>& unchecked();

/// A world that reports to `unchecked`.
vitals::World world();

/// The path is from the top of the checkout.
std::string read_file(const std::string& path);

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

}  // namespace harness

#define TEST(name)                                              \
    static void name();                                         \
    static const bool name##_added = harness::add(#name, name); \
    static void name()

#define EXPECT(...) harness::expect((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
