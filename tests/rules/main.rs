//! The rules, case by case.

mod clocks;
mod dash;
mod effects;
mod events;
mod health;
mod hits;
mod hud;
mod levels;
mod modifiers;
mod numbers;
mod shields;
mod stages;
mod stamina;
mod support;
mod world;
