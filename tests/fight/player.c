/*
 * Plays the fight through the C API. `cargo xtask cross` runs it on each platform.
 *
 *   player play FOLDER [ROUNDING]  plays, and leaves world.bin and actor.bin in FOLDER
 *   player resume FOLDER...        goes on from the saves in each folder
 *
 * It runs in the fight's folder, and prints the checksum and a hash of all that the library gave back.
 * With a ROUNDING (nearest, up, down or zero), the processor also flushes denormals to zero.
 */
#include <fenv.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "vitals.h"

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

#define MAX_ACTORS 256
#define TRACE_START UINT64_C(14695981039346656037)

typedef struct {
    uint8_t bytes[1 << 16];
    size_t size;
} Buffer;

static VitalsWorld* world;
static VitalsActor actors[MAX_ACTORS];
static Buffer world_save, scratch;
static FILE* commands;
static char command[64];
static uint64_t trace = TRACE_START;
static union {
    VitalsHitResult hits[3];
    VitalsHealResult heal;
    VitalsSpendResult spend;
    VitalsOutcome outcome;
    uint32_t count;
} result;

static void require(int holds, const char* problem) {
    if (holds) return;
    fprintf(stderr, "%s: %s\n", command, problem);
    exit(EXIT_FAILURE);
}

static void check(VitalsStatus status) { require(status == VITALS_OK, vitals_world_error_text(world, status)); }

/* FNV-1a. */
static void note(const void* bytes, size_t size) {
    for (size_t i = 0; i < size; i++) trace = (trace ^ ((const uint8_t*)bytes)[i]) * UINT64_C(1099511628211);
}

static void note_events(void) {
    const VitalsEvent* events;
    size_t count;
    check(vitals_world_take_events(world, &events, &count));
    note(events, count * sizeof *events);
}

static void note_readings(VitalsActor actor) {
    VitalsReading reading;
    VitalsHud hud;
    check(vitals_actor_read(world, actor, &reading));
    check(vitals_actor_hud(world, actor, &hud));
    note(&reading, sizeof reading);
    note(&hud, sizeof hud);
}

static FILE* open_file(const char* folder, const char* name, const char* mode) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE* file = fopen(path, mode);
    require(file != NULL, path);
    return file;
}

static void read_file(const char* folder, const char* name) {
    FILE* file = open_file(folder, name, "rb");
    scratch.size = fread(scratch.bytes, 1, sizeof scratch.bytes, file);
    require(feof(file) && fclose(file) == 0, name);
}

static void write_file(const char* folder, const char* name) {
    FILE* file = open_file(folder, name, "wb");
    require(fwrite(scratch.bytes, 1, scratch.size, file) == scratch.size && fclose(file) == 0, name);
}

static void save_world(Buffer* to) { check(vitals_world_save(world, to->bytes, sizeof to->bytes, &to->size)); }

static void save_actor(VitalsActor actor) {
    check(vitals_actor_save(world, actor, scratch.bytes, sizeof scratch.bytes, &scratch.size));
}

static const char* word(void) {
    static char text[64];
    require(fscanf(commands, "%63s", text) == 1, "an argument is missing");
    return text;
}

static uint32_t whole(void) { return (uint32_t)strtoul(word(), NULL, 10); }

/* The library must get the same number under every rounding. */
static double decimal(void) {
    int rounding = fegetround();
    fesetround(FE_TONEAREST);
    double value = strtod(word(), NULL);
    fesetround(rounding);
    return value;
}

static VitalsActor* place(void) { return &actors[whole() % MAX_ACTORS]; }

static VitalsRules rules(void) {
    VitalsRules found;
    check(vitals_rules_find(world, word(), &found));
    return found;
}

static VitalsEffect effect(void) {
    VitalsEffect found;
    check(vitals_effect_find(world, word(), &found));
    return found;
}

static VitalsCredit credit(void) {
    VitalsCredit given = {.source = *place()};
    given.cause = whole();
    return given;
}

static int is(const char* name) { return strcmp(command, name) == 0; }

/* C evaluates arguments in no set order, so no call here reads more than one word. */
static VitalsStatus command_actor(VitalsActor actor) {
    if (is("set_team")) return vitals_actor_set_team(world, actor, whole());
    if (is("set_paused")) return vitals_actor_set_paused(world, actor, whole());
    if (is("set_rules")) return vitals_actor_set_rules(world, actor, rules());
    if (is("hit")) return vitals_actor_hit(world, actor, decimal(), NULL, result.hits);
    if (is("revive")) return vitals_actor_revive(world, actor, &result.outcome);
    if (is("protect")) return vitals_actor_protect(world, actor, decimal(), &result.outcome);
    if (is("carry_over")) return vitals_actor_carry_over(world, actor);
    if (is("spend")) return vitals_actor_spend(world, actor, decimal(), &result.spend);
    if (is("set_sprinting")) return vitals_actor_set_sprinting(world, actor, whole());
    if (is("add_stamina")) return vitals_actor_add_stamina(world, actor, decimal(), &result.heal);
    if (is("dash")) return vitals_actor_dash(world, actor, &result.spend);
    if (is("remove_effect")) return vitals_actor_remove_effect(world, actor, effect(), &result.count);
    if (is("remove_tagged")) return vitals_actor_remove_tagged(world, actor, whole(), &result.count);
    if (is("clear_effects")) return vitals_actor_clear_effects(world, actor, &result.count);
    if (is("restore_actor")) {
        save_actor(*place());
        return vitals_actor_restore(world, actor, scratch.bytes, scratch.size);
    }
    if (is("hit_with")) {
        double amount = decimal();
        VitalsHitOptions options = {.source = *place()};
        options.cause = whole();
        options.damage_type = whole();
        options.flags = whole();
        options.penetration_share = decimal();
        options.penetration = decimal();
        options.protection_time = decimal();
        return vitals_actor_hit(world, actor, amount, &options, result.hits);
    }
    if (is("kill")) {
        VitalsCredit given = credit();
        return vitals_actor_kill(world, actor, &given, result.hits);
    }
    if (is("heal")) {
        double amount = decimal();
        VitalsCredit given = credit();
        return vitals_actor_heal(world, actor, amount, &given, &result.heal);
    }
    if (is("add_shield")) {
        uint32_t layer = whole();
        return vitals_actor_add_shield(world, actor, layer, decimal(), &result.heal);
    }
    if (is("apply")) {
        VitalsEffect applied = effect();
        VitalsApplyOptions options = {.source = *place()};
        options.cause = whole();
        options.duration = decimal();
        return vitals_actor_apply(world, actor, applied, &options, &result.outcome);
    }
    require(is("set_base") || is("clear_base"), "unknown command");
    uint32_t setting = whole();
    uint32_t index = whole();
    if (is("set_base")) return vitals_actor_set_base(world, actor, setting, index, decimal());
    return vitals_actor_clear_base(world, actor, setting, index);
}

static void command_world(void) {
    if (is("load_rules_file")) {
        read_file(".", word());
        check(vitals_world_load_rules_file(world, scratch.bytes, scratch.size));
    } else if (is("advance") || is("advance_flicks")) {
        check(is("advance") ? vitals_world_advance(world, decimal()) : vitals_world_advance_flicks(world, whole()));
        note_events();
    } else if (is("set_friendly_fire")) {
        check(vitals_world_set_friendly_fire(world, whole()));
    } else if (is("save")) {
        save_world(&world_save);
    } else if (is("restore")) {
        check(vitals_world_restore(world, world_save.bytes, world_save.size));
    } else if (is("spawn")) {
        VitalsActor* actor = place();
        check(vitals_actor_spawn(world, rules(), actor));
    } else if (is("spawn_with")) {
        VitalsActor* actor = place();
        VitalsRules played = rules();
        VitalsEffect given = effect();
        check(vitals_actor_spawn_with(world, played, &given, 1, actor));
    } else if (is("despawn")) {
        check(vitals_actor_despawn(world, *place()));
    } else if (is("load_actor")) {
        VitalsActor* actor = place();
        save_actor(*place());
        check(vitals_actor_load(world, scratch.bytes, scratch.size, actor));
    } else if (is("hit_many")) {
        VitalsActor targets[3];
        for (int i = 0; i < 3; i++) targets[i] = *place();
        double amount = decimal();
        double amounts[] = {amount, amount, amount};
        check(vitals_world_hit_many(world, targets, amounts, 3, NULL, 0, result.hits));
    } else {
        VitalsActor actor = *place();
        check(command_actor(actor));
        note_readings(actor);
    }
}

static void report(void) {
    uint64_t checksum;
    check(vitals_world_checksum(world, &checksum));
    printf("%016" PRIx64 " %016" PRIx64 "\n", checksum, trace);
    trace = TRACE_START;
}

static size_t list_actors(void) {
    size_t count;
    check(vitals_world_actors(world, actors, MAX_ACTORS, &count));
    return count;
}

static void play(const char* folder) {
    commands = open_file(".", "commands.txt", "r");
    while (fscanf(commands, "%63s", command) == 1) {
        memset(&result, 0, sizeof result);
        command_world();
        note(&result, sizeof result);
    }
    report();
    save_world(&scratch);
    write_file(folder, "world.bin");
    save_actor(actors[list_actors() - 1]);
    write_file(folder, "actor.bin");
}

static void resume(const char* folder) {
    read_file(folder, "world.bin");
    check(vitals_world_restore(world, scratch.bytes, scratch.size));
    read_file(folder, "actor.bin");
    check(vitals_actor_load(world, scratch.bytes, scratch.size, actors));
    for (size_t count = list_actors(), i = 0; i < count; i++) check(vitals_actor_set_paused(world, actors[i], 0));
    check(vitals_world_advance(world, 10));
    note_events();
    report();
}

static void change_float_flags(const char* rounding) {
    const char* names[] = {"nearest", "up", "down", "zero"};
    const int modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    int mode = 0;
    while (strcmp(rounding, names[mode]) != 0) require(++mode < 4, "unknown rounding");
    require(fesetround(modes[mode]) == 0, "the rounding cannot be set");
#if defined(__x86_64__)
    const unsigned flush_to_zero = 1 << 15, denormals_are_zero = 1 << 6;
    _mm_setcsr(_mm_getcsr() | flush_to_zero | denormals_are_zero);
#elif defined(__aarch64__)
    const unsigned flush_to_zero = 1 << 24;
    __builtin_aarch64_set_fpcr(__builtin_aarch64_get_fpcr() | flush_to_zero);
#endif
    volatile double denormal = 1e-310;
    require(denormal * 2 == 0, "denormals are not flushed");
}

int main(int argc, char** argv) {
    require(argc >= 3, "usage: player play FOLDER [ROUNDING] | player resume FOLDER...");
    check(vitals_world_create(&world));
    if (strcmp(argv[1], "play") == 0) {
        if (argc > 3) change_float_flags(argv[3]);
        play(argv[2]);
    } else {
        for (int i = 2; i < argc; i++) resume(argv[i]);
    }
    vitals_world_destroy(world);
    return EXIT_SUCCESS;
}
