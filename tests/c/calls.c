/* Each call reaches its rule, and its arguments and results arrive whole. */
#include "check.h"

static void hits_carry_their_options(Game game) {
    VitalsHitOptions options = {0};
    options.source = game.hero;
    options.cause = 7;
    options.damage_type = 3;
    options.penetration = 1;
    options.protection_time = 2;
    VitalsHitResult preview, hit;
    OK(vitals_actor_preview(game.world, game.hero, 30, &options, &preview));
    OK(vitals_actor_hit(game.world, game.hero, 30, &options, &hit));
    CHECK(memcmp(&preview, &hit, sizeof hit) == 0 && hit.taken == 29 && hit.blocked == 1 && !hit.downed);
    CHECK(reading(game).protection_left == 2);
    OK(vitals_actor_hit(game.world, game.hero, 30, NULL, &hit));
    CHECK(hit.outcome == VITALS_OUTCOME_PROTECTED);

    const VitalsEvent* events;
    size_t count;
    OK(vitals_world_take_events(game.world, &events, &count));
    CHECK(count == 1 && events->kind == VITALS_EVENT_DAMAGED && events->amount == 29);
    CHECK(events->source == game.hero && events->cause == 7 && events->damage_type == 3);
}

static void taken_events_outlast_other_calls(Game game) {
    const VitalsEvent* events;
    size_t count, size;
    uint8_t saved[256];
    OK(vitals_actor_hit(game.world, game.hero, 30, NULL, NULL));
    OK(vitals_world_take_events(game.world, &events, &count));
    OK(vitals_world_save(game.world, saved, sizeof saved, &size));
    for (int i = 0; i < 2000; i++) {
        OK(vitals_actor_kill(game.world, game.hero, NULL, NULL));
        OK(vitals_actor_revive(game.world, game.hero, NULL));
    }
    OK(vitals_world_restore(game.world, saved, size));
    CHECK(count == 1 && events[0].amount == 28);
}

static void health_commands(Game game) {
    VitalsHitResult kill;
    VitalsHealResult heal;
    VitalsOutcome outcome;
    uint32_t can_heal;
    const VitalsCredit credit = {.cause = 9};
    OK(vitals_actor_kill(game.world, game.hero, &credit, &kill));
    CHECK(kill.downed && kill.taken == 100);
    OK(vitals_actor_carry_over(game.world, game.hero));
    OK(vitals_actor_revive(game.world, game.hero, &outcome));
    CHECK(outcome == VITALS_OUTCOME_NO_EFFECT && reading(game).health == 25);
    OK(vitals_actor_protect(game.world, game.hero, 3, &outcome));
    CHECK(outcome == VITALS_OUTCOME_DONE && reading(game).protection_left == 3);
    OK(vitals_actor_can_heal(game.world, game.hero, &can_heal));
    OK(vitals_actor_heal(game.world, game.hero, 50, &credit, &heal));
    CHECK(can_heal && heal.healed == 50);
    OK(vitals_actor_set_base(game.world, game.hero, VITALS_SETTING_SHIELD_CAP, 1, 40));
    OK(vitals_actor_add_shield(game.world, game.hero, 1, 10, &heal));
    VitalsHud hud;
    OK(vitals_actor_hud(game.world, game.hero, &hud));
    CHECK(hud.full_hearts == 7 && hud.half_hearts == 1 && hud.shield_fractions[1] == 0.25 && hud.health_bar_visible);
    OK(vitals_actor_clear_base(game.world, game.hero, VITALS_SETTING_SHIELD_CAP, 1));
    CHECK(reading(game).shields[1] == 0);
}

static void stamina_commands_and_time(Game game) {
    VitalsSpendResult spend;
    VitalsHealResult potion;
    double value;
    int64_t flicks;
    OK(vitals_actor_spend(game.world, game.hero, 50, &spend));
    CHECK(spend.allowed && spend.spent == 50);
    OK(vitals_actor_add_stamina(game.world, game.hero, 10, &potion));
    OK(vitals_actor_dash(game.world, game.hero, &spend));
    CHECK(potion.healed == 10 && spend.allowed && reading(game).dash_charges == 0);
    OK(vitals_actor_set_sprinting(game.world, game.hero, 256));
    OK(vitals_world_advance_flicks(game.world, VITALS_FLICKS_PER_SECOND));
    OK(vitals_actor_set_paused(game.world, game.hero, 1));
    OK(vitals_world_advance(game.world, 0.5));
    OK(vitals_actor_stamina(game.world, game.hero, &value));
    CHECK(value == 42 && reading(game).paused && reading(game).sprinting);
    OK(vitals_world_time(game.world, &value));
    OK(vitals_world_flicks(game.world, &flicks));
    CHECK(value == 1.5 && flicks == VITALS_FLICKS_PER_SECOND / 2 * 3);
}

static void rules_are_defined_and_read_back(Game game) {
    VitalsRulesDef def, copy;
    VitalsRules rules, found;
    const char* name;
    uint32_t count;
    OK(vitals_rules_def_init(&def, sizeof def));
    def.armor_mode = VITALS_ARMOR_CURVE;
    def.shield_share[3] = 0.25;
    def.medium_band_above = 0.125;
    OK(vitals_rules_define(game.world, "ogre", &def, &rules));
    def.max_health = 60;
    OK(vitals_rules_retune(game.world, rules, &def));
    OK(vitals_rules_def(game.world, rules, &copy, sizeof copy));
    OK(vitals_rules_find(game.world, "ogre", &found));
    OK(vitals_rules_name(game.world, rules, &name));
    OK(vitals_rules_count(game.world, &count));
    CHECK(memcmp(&def, &copy, sizeof def) == 0 && found == rules && strcmp(name, "ogre") == 0 && count == 2);
    OK(vitals_actor_set_rules(game.world, game.hero, rules));
    CHECK(reading(game).rules == rules && reading(game).health == 60);
}

static void effects_are_defined_applied_and_listed(Game game) {
    VitalsEffectDef def, copy;
    VitalsEffect effect, found;
    const char* name;
    uint32_t number;
    OK(vitals_effect_def_init(&def, sizeof def));
    OK(vitals_effect_define(game.world, "rage", &def, &effect));
    def.duration = VITALS_FOREVER;
    def.tags = 4;
    def.modifiers[def.modifier_count++] = (VitalsModifier){VITALS_SETTING_ARMOR, 0, VITALS_MODIFIER_MULTIPLY, 0, 3};
    OK(vitals_effect_retune(game.world, effect, &def));
    OK(vitals_effect_def(game.world, effect, &copy, sizeof copy));
    OK(vitals_effect_find(game.world, "rage", &found));
    OK(vitals_effect_name(game.world, effect, &name));
    OK(vitals_effect_count(game.world, &number));
    CHECK(memcmp(&def, &copy, sizeof def) == 0 && found == effect && strcmp(name, "rage") == 0 && number == 1);

    const VitalsApplyOptions options = {.source = game.hero, .cause = 5, .duration = 2};
    VitalsActiveEffect active;
    size_t count;
    double base, armor;
    OK(vitals_actor_apply(game.world, game.hero, effect, &options, NULL));
    OK(vitals_actor_effects(game.world, game.hero, &active, 1, &count));
    CHECK(count == 1 && active.effect == effect && active.time_left == 2 && active.cause == 5);
    OK(vitals_actor_base(game.world, game.hero, VITALS_SETTING_ARMOR, 0, &base));
    OK(vitals_actor_setting(game.world, game.hero, VITALS_SETTING_ARMOR, 0, &armor));
    CHECK(base == 2 && armor == 6);

    VitalsActor others[2];
    for (int i = 0; i < 2; i++) OK(vitals_actor_spawn_with(game.world, VITALS_DEFAULT_RULES, &effect, 1, &others[i]));
    uint32_t ended[3];
    OK(vitals_actor_remove_effect(game.world, game.hero, effect, &ended[0]));
    OK(vitals_actor_remove_tagged(game.world, others[0], 4, &ended[1]));
    OK(vitals_actor_clear_effects(game.world, others[1], &ended[2]));
    CHECK(ended[0] == 1 && ended[1] == 1 && ended[2] == 1);
}

static void teams_and_switches(Game game) {
    VitalsHitOptions options = {0};
    VitalsHitResult hit;
    uint32_t allowed;
    const VitalsEvent* events;
    size_t count;
    OK(vitals_actor_spawn(game.world, VITALS_DEFAULT_RULES, &options.source));
    OK(vitals_actor_set_team(game.world, game.hero, 2));
    OK(vitals_actor_set_team(game.world, options.source, 2));
    OK(vitals_actor_hit(game.world, game.hero, 5, &options, &hit));
    CHECK(hit.outcome == VITALS_OUTCOME_FRIENDLY_FIRE);
    OK(vitals_world_set_friendly_fire(game.world, 1));
    OK(vitals_world_friendly_fire(game.world, &allowed));
    OK(vitals_world_set_event_enabled(game.world, VITALS_EVENT_DAMAGED, 0));
    OK(vitals_actor_hit(game.world, game.hero, 5, &options, &hit));
    OK(vitals_world_take_events(game.world, &events, &count));
    CHECK(allowed && hit.taken == 3 && count == 0);
}

static void batches_skip_actors_that_are_gone(Game game) {
    VitalsActor actors[3] = {game.hero, 0, 0};
    const double amounts[3] = {12, 22, 32};
    OK(vitals_world_reserve(game.world, 100));
    OK(vitals_actor_spawn(game.world, VITALS_DEFAULT_RULES, &actors[2]));
    VitalsHitResult hits[3];
    VitalsHealResult heals[3];
    VitalsSpendResult moves[3];
    OK(vitals_world_hit_many(game.world, actors, amounts, 3, NULL, 0, hits));
    OK(vitals_world_heal_many(game.world, actors, amounts, 1, NULL, 0, heals));
    OK(vitals_world_spend_many(game.world, actors, amounts, 3, moves));
    OK(vitals_world_hit_many(game.world, NULL, NULL, 0, NULL, 0, NULL));
    CHECK(hits[1].outcome == VITALS_OUTCOME_GONE && hits[2].taken == 30 && heals[0].healed == 10 &&
          moves[2].spent == 32);

    double health[3], stamina[3];
    size_t count;
    OK(vitals_world_levels_many(game.world, actors, 3, health, stamina, &count));
    CHECK(count == 1 && health[0] == 100 && health[1] == 0 && health[2] == 70 && stamina[2] == 68);
    OK(vitals_world_fractions_many(game.world, actors, 3, NULL, stamina, NULL));
    CHECK(stamina[0] == 0.88);
    VitalsActor listed[3];
    OK(vitals_world_actors(game.world, listed, 3, &count));
    CHECK(count == 2 && listed[0] == actors[0] && listed[1] == actors[2]);
}

static void an_actor_is_saved_alone(Game game) {
    uint8_t saved[128];
    size_t size;
    VitalsActor twin;
    double health;
    uint32_t exists;
    OK(vitals_actor_hit(game.world, game.hero, 30, NULL, NULL));
    OK(vitals_actor_save(game.world, game.hero, saved, sizeof saved, &size));
    OK(vitals_actor_load(game.world, saved, size, &twin));
    OK(vitals_actor_kill(game.world, twin, NULL, NULL));
    OK(vitals_actor_restore(game.world, twin, saved, size));
    OK(vitals_actor_health(game.world, twin, &health));
    OK(vitals_actor_despawn(game.world, twin));
    OK(vitals_actor_exists(game.world, twin, &exists));
    CHECK(health == 72 && !exists);
}

static void names_and_descriptions(Game game) {
    uint32_t defined, found;
    const char* name;
    OK(vitals_name_define(game.world, VITALS_NAME_DAMAGE_TYPE, "fire", &defined));
    OK(vitals_name_find(game.world, VITALS_NAME_DAMAGE_TYPE, "fire", &found));
    OK(vitals_name_text(game.world, VITALS_NAME_DAMAGE_TYPE, found, &name));
    CHECK(defined == 1 && found == 1 && strcmp(name, "fire") == 0);
    VitalsSettingInfo info;
    OK(vitals_setting_info(VITALS_SETTING_SHIELD_SHARE, &info));
    CHECK(strcmp(info.name, "shield_share") == 0 && strcmp(info.allowed, "a number from 0 to 1") == 0);
    CHECK(info.count == VITALS_MAX_SHIELDS && info.modifiable && info.default_value == 1 && info.max_value == 1);
    OK(vitals_effect_setting_info(VITALS_EFFECT_SETTING_PERIOD, &info));
    CHECK(strcmp(info.name, "period") == 0 && info.min_value == VITALS_MIN_PERIOD);
}

#ifndef WITHOUT_TOML
static void rules_files_load_from_bytes(Game game) {
    const char *good = "[rules.default]\nmax_health = 40\n", *bad = "[rules.default]\n\narmour = 4\n";
    VitalsStatus status = vitals_world_load_rules_file(game.world, (const uint8_t*)good, strlen(good));
    CHECK(status == VITALS_OK && reading(game).max_health == 40);
    status = vitals_world_load_rules_file(game.world, (const uint8_t*)bad, strlen(bad));
    CHECK(status == VITALS_ERROR_BAD_FILE);
    CHECK(strstr(vitals_world_error_text(game.world, status), "line 3: unknown key `armour`"));
}
#else
static void rules_files_are_refused(Game game) {
    const char* good = "[rules.default]\nmax_health = 40\n";
    const uint64_t before = checksum(game.world);
    const VitalsStatus status = vitals_world_load_rules_file(game.world, (const uint8_t*)good, strlen(good));
    CHECK(status == VITALS_ERROR_NOT_BUILT_IN && checksum(game.world) == before);
}
#endif

void test_calls(void) {
    run(hits_carry_their_options);
    run(taken_events_outlast_other_calls);
    run(health_commands);
    run(stamina_commands_and_time);
    run(rules_are_defined_and_read_back);
    run(effects_are_defined_applied_and_listed);
    run(teams_and_switches);
    run(batches_skip_actors_that_are_gone);
    run(an_actor_is_saved_alone);
    run(names_and_descriptions);
#ifndef WITHOUT_TOML
    run(rules_files_load_from_bytes);
#else
    run(rules_files_are_refused);
#endif
}
