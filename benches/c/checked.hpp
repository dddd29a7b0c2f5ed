// The C calls that every contender makes.
#pragma once
#include <cstdio>
#include <cstdlib>

#include "vitals.h"

inline void must(VitalsStatus status) {
    if (status == VITALS_OK) return;
    std::fprintf(stderr, "vitals: %s\n", vitals_status_text(status));
    std::exit(1);
}

// It counts the events.
inline size_t advance_and_take(VitalsWorld* world, double seconds) {
    const VitalsEvent* events;
    size_t count;
    must(vitals_world_advance(world, seconds));
    must(vitals_world_take_events(world, &events, &count));
    return count;
}
