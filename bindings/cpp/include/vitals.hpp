// vitals for C++17: health, armor, shields and stamina for games. MIT OR Apache-2.0.
//
//     vitals::World world;
//     vitals::Actor hero = world.spawn();
//     double taken = hero.hit(30).taken;
//     world.advance(1.0 / 60);
#pragma once

#include "vitals/settings.hpp"
#include "vitals/world.hpp"
