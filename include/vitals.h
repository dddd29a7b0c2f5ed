/*
 * vitals: health, armor, shields and stamina for games. MIT OR Apache-2.0.
 * Generated from the Rust source by `cargo xtask generate`. Do not edit.
 *
 * - A call that can fail gives a VitalsStatus. One that fails has changed nothing, and has written
 *   no result but a size that was asked for. A hit that bounces is an outcome, not a failure.
 * - A pointer must not be null unless its function says so. An array may be null if it is empty.
 * - Text is UTF-8 and ends in a NUL. Times are in seconds. A yes or no is an integer, and 0 is no.
 * - A definition comes from its _init call. In options, all zeros is the ordinary case.
 * - Later libraries add fields at the end of structs, and values at the end of enums. A program
 *   built with this header runs on them, and should pass over a kind of event that it does not know.
 * - There is no global state. Many threads may read a world, or one may change it.
 */

#ifndef VITALS_H
#define VITALS_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>

/* Every enum is 32 bits wide, whatever the compiler would choose. */
#if defined(__cplusplus)
#define VITALS_ENUM(name) enum name : uint32_t
#else
#define VITALS_ENUM(name) typedef uint32_t name; enum name
#endif

/** The duration of an effect that lasts until it is removed. */
#define VITALS_FOREVER HUGE_VAL

/** The largest amount that a setting can hold. Larger hits and heals saturate instead. */
#define VITALS_MAX_AMOUNT 1e12

/** The smallest amount above zero. Every amount is a whole number of these. */
#define VITALS_MIN_AMOUNT 0.000001

/** The largest multiplier. */
#define VITALS_MAX_MULTIPLIER 1e6

/** The longest duration or delay, in seconds. */
#define VITALS_MAX_DURATION 1e8

/** The shortest time between two ticks of an effect or steps of regeneration, in seconds. */
#define VITALS_MIN_PERIOD 0.01

/** The shortest time that an actor stays worn out by itself, in seconds. */
#define VITALS_MIN_WORN_OUT_TIME 0.1

/** The longest single advance, in seconds. */
#define VITALS_MAX_TIME_STEP 3600.0

/** The fastest that an actor's clock runs, as a multiple of the world's. */
#define VITALS_MAX_TIME_SCALE 10.0

/** The latest time that a world can reach, in seconds. */
#define VITALS_MAX_WORLD_TIME 3e9

/** The most actors alive in one world. */
#define VITALS_MAX_ACTORS 16777216

/** The most sets of rules in one world, and the most effects. */
#define VITALS_MAX_DEFINITIONS 4096

/** The most effects on one actor. At that, the oldest of the most numerous copies makes way. */
#define VITALS_MAX_ACTIVE_EFFECTS 64

/** The most stacks of one effect. */
#define VITALS_MAX_STACKS 1000

/** The most modifiers in one effect. */
#define VITALS_MAX_MODIFIERS 16

/** The number of damage types. */
#define VITALS_MAX_DAMAGE_TYPES 32

/** The number of effect tags. */
#define VITALS_MAX_TAGS 32

/** The highest exclusive group. */
#define VITALS_MAX_GROUP 255

/** The most causes that have names. */
#define VITALS_MAX_NAMED_CAUSES 4096

/** The number of the first cause that has a name. A game keeps its own numbers below it. */
#define VITALS_FIRST_NAMED_CAUSE 1073741824

/** The number of shield layers. */
#define VITALS_MAX_SHIELDS 4

/** The most wound stages. */
#define VITALS_MAX_STAGES 8

/** The most dash charges. */
#define VITALS_MAX_DASH_CHARGES 100

/** The highest team. */
#define VITALS_MAX_TEAM 65535

/** The most heals of one actor in one moment that get their own events. More join the last. */
#define VITALS_MAX_CREDITED_HEALS 65536

/** The longest name, in bytes of UTF-8. */
#define VITALS_MAX_NAME_LENGTH 63

/** The largest rules file, in bytes. */
#define VITALS_MAX_FILE_SIZE 4194304

/** The seconds of the world's time for which a despawned actor still counts as a teammate. */
#define VITALS_TEAM_MEMORY_TIME 60.0

/** The seconds of the world's time for which events wait for a take before the queue is capped. */
#define VITALS_EVENT_GRACE_TIME 10.0

/** The cap of an empty world's queue, once nobody takes its events. */
#define VITALS_EVENT_QUEUE_BASE 16384

/** The events that each actor adds to that cap. */
#define VITALS_EVENT_QUEUE_PER_ACTOR 8

/** The events that an empty world can queue even before the grace time is over. */
#define VITALS_MAX_EVENTS_BASE 16777216

/** The events that each actor adds to that, counting the most actors that the world has had. */
#define VITALS_MAX_EVENTS_PER_ACTOR 4096

/** A flick is the unit of a world's clock. It divides milliseconds and common frame rates exactly. */
#define VITALS_FLICKS_PER_SECOND 705600000

/** The version of the C interface. New calls and fields do not raise it. */
#define VITALS_ABI_VERSION 2

/** The rules named "default", which every world has. */
#define VITALS_DEFAULT_RULES 1

/** Actors, the rules and effects that they share, a clock and a queue of events. */
typedef struct VitalsWorld VitalsWorld;

/** A set of rules of a world. 0 is none. */
typedef uint32_t VitalsRules;

/** An actor of a world. 0 is none, bit 63 is clear, and a stale handle never reaches another actor. */
typedef uint64_t VitalsActor;

/** An effect of a world. 0 is none. */
typedef uint32_t VitalsEffect;

/** Whether a call worked. A call that did not has changed nothing. Numbers are never reused. */
VITALS_ENUM(VitalsStatus) {
    /** It worked. */
    VITALS_OK = 0,
    /** A pointer that is needed was null. */
    VITALS_ERROR_NULL_POINTER = 1,
    /** The actor was despawned, or never existed. */
    VITALS_ERROR_STALE_ACTOR = 2,
    /** The world has no such rules. */
    VITALS_ERROR_UNKNOWN_RULES = 3,
    /** The world has no such effect. */
    VITALS_ERROR_UNKNOWN_EFFECT = 4,
    /** A number is no value of its enum. */
    VITALS_ERROR_UNKNOWN_VALUE = 5,
    /** A struct's size is not one that this library knows. */
    VITALS_ERROR_WRONG_SIZE = 6,
    /** A setting or an option is outside its range. */
    VITALS_ERROR_BAD_SETTING = 7,
    /** A time step is negative, not finite or too long. */
    VITALS_ERROR_BAD_TIME_STEP = 8,
    /** The buffer is too small. */
    VITALS_ERROR_BUFFER_TOO_SMALL = 9,
    /** The arrays of a batch differ in length. */
    VITALS_ERROR_LENGTH_MISMATCH = 10,
    /** The bytes are not a save of the kind asked for. */
    VITALS_ERROR_NOT_A_SAVE = 11,
    /** The save was changed or cut. */
    VITALS_ERROR_DAMAGED_SAVE = 12,
    /** The save comes from a newer version of the library. */
    VITALS_ERROR_NEWER_SAVE = 13,
    /** The save is intact, but describes a state that cannot occur. */
    VITALS_ERROR_IMPOSSIBLE_SAVE = 14,
    /** A saved actor needs rules or an effect that the world lacks. */
    VITALS_ERROR_MISSING_DEFINITION = 15,
    /** A rules file was refused. */
    VITALS_ERROR_BAD_FILE = 16,
    /** A name is empty, too long, or not UTF-8 text. */
    VITALS_ERROR_BAD_NAME = 17,
    /** Nothing has that name, or that number has no name. */
    VITALS_ERROR_NOT_FOUND = 18,
    /** Two effects given at spawn exclude each other. */
    VITALS_ERROR_EXCLUDED = 19,
    /** A stated limit was reached. */
    VITALS_ERROR_LIMIT_REACHED = 20,
    /** Memory ran out. */
    VITALS_ERROR_OUT_OF_MEMORY = 21,
    /** This build of the library leaves the feature out. */
    VITALS_ERROR_NOT_BUILT_IN = 22,
    /** The library met a bug of its own. The world can only be destroyed. */
    VITALS_ERROR_POISONED = 23,
};

/** How a hit differs from an ordinary one. */
VITALS_ENUM(VitalsHitFlags) {
    /** It skips armor and the minimum damage. */
    VITALS_HIT_PAST_ARMOR = 1,
    /** It skips shields. */
    VITALS_HIT_PAST_SHIELDS = 2,
    /** It lands on a protected actor. */
    VITALS_HIT_PAST_PROTECTION = 4,
    /** It starts no protection. */
    VITALS_HIT_NO_PROTECTION = 8,
    /** It stops at the non-lethal floor. */
    VITALS_HIT_NON_LETHAL = 16,
};

/** How a command went. One that bounces is an outcome, not an error. */
VITALS_ENUM(VitalsOutcome) {
    /** The hit landed, the heal counts, the move was paid, the effect took hold, and so on. */
    VITALS_OUTCOME_DONE = 0,
    /**
     * Nothing stood in the way, but it came to nothing: a hit that armor stopped, a move that costs nothing, a revive
     * of a standing actor.
     */
    VITALS_OUTCOME_NO_EFFECT = 1,
    /** The amount was not a finite number above zero. */
    VITALS_OUTCOME_NOT_AN_AMOUNT = 2,
    /** The actor is down. */
    VITALS_OUTCOME_DOWN = 3,
    /** The source is on the actor's team. */
    VITALS_OUTCOME_FRIENDLY_FIRE = 4,
    /** The actor is invulnerable. */
    VITALS_OUTCOME_INVULNERABLE = 5,
    /** The actor's protection time is running. */
    VITALS_OUTCOME_PROTECTED = 6,
    /** The actor has less stamina than the cost. */
    VITALS_OUTCOME_NOT_ENOUGH_STAMINA = 7,
    /** The actor is worn out. */
    VITALS_OUTCOME_WORN_OUT = 8,
    /** The actor has no dash charge. */
    VITALS_OUTCOME_NO_CHARGE = 9,
    /** The actor has another effect of the same exclusive group. */
    VITALS_OUTCOME_EXCLUDED = 10,
    /** In a batch: the actor does not exist. */
    VITALS_OUTCOME_GONE = 11,
    /** In a batch: the actor has as many different effects as it can hold, or memory ran out. */
    VITALS_OUTCOME_NO_ROOM = 12,
};

/** How armor lessens a hit. */
VITALS_ENUM(VitalsArmorMode) {
    /** Armor is subtracted. */
    VITALS_ARMOR_FLAT = 0,
    /** The share `armor / (armor + armor_curve)` is removed. */
    VITALS_ARMOR_CURVE = 1,
};

/** How damage and shield shares become whole numbers. */
VITALS_ENUM(VitalsRounding) {
    /** They keep their fractions. */
    VITALS_ROUNDING_NONE = 0,
    /** They round down. */
    VITALS_ROUNDING_DOWN = 1,
    /** They round to the nearest, and halves up. */
    VITALS_ROUNDING_NEAREST = 2,
    /** They round up. */
    VITALS_ROUNDING_UP = 3,
};

/** One setting of the rules. */
VITALS_ENUM(VitalsSetting) {
    /** Health when full. With stages, their sum takes its place. */
    VITALS_SETTING_MAX_HEALTH = 0,
    /** How long further hits bounce off after a hit or a revive. */
    VITALS_SETTING_PROTECTION_TIME = 1,
    /** Lessens every hit. Negative armor makes hits worse. */
    VITALS_SETTING_ARMOR = 2,
    /** The least that a hit does after armor. */
    VITALS_SETTING_MIN_DAMAGE = 3,
    /** Health after a revive, cut to the max. */
    VITALS_SETTING_REVIVE_HEALTH = 4,
    /** Stamina when full. */
    VITALS_SETTING_MAX_STAMINA = 5,
    /** How fast stamina comes back. */
    VITALS_SETTING_STAMINA_REFILL_RATE = 6,
    /** The pause between the last use of stamina and its refill. */
    VITALS_SETTING_STAMINA_REFILL_DELAY = 7,
    /** The stamina that sprinting drains. */
    VITALS_SETTING_SPRINT_COST = 8,
    /** The stamina at which a worn-out actor recovers, cut to the max. */
    VITALS_SETTING_STAMINA_RECOVER_AT = 9,
    /** Multiplies the stamina cost of moves and dashes. */
    VITALS_SETTING_MOVE_COST_MULTIPLIER = 10,
    /** The share of max health that an actor spawns with. */
    VITALS_SETTING_START_HEALTH = 11,
    /** The least health after a carry-over, cut to the max. */
    VITALS_SETTING_CARRY_OVER_HEALTH = 12,
    /** Multiplies heals, but not regeneration. */
    VITALS_SETTING_HEALING_MULTIPLIER = 13,
    /** When max health changes, health keeps its share rather than its amount. */
    VITALS_SETTING_KEEP_HEALTH_RATIO = 14,
    /** How armor lessens a hit. */
    VITALS_SETTING_ARMOR_MODE = 15,
    /** The curve armor that halves a hit. */
    VITALS_SETTING_ARMOR_CURVE = 16,
    /** Multiplies all damage taken, after armor. */
    VITALS_SETTING_DAMAGE_MULTIPLIER = 17,
    /** Multiplies hits of one damage type, after armor. 0 is immunity. */
    VITALS_SETTING_TYPE_MULTIPLIER = 18,
    /** Makes damage and shield shares whole numbers. */
    VITALS_SETTING_ROUNDING = 19,
    /** A hit that leaves this much health or less downs the actor. */
    VITALS_SETTING_DOWN_AT = 20,
    /** The health at which a non-lethal hit stops. */
    VITALS_SETTING_NON_LETHAL_FLOOR = 21,
    /** Every hit is non-lethal. A kill still works. */
    VITALS_SETTING_UNKILLABLE = 22,
    /** Every hit that lands downs the actor, unless it is non-lethal. */
    VITALS_SETTING_FRAGILE = 23,
    /** Every hit is refused. A kill still works. */
    VITALS_SETTING_INVULNERABLE = 24,
    /** The most that the layer holds. 0 is no layer. */
    VITALS_SETTING_SHIELD_CAP = 25,
    /** What the layer holds at spawn, cut to its cap. */
    VITALS_SETTING_SHIELD_START = 26,
    /** How fast the layer drains by itself. */
    VITALS_SETTING_SHIELD_DECAY_RATE = 27,
    /** The pause between adding to the layer and its decay. */
    VITALS_SETTING_SHIELD_DECAY_DELAY = 28,
    /** How fast the layer fills by itself. */
    VITALS_SETTING_SHIELD_RECHARGE_RATE = 29,
    /** The pause between the last damage and the layer's recharge. */
    VITALS_SETTING_SHIELD_RECHARGE_DELAY = 30,
    /** The share of a hit that the layer absorbs. */
    VITALS_SETTING_SHIELD_SHARE = 31,
    /** The damage types that the layer stops. */
    VITALS_SETTING_SHIELD_TYPES = 32,
    /** The health in a wound stage, best first. 0 is no stage. */
    VITALS_SETTING_STAGE_SIZE = 33,
    /** A hit takes no more than what is left of the current stage. */
    VITALS_SETTING_STOP_AT_STAGE_END = 34,
    /** Smooth regeneration, up to the top of the current stage. */
    VITALS_SETTING_REGEN_RATE = 35,
    /** Health regained every period, up to the top of the current stage. */
    VITALS_SETTING_REGEN_STEP = 36,
    /** The time between two steps of regeneration. */
    VITALS_SETTING_REGEN_PERIOD = 37,
    /** The pause between the last damage and regeneration. */
    VITALS_SETTING_REGEN_DELAY = 38,
    /** The dashes that an actor can make in a row. */
    VITALS_SETTING_DASH_CHARGES = 39,
    /** How long one charge takes to come back. */
    VITALS_SETTING_DASH_RECHARGE_TIME = 40,
    /** The stamina that a dash costs. */
    VITALS_SETTING_DASH_COST = 41,
    /** How long a dash protects. */
    VITALS_SETTING_DASH_PROTECTION_TIME = 42,
    /** The health that one heart stands for. */
    VITALS_SETTING_HEALTH_PER_HEART = 43,
    /** Health above this share of the max is high. */
    VITALS_SETTING_HIGH_BAND_ABOVE = 44,
    /** Health above this share of the max is at least medium. */
    VITALS_SETTING_MEDIUM_BAND_ABOVE = 45,
};

/** How a modifier changes its setting. */
VITALS_ENUM(VitalsModifierOp) {
    /** It adds its value. Adding 1 turns a switch on. */
    VITALS_MODIFIER_ADD = 0,
    /** It multiplies by its value, after all additions. */
    VITALS_MODIFIER_MULTIPLY = 1,
};

/** What applying an effect again does. */
VITALS_ENUM(VitalsStacking) {
    /** Its time starts over. */
    VITALS_STACKING_REFRESH = 0,
    /** It gains a stack, and its time starts over. */
    VITALS_STACKING_STACK = 1,
    /** A copy runs beside it. */
    VITALS_STACKING_INDEPENDENT = 2,
};

/** The game's own numbers that can have names. */
VITALS_ENUM(VitalsNameKind) {
    /** Damage types. 0 is named "default", and new names count up from 1. */
    VITALS_NAME_DAMAGE_TYPE = 0,
    /** Effect tags, by the position of their bit. New names count up from 0. */
    VITALS_NAME_TAG = 1,
    /** Exclusive groups. New names count up from 1. */
    VITALS_NAME_GROUP = 2,
    /** Causes. New names count up from 2^30, clear of the game's plain numbers. */
    VITALS_NAME_CAUSE = 3,
};

/** Whether hits can land. */
VITALS_ENUM(VitalsHealthState) {
    /** Hits land. */
    VITALS_HEALTH_OPEN = 0,
    /** Hits bounce off for a while. */
    VITALS_HEALTH_PROTECTED = 1,
    /** The actor is down until it is revived. */
    VITALS_HEALTH_DOWN = 2,
};

/** What the stamina bar is doing. */
VITALS_ENUM(VitalsStaminaState) {
    /** It is full. */
    VITALS_STAMINA_FULL = 0,
    /** A sprint drains it, or a move was paid in this moment. */
    VITALS_STAMINA_SPENDING = 1,
    /** It stands still until the refill delay is over, or the actor is revived. */
    VITALS_STAMINA_WAITING = 2,
    /** It rises. */
    VITALS_STAMINA_REFILLING = 3,
    /** It ran out, and all use is refused until it reaches the recovery level. */
    VITALS_STAMINA_WORN_OUT = 4,
};

/** How healthy an actor looks. */
VITALS_ENUM(VitalsBand) {
    /** Usually green. */
    VITALS_BAND_HIGH = 0,
    /** Usually yellow. */
    VITALS_BAND_MEDIUM = 1,
    /** Usually red. */
    VITALS_BAND_LOW = 2,
};

/** One setting of an effect. */
VITALS_ENUM(VitalsEffectSetting) {
    /** How long the effect lasts. */
    VITALS_EFFECT_SETTING_DURATION = 0,
    /** The time before each tick. */
    VITALS_EFFECT_SETTING_PERIOD = 1,
    /** The hit of each tick, per stack. */
    VITALS_EFFECT_SETTING_DAMAGE = 2,
    /** The heal of each tick, per stack. */
    VITALS_EFFECT_SETTING_HEALING = 3,
    /** The stamina that each tick gives, per stack. A negative amount drains it. */
    VITALS_EFFECT_SETTING_STAMINA = 4,
    /** The damage type of the ticks. */
    VITALS_EFFECT_SETTING_DAMAGE_TYPE = 5,
    /** What the ticks go past. They never start protection. */
    VITALS_EFFECT_SETTING_HIT_FLAGS = 6,
    /** What applying the effect again does. */
    VITALS_EFFECT_SETTING_STACKING = 7,
    /** The most stacks, or the most independent copies. */
    VITALS_EFFECT_SETTING_MAX_STACKS = 8,
    /** Applying it again restarts the wait for the next tick. */
    VITALS_EFFECT_SETTING_RESTART_PERIOD = 9,
    /** The tags by which it can be removed. */
    VITALS_EFFECT_SETTING_TAGS = 10,
    /** An actor has at most one effect of a group. By default it is in none. */
    VITALS_EFFECT_SETTING_GROUP = 11,
    /** The effect outlasts going down, and can be applied to an actor that is down. */
    VITALS_EFFECT_SETTING_STAYS_WHEN_DOWN = 12,
    /** Teammates cannot apply it without friendly fire. One that does damage always is. */
    VITALS_EFFECT_SETTING_HOSTILE = 13,
};

/** What happened. */
VITALS_ENUM(VitalsEventKind) {
    /** A hit landed. `amount` came off health and `absorbed` off shields. */
    VITALS_EVENT_DAMAGED = 0,
    /** A heal gave `amount` of health, after all hits of its moment. */
    VITALS_EVENT_HEALED = 1,
    /** A step of regeneration gave `amount`, or a run of smooth regeneration did, which has ended. */
    VITALS_EVENT_REGENERATED = 2,
    /** The actor went down. `amount` is the overkill. */
    VITALS_EVENT_DOWNED = 3,
    /** The actor stood up with `amount` of health. */
    VITALS_EVENT_REVIVED = 4,
    /** The protection time is over. */
    VITALS_EVENT_PROTECTION_ENDED = 5,
    /** A hit emptied shield layer `index`. */
    VITALS_EVENT_SHIELD_BROKEN = 6,
    /** Shield layer `index` has become full. */
    VITALS_EVENT_SHIELD_RESTORED = 7,
    /** Wound stage `index` is used up, and a worse one begins. */
    VITALS_EVENT_STAGE_LOST = 8,
    /** The actor is back in wound stage `index`. */
    VITALS_EVENT_STAGE_REGAINED = 9,
    /** Max health is now `amount`. */
    VITALS_EVENT_MAX_CHANGED = 10,
    /** A move, a dash or an effect took `amount` of stamina. */
    VITALS_EVENT_STAMINA_SPENT = 11,
    /** Stamina has begun to refill. */
    VITALS_EVENT_REFILL_STARTED = 12,
    /** Stamina has become full. */
    VITALS_EVENT_STAMINA_FULL = 13,
    /** Stamina ran out. */
    VITALS_EVENT_WORN_OUT = 14,
    /** The actor is no longer worn out. */
    VITALS_EVENT_RECOVERED = 15,
    /** The actor dashed, and has `index` charges left. */
    VITALS_EVENT_DASH_USED = 16,
    /** A dash charge came back, making `index`. */
    VITALS_EVENT_DASH_REGAINED = 17,
    /** The actor had no dash charge, and has one now. */
    VITALS_EVENT_DASH_READY = 18,
    /** `effect` was applied or applied again, and has `index` stacks. */
    VITALS_EVENT_EFFECT_APPLIED = 19,
    /** `effect` ran out or was removed. */
    VITALS_EVENT_EFFECT_ENDED = 20,
    /** The queue was full, and `amount` events were dropped. It comes last, and has no actor. */
    VITALS_EVENT_EVENTS_LOST = 21,
};

/** The details of a hit. All zeros is an ordinary hit. */
typedef struct {
    /** The actor that dealt it, or 0. It may be gone. */
    VitalsActor source;
    /** The game's own number for the enemy, attack or hazard. */
    uint32_t cause;
    /** Its damage type. */
    uint32_t damage_type;
    /** The share of armor that it ignores, from 0 to 1. */
    double penetration_share;
    /** The armor that it ignores, after that share. */
    double penetration;
    /** The seconds of protection that it starts, or 0 for the actor's own protection time. */
    double protection_time;
    /** Its hit flags. It takes `VitalsHitFlags`. */
    uint32_t flags;
    /** Padding. */
    uint32_t reserved;
} VitalsHitOptions;

/** What a hit did, item by item. */
typedef struct {
    /** What really came off health. */
    double taken;
    /** What shields absorbed. */
    double absorbed;
    /** What armor, multipliers, a stage's end or the non-lethal floor kept off. */
    double blocked;
    /** What was left over when health ran out. */
    double overkill;
    /** Whether it landed, or why not. */
    VitalsOutcome outcome;
    /** Whether it downed the actor. */
    uint8_t downed;
    /** Padding. */
    uint8_t reserved[3];
} VitalsHitResult;

/** Who or what is behind a heal or a kill. All zeros is nobody. */
typedef struct {
    /** The actor that did it, or 0. It may be gone. */
    VitalsActor source;
    /** The game's own number for the potion, spell or hazard. */
    uint32_t cause;
    /** Padding. */
    uint32_t reserved;
} VitalsCredit;

/** What a heal, or an addition to a shield or to stamina, did. */
typedef struct {
    /** What the bar gained. For health, a later hit in the same moment can still change that. */
    double healed;
    /** Whether it did anything, or why not. */
    VitalsOutcome outcome;
    /** Padding. */
    uint32_t reserved;
} VitalsHealResult;

/** What a move or a dash cost. */
typedef struct {
    /** The stamina paid. */
    double spent;
    /** Whether it was paid, or why not. */
    VitalsOutcome outcome;
    /** Whether the move may go ahead: it was paid, or it was free. */
    uint8_t allowed;
    /** Padding. */
    uint8_t reserved[3];
} VitalsSpendResult;

/** The details of applying an effect. All zeros is the effect as defined, from nobody. */
typedef struct {
    /** The actor that its ticks are credited to, or 0. It may be gone. */
    VitalsActor source;
    /** The game's own number for what applied it. */
    uint32_t cause;
    /** Padding. */
    uint32_t reserved;
    /** The seconds that it lasts, which may be forever, or 0 for the effect's own duration. */
    double duration;
} VitalsApplyOptions;

/** The tuning that a kind of actor shares. */
typedef struct {
    /** The struct's size, set by its `_init` call. */
    uint32_t size;
    /** Padding. */
    uint32_t reserved0;
    /**
     * Health when full. With stages, their sum takes its place. Default: 100. Allowed: a number from 0.000001 to 1e12.
     */
    double max_health;
    /** How long further hits bounce off after a hit or a revive. Default: 0.8. Allowed: from 0 to 1e8 seconds. */
    double protection_time;
    /** Lessens every hit. Negative armor makes hits worse. Default: 2. Allowed: a number from -1e12 to 1e12. */
    double armor;
    /** The least that a hit does after armor. Default: 1. Allowed: a number from 0 to 1e12. */
    double min_damage;
    /** Health after a revive, cut to the max. Default: 50. Allowed: a number from 0.000001 to 1e12. */
    double revive_health;
    /** Stamina when full. Default: 100. Allowed: a number from 0.000001 to 1e12. */
    double max_stamina;
    /** How fast stamina comes back. Default: 30. Allowed: from 0.000001 to 1e12 a second. */
    double stamina_refill_rate;
    /** The pause between the last use of stamina and its refill. Default: 0.7. Allowed: from 0 to 1e8 seconds. */
    double stamina_refill_delay;
    /** The stamina that sprinting drains. Default: 18. Allowed: from 0 to 1e12 a second. */
    double sprint_cost;
    /**
     * The stamina at which a worn-out actor recovers, cut to the max. Default: 25. Allowed: a number from 0.000001 to
     * 1e12.
     */
    double stamina_recover_at;
    /** Multiplies the stamina cost of moves and dashes. Default: 1. Allowed: a number from 0 to 1e6. */
    double move_cost_multiplier;
    /** The share of max health that an actor spawns with. Default: 1. Allowed: a number from 0.000001 to 1. */
    double start_health;
    /** The least health after a carry-over, cut to the max. Default: 25. Allowed: a number from 0.000001 to 1e12. */
    double carry_over_health;
    /** Multiplies heals, but not regeneration. Default: 1. Allowed: a number from 0 to 1e6. */
    double healing_multiplier;
    /**
     * When max health changes, health keeps its share rather than its amount. Default: false. Allowed: true or false.
     */
    uint32_t keep_health_ratio;
    /** How armor lessens a hit. Default: "flat". Allowed: one of "flat", "curve". It takes `VitalsArmorMode`. */
    uint32_t armor_mode;
    /** The curve armor that halves a hit. Default: 100. Allowed: a number from 0.000001 to 1e12. */
    double armor_curve;
    /** Multiplies all damage taken, after armor. Default: 1. Allowed: a number from 0 to 1e6. */
    double damage_multiplier;
    /** Multiplies hits of one damage type, after armor. 0 is immunity. Default: 1. Allowed: a number from 0 to 1e6. */
    double type_multiplier[32];
    /**
     * Makes damage and shield shares whole numbers. Default: "none". Allowed: one of "none", "down", "nearest", "up".
     * It takes `VitalsRounding`.
     */
    uint32_t rounding;
    /** Padding. */
    uint32_t reserved20;
    /** A hit that leaves this much health or less downs the actor. Default: 0. Allowed: a number from 0 to 1e12. */
    double down_at;
    /** The health at which a non-lethal hit stops. Default: 1. Allowed: a number from 0.000001 to 1e12. */
    double non_lethal_floor;
    /** Every hit is non-lethal. A kill still works. Default: false. Allowed: true or false. */
    uint32_t unkillable;
    /** Every hit that lands downs the actor, unless it is non-lethal. Default: false. Allowed: true or false. */
    uint32_t fragile;
    /** Every hit is refused. A kill still works. Default: false. Allowed: true or false. */
    uint32_t invulnerable;
    /** Padding. */
    uint32_t reserved25;
    /** The most that the layer holds. 0 is no layer. Default: 0. Allowed: a number from 0 to 1e12. */
    double shield_cap[4];
    /** What the layer holds at spawn, cut to its cap. Default: 0. Allowed: a number from 0 to 1e12. */
    double shield_start[4];
    /** How fast the layer drains by itself. Default: 0. Allowed: from 0 to 1e12 a second. */
    double shield_decay_rate[4];
    /** The pause between adding to the layer and its decay. Default: 0. Allowed: from 0 to 1e8 seconds. */
    double shield_decay_delay[4];
    /** How fast the layer fills by itself. Default: 0. Allowed: from 0 to 1e12 a second. */
    double shield_recharge_rate[4];
    /** The pause between the last damage and the layer's recharge. Default: 0. Allowed: from 0 to 1e8 seconds. */
    double shield_recharge_delay[4];
    /** The share of a hit that the layer absorbs. Default: 1. Allowed: a number from 0 to 1. */
    double shield_share[4];
    /**
     * The damage types that the layer stops. Default: all. Allowed: a set of damage types. It has one bit for each.
     */
    uint32_t shield_types[4];
    /** The health in a wound stage, best first. 0 is no stage. Default: 0. Allowed: a number from 0 to 1e12. */
    double stage_size[8];
    /** A hit takes no more than what is left of the current stage. Default: false. Allowed: true or false. */
    uint32_t stop_at_stage_end;
    /** Padding. */
    uint32_t reserved35;
    /** Smooth regeneration, up to the top of the current stage. Default: 0. Allowed: from 0 to 1e12 a second. */
    double regen_rate;
    /**
     * Health regained every period, up to the top of the current stage. Default: 0. Allowed: a number from 0 to 1e12.
     */
    double regen_step;
    /** The time between two steps of regeneration. Default: 1. Allowed: from 0.01 to 1e8 seconds. */
    double regen_period;
    /** The pause between the last damage and regeneration. Default: 0. Allowed: from 0 to 1e8 seconds. */
    double regen_delay;
    /** The dashes that an actor can make in a row. Default: 1. Allowed: a whole number from 0 to 100. */
    uint32_t dash_charges;
    /** Padding. */
    uint32_t reserved40;
    /** How long one charge takes to come back. Default: 1. Allowed: from 0 to 1e8 seconds. */
    double dash_recharge_time;
    /** The stamina that a dash costs. Default: 0. Allowed: a number from 0 to 1e12. */
    double dash_cost;
    /** How long a dash protects. Default: 0. Allowed: from 0 to 1e8 seconds. */
    double dash_protection_time;
    /** The health that one heart stands for. Default: 10. Allowed: a number from 0.000001 to 1e12. */
    double health_per_heart;
    /** Health above this share of the max is high. Default: 0.6. Allowed: a number from 0 to 1. */
    double high_band_above;
    /** Health above this share of the max is at least medium. Default: 0.3. Allowed: a number from 0 to 1. */
    double medium_band_above;
} VitalsRulesDef;

/**
 * A change to one setting, for as long as an effect lasts. A setting's value is its base plus every addition, times
 * every multiplier, cut to its range. Each stack counts again.
 */
typedef struct {
    /** The setting to change. It takes `VitalsSetting`. */
    uint32_t setting;
    /** Its layer, stage or damage type, or else 0. */
    uint32_t index;
    /** Whether `value` adds or multiplies. It takes `VitalsModifierOp`. */
    uint32_t op;
    /** Padding. */
    uint32_t reserved;
    /** The addition, in the setting's unit, or the multiplier. */
    double value;
} VitalsModifier;

/** What an effect does, and for how long. */
typedef struct {
    /** The struct's size, set by its `_init` call. */
    uint32_t size;
    /** How many of `modifiers` are in use. */
    uint32_t modifier_count;
    /** What it does to the actor's settings. */
    VitalsModifier modifiers[16];
    /** How long the effect lasts. Default: 5. Allowed: from 0.000001 to 1e8 seconds, or forever. */
    double duration;
    /** The time before each tick. Default: 1. Allowed: from 0.01 to 1e8 seconds. */
    double period;
    /** The hit of each tick, per stack. Default: 0. Allowed: a number from 0 to 1e12. */
    double damage;
    /** The heal of each tick, per stack. Default: 0. Allowed: a number from 0 to 1e12. */
    double healing;
    /**
     * The stamina that each tick gives, per stack. A negative amount drains it. Default: 0. Allowed: a number from
     * -1e12 to 1e12.
     */
    double stamina;
    /** The damage type of the ticks. Default: 0. Allowed: a damage type from 0 to 31. */
    uint32_t damage_type;
    /**
     * What the ticks go past. They never start protection. Default: none. Allowed: any of "past_armor", "past_shields",
     * "past_protection", "no_protection", "non_lethal". It takes `VitalsHitFlags`.
     */
    uint32_t hit_flags;
    /**
     * What applying the effect again does. Default: "refresh". Allowed: one of "refresh", "stack", "independent". It
     * takes `VitalsStacking`.
     */
    uint32_t stacking;
    /** The most stacks, or the most independent copies. Default: 1000. Allowed: a whole number from 1 to 1000. */
    uint32_t max_stacks;
    /** Applying it again restarts the wait for the next tick. Default: false. Allowed: true or false. */
    uint32_t restart_period;
    /** The tags by which it can be removed. Default: none. Allowed: a set of tags. It has one bit for each. */
    uint32_t tags;
    /**
     * An actor has at most one effect of a group. By default it is in none. Default: 0. Allowed: a group from 0 to 255.
     */
    uint32_t group;
    /**
     * The effect outlasts going down, and can be applied to an actor that is down. Default: false. Allowed: true or
     * false.
     */
    uint32_t stays_when_down;
    /**
     * Teammates cannot apply it without friendly fire. One that does damage always is. Default: false. Allowed: true or
     * false.
     */
    uint32_t hostile;
    /** Padding. */
    uint32_t reserved14;
} VitalsEffectDef;

/** An actor as things stand. */
typedef struct {
    /** Its health, with the heals of this moment. */
    double health;
    /** Its max health, with modifiers. */
    double max_health;
    /** Its stamina. */
    double stamina;
    /** Its max stamina, with modifiers. */
    double max_stamina;
    /** The seconds of protection left. */
    double protection_left;
    /** What each shield layer holds, outermost first. */
    double shields[VITALS_MAX_SHIELDS];
    /** The health left in the current stage. Without stages, all health is one stage. */
    double stage_health;
    /** The size of the current stage. */
    double stage_max;
    /** How far the next step of regeneration has come, from 0 to 1. It is 0 when none is coming. */
    double regen_progress;
    /** How far the next dash charge has come, from 0 to 1. It is 1 when all are there. */
    double dash_progress;
    /** Whether hits can land. */
    VitalsHealthState health_state;
    /** What the stamina bar is doing. */
    VitalsStaminaState stamina_state;
    /** The current wound stage. 0 is the best. */
    uint32_t stage;
    /** The dashes that it can make now. */
    uint32_t dash_charges;
    /** The dash charges that it has when rested. */
    uint32_t max_dash_charges;
    /** Its team, or 0. */
    uint32_t team;
    /** Its rules. */
    VitalsRules rules;
    /** Whether it really sprints: it wishes to, and is neither worn out nor down. */
    uint8_t sprinting;
    /** Whether its timers stand still. */
    uint8_t paused;
    /** Padding. */
    uint8_t reserved[2];
} VitalsReading;

/** What a HUD shows of an actor. Fractions run from 0 to 1. One that is down shows no health. */
typedef struct {
    /** Health rounded up, so that whoever stands shows at least 1. */
    int64_t number;
    /** Max health rounded up. */
    int64_t max_number;
    /** The full hearts. */
    int64_t full_hearts;
    /** The half hearts after them: 0 or 1. */
    int64_t half_hearts;
    /** The outlines after those. */
    int64_t empty_hearts;
    /** Health as a fraction of its max. */
    double health_fraction;
    /** Stamina as a fraction of its max. */
    double stamina_fraction;
    /** Each shield layer as a fraction of its cap. */
    double shield_fractions[VITALS_MAX_SHIELDS];
    /** Each stage's segment as a fraction of the whole bar, best first. */
    double stage_widths[VITALS_MAX_STAGES];
    /** How full each stage's segment is. */
    double stage_fills[VITALS_MAX_STAGES];
    /** How far the next step of regeneration has come. It is 0 when none is coming. */
    double regen_progress;
    /** How far the next dash charge has come. It is 1 when all are there. */
    double dash_progress;
    /** How healthy the actor looks. */
    VitalsBand band;
    /** The current wound stage. 0 is the best. */
    uint32_t stage;
    /** The segments of the stage bar. Without stages, all health is one. */
    uint32_t stage_count;
    /** The dashes that the actor can make now. */
    uint32_t dash_charges;
    /** The dash charges that it has when rested. */
    uint32_t max_dash_charges;
    /** The shield layers in use. */
    uint8_t shield_count;
    /** Whether to show the health bar: health is under its max, or a shield is up. */
    uint8_t health_bar_visible;
    /** Whether to show the stamina bar: it is not full. */
    uint8_t stamina_bar_visible;
    /** Whether the actor is worn out. */
    uint8_t worn_out;
} VitalsHud;

/** An effect on an actor, for a status box. */
typedef struct {
    /** Which effect it is. */
    VitalsEffect effect;
    /** Its stacks. */
    uint32_t stacks;
    /** The seconds left, or forever. */
    double time_left;
    /** The time left as a fraction of the effect's duration, at most 1. */
    double fraction_left;
    /** Who applied it last, or 0. That actor may be gone. */
    VitalsActor source;
    /** The cause that it was last applied with. */
    uint32_t cause;
    /** Padding. */
    uint32_t reserved;
} VitalsActiveEffect;

/** The description of a setting, for inspectors and tools. Its texts last for good. */
typedef struct {
    /** Its value unless one is given. */
    double default_value;
    /** The lowest value allowed. */
    double min_value;
    /** The highest value allowed. */
    double max_value;
    /** The number of values that it has: 1, or one for each layer, stage or damage type. */
    uint32_t count;
    /** Whether modifiers and an actor's own base can change it. */
    uint32_t modifiable;
    /** The name of its field, and its key in a rules file. */
    const char *name;
    /** The heading under which an inspector shows it. */
    const char *group;
    /** What it does, in a sentence or two. */
    const char *help;
    /** What it allows, in words. */
    const char *allowed;
} VitalsSettingInfo;

/** How large a program's header has the structs that can grow. */
typedef struct {
    /** This struct's size. */
    uint32_t size;
    /** The size of an event. */
    uint32_t event;
    /** The size of a hit's options. */
    uint32_t hit_options;
    /** The size of the options for applying an effect. */
    uint32_t apply_options;
    /** The size of a credit. */
    uint32_t credit;
    /** The size of a hit's result. */
    uint32_t hit_result;
    /** The size of a heal's result. */
    uint32_t heal_result;
    /** The size of a move's result. */
    uint32_t spend_result;
    /** The size of a reading. */
    uint32_t reading;
    /** The size of the HUD values. */
    uint32_t hud;
    /** The size of an effect on an actor. */
    uint32_t active_effect;
} VitalsSizes;

/** Something that happened to an actor. Fields that its kind does not use are 0. */
typedef struct {
    /** What happened. */
    VitalsEventKind kind;
    /** The cause of the hit, heal or effect behind it. */
    uint32_t cause;
    /** To whom it happened. */
    VitalsActor actor;
    /** The source of the hit, heal or effect behind it. That actor may be gone. */
    VitalsActor source;
    /** When it happened, in seconds of the world's time. */
    double time;
    /** How much, as its kind says. */
    double amount;
    /** What shields absorbed of a hit. */
    double absorbed;
    /** The effect that it is about, or whose tick it came from. */
    VitalsEffect effect;
    /** The damage type of the hit behind it. */
    uint16_t damage_type;
    /** A layer, a stage or a count, as its kind says. */
    uint16_t index;
} VitalsEvent;

#ifdef __cplusplus
extern "C" {
#endif

/** Adds an actor that plays by `rules`. */
VitalsStatus vitals_actor_spawn(VitalsWorld *world, VitalsRules rules, VitalsActor *actor);

/** Adds an actor that has `effects` from the start, so that they can shape its starting health. */
VitalsStatus vitals_actor_spawn_with(VitalsWorld *world, VitalsRules rules, const VitalsEffect *effects, size_t count,
                                     VitalsActor *actor);

/** Removes an actor, and voids its handle. Its queued events stay. */
VitalsStatus vitals_actor_despawn(VitalsWorld *world, VitalsActor actor);

/** Whether the actor exists. A stale handle is no error here. */
VitalsStatus vitals_actor_exists(const VitalsWorld *world, VitalsActor actor, uint32_t *exists);

/** Puts the actor on a team. Team 0 is none. */
VitalsStatus vitals_actor_set_team(VitalsWorld *world, VitalsActor actor, uint32_t team);

/** Stops all of the actor's timers, or lets them run on. It still takes commands. */
VitalsStatus vitals_actor_set_paused(VitalsWorld *world, VitalsActor actor, uint32_t paused);

/** Lets all of the actor's timers and bars run this many times as fast as the world's time. */
VitalsStatus vitals_actor_set_time_scale(VitalsWorld *world, VitalsActor actor, double time_scale);

/** How fast the actor's clock runs when it is not paused, as a multiple of the world's. */
VitalsStatus vitals_actor_time_scale(const VitalsWorld *world, VitalsActor actor, double *time_scale);

/** Lets the actor play by other rules, as if its own had been retuned. */
VitalsStatus vitals_actor_set_rules(VitalsWorld *world, VitalsActor actor, VitalsRules rules);

/**
 * Hits each actor for its amount, as that many single calls would. `options` has no entry, one for all, or one for
 * each. An actor that does not exist gets the outcome gone, and the batch goes on. `results` may be null.
 */
VitalsStatus vitals_world_hit_many(VitalsWorld *world, const VitalsActor *actors, const double *amounts, size_t count,
                                   const VitalsHitOptions *options, size_t option_count, VitalsHitResult *results);

/** Heals each actor by its amount. It works like a batch of hits. `results` may be null. */
VitalsStatus vitals_world_heal_many(VitalsWorld *world, const VitalsActor *actors, const double *amounts, size_t count,
                                    const VitalsCredit *credits, size_t credit_count, VitalsHealResult *results);

/** Lets each actor pay its cost. It works like a batch of hits. `results` may be null. */
VitalsStatus vitals_world_spend_many(VitalsWorld *world, const VitalsActor *actors, const double *costs, size_t count,
                                     VitalsSpendResult *results);

/** Applies each effect to its actor. It works like a batch of hits. `outcomes` may be null. */
VitalsStatus vitals_world_apply_many(VitalsWorld *world, const VitalsActor *actors, const VitalsEffect *effects,
                                     size_t count, const VitalsApplyOptions *options, size_t option_count,
                                     VitalsOutcome *outcomes);

/**
 * Reads each actor's health and stamina into two arrays, and counts the actors that do not exist. Those read as 0.
 * `health`, `stamina` and `gone` may be null.
 */
VitalsStatus vitals_world_levels_many(const VitalsWorld *world, const VitalsActor *actors, size_t count, double *health,
                                      double *stamina, size_t *gone);

/**
 * Reads the fractions that each actor's health and stamina bars show, and counts the actors that do not exist. Those
 * read as 0. `health`, `stamina` and `gone` may be null.
 */
VitalsStatus vitals_world_fractions_many(const VitalsWorld *world, const VitalsActor *actors, size_t count,
                                         double *health, double *stamina, size_t *gone);

/** Hits the actor. A hit that bounces is an outcome, not a failure. `options` and `result` may be null. */
VitalsStatus vitals_actor_hit(VitalsWorld *world, VitalsActor actor, double amount, const VitalsHitOptions *options,
                              VitalsHitResult *result);

/** What a hit would give, without changing anything. `options` may be null. */
VitalsStatus vitals_actor_preview(const VitalsWorld *world, VitalsActor actor, double amount,
                                  const VitalsHitOptions *options, VitalsHitResult *result);

/** Downs the actor, whatever protects it. `credit` and `result` may be null. */
VitalsStatus vitals_actor_kill(VitalsWorld *world, VitalsActor actor, const VitalsCredit *credit,
                               VitalsHitResult *result);

/**
 * Heals the actor. It shows in readings at once, but this moment's hits count before it. `credit` and `result` may be
 * null.
 */
VitalsStatus vitals_actor_heal(VitalsWorld *world, VitalsActor actor, double amount, const VitalsCredit *credit,
                               VitalsHealResult *result);

/** Whether a heal would do anything, so that a game can refuse a bandage. */
VitalsStatus vitals_actor_can_heal(const VitalsWorld *world, VitalsActor actor, uint32_t *can_heal);

/** Stands up an actor that is down, with its revive health, stamina and dash. `outcome` may be null. */
VitalsStatus vitals_actor_revive(VitalsWorld *world, VitalsActor actor, VitalsOutcome *outcome);

/** Protects the actor for `seconds`, unless it is protected for longer already. `outcome` may be null. */
VitalsStatus vitals_actor_protect(VitalsWorld *world, VitalsActor actor, double seconds, VitalsOutcome *outcome);

/**
 * Readies the actor for the next level: it keeps its health, lifted to the carry-over floor, stands up if it was down,
 * and loses its shields.
 */
VitalsStatus vitals_actor_carry_over(VitalsWorld *world, VitalsActor actor);

/** Adds to a shield layer, up to its cap. `result` may be null. */
VitalsStatus vitals_actor_add_shield(VitalsWorld *world, VitalsActor actor, uint32_t layer, double amount,
                                     VitalsHealResult *result);

/** Pays for a move in full, or refuses it. A cost of zero or less is free. `result` may be null. */
VitalsStatus vitals_actor_spend(VitalsWorld *world, VitalsActor actor, double cost, VitalsSpendResult *result);

/** Holds or drops the wish to sprint. Calling it on every frame costs next to nothing. */
VitalsStatus vitals_actor_set_sprinting(VitalsWorld *world, VitalsActor actor, uint32_t wish);

/** Gives stamina back, as a potion does. It can end being worn out. `result` may be null. */
VitalsStatus vitals_actor_add_stamina(VitalsWorld *world, VitalsActor actor, double amount, VitalsHealResult *result);

/** Uses a dash charge and pays its cost. A refused dash costs nothing. `result` may be null. */
VitalsStatus vitals_actor_dash(VitalsWorld *world, VitalsActor actor, VitalsSpendResult *result);

/** Adds rules without a name. */
VitalsStatus vitals_rules_create(VitalsWorld *world, const VitalsRulesDef *def, VitalsRules *rules);

/** Adds rules under a name, or retunes those that have it. `rules` may be null. */
VitalsStatus vitals_rules_define(VitalsWorld *world, const char *name, const VitalsRulesDef *def, VitalsRules *rules);

/** Changes rules. Their actors follow at once, and it never downs or revives one. */
VitalsStatus vitals_rules_retune(VitalsWorld *world, VitalsRules rules, const VitalsRulesDef *def);

/** The rules with this name. */
VitalsStatus vitals_rules_find(const VitalsWorld *world, const char *name, VitalsRules *rules);

/** The settings of these rules. `size` is `sizeof *def`. */
VitalsStatus vitals_rules_def(const VitalsWorld *world, VitalsRules rules, VitalsRulesDef *def, size_t size);

/** The name of these rules, or an empty text. It lasts until the world is next changed. */
VitalsStatus vitals_rules_name(const VitalsWorld *world, VitalsRules rules, const char **name);

/** The number of rules. Their handles count from 1 up to it. */
VitalsStatus vitals_rules_count(const VitalsWorld *world, uint32_t *count);

/** Adds an effect without a name. */
VitalsStatus vitals_effect_create(VitalsWorld *world, const VitalsEffectDef *def, VitalsEffect *effect);

/** Adds an effect under a name, or retunes the one that has it. `effect` may be null. */
VitalsStatus vitals_effect_define(VitalsWorld *world, const char *name, const VitalsEffectDef *def,
                                  VitalsEffect *effect);

/** Changes an effect. Where it is running it follows at once, and keeps its time left. */
VitalsStatus vitals_effect_retune(VitalsWorld *world, VitalsEffect effect, const VitalsEffectDef *def);

/** The effect with this name. */
VitalsStatus vitals_effect_find(const VitalsWorld *world, const char *name, VitalsEffect *effect);

/** The settings of this effect. `size` is `sizeof *def`. */
VitalsStatus vitals_effect_def(const VitalsWorld *world, VitalsEffect effect, VitalsEffectDef *def, size_t size);

/** The name of this effect, or an empty text. It lasts until the world is next changed. */
VitalsStatus vitals_effect_name(const VitalsWorld *world, VitalsEffect effect, const char **name);

/** The number of effects. Their handles count from 1 up to it. */
VitalsStatus vitals_effect_count(const VitalsWorld *world, uint32_t *count);

/**
 * The number of a damage type, tag, group or cause. A new name gets the next free one. `kind` takes `VitalsNameKind`.
 * `number` may be null.
 */
VitalsStatus vitals_name_define(VitalsWorld *world, uint32_t kind, const char *name, uint32_t *number);

/** The number that has this name. `kind` takes `VitalsNameKind`. */
VitalsStatus vitals_name_find(const VitalsWorld *world, uint32_t kind, const char *name, uint32_t *number);

/** The name that this number has. It lasts until the world is next changed. `kind` takes `VitalsNameKind`. */
VitalsStatus vitals_name_text(const VitalsWorld *world, uint32_t kind, uint32_t number, const char **name);

/** Applies an effect. `options` and `outcome` may be null. */
VitalsStatus vitals_actor_apply(VitalsWorld *world, VitalsActor actor, VitalsEffect effect,
                                const VitalsApplyOptions *options, VitalsOutcome *outcome);

/** Ends an effect with all its stacks and copies, and counts the copies. `ended` may be null. */
VitalsStatus vitals_actor_remove_effect(VitalsWorld *world, VitalsActor actor, VitalsEffect effect, uint32_t *ended);

/** Ends the effects that have any of `tags`, and counts them. `tags` has one bit for each. `ended` may be null. */
VitalsStatus vitals_actor_remove_tagged(VitalsWorld *world, VitalsActor actor, uint32_t tags, uint32_t *ended);

/** Ends all of the actor's effects, and counts them. `ended` may be null. */
VitalsStatus vitals_actor_clear_effects(VitalsWorld *world, VitalsActor actor, uint32_t *ended);

/**
 * Gives one actor its own base for a setting, as a level-up does. Modifiers apply on top. `index` is the setting's
 * layer, stage or damage type, or else 0. `setting` takes `VitalsSetting`.
 */
VitalsStatus vitals_actor_set_base(VitalsWorld *world, VitalsActor actor, uint32_t setting, uint32_t index,
                                   double value);

/** Lets the actor's base for a setting follow its rules again. `setting` takes `VitalsSetting`. */
VitalsStatus vitals_actor_clear_base(VitalsWorld *world, VitalsActor actor, uint32_t setting, uint32_t index);

/** The actor's health, with the heals of this moment. */
VitalsStatus vitals_actor_health(const VitalsWorld *world, VitalsActor actor, double *health);

/** The actor's stamina. */
VitalsStatus vitals_actor_stamina(const VitalsWorld *world, VitalsActor actor, double *stamina);

/** All of the actor's numbers. */
VitalsStatus vitals_actor_read(const VitalsWorld *world, VitalsActor actor, VitalsReading *reading);

/** What a HUD shows of the actor. */
VitalsStatus vitals_actor_hud(const VitalsWorld *world, VitalsActor actor, VitalsHud *hud);

/** The actor's effects, oldest first. A null buffer asks for the length. */
VitalsStatus vitals_actor_effects(const VitalsWorld *world, VitalsActor actor, VitalsActiveEffect *buffer,
                                  size_t capacity, size_t *count);

/** A setting as it holds for this actor, with its own base and its modifiers. `setting` takes `VitalsSetting`. */
VitalsStatus vitals_actor_setting(const VitalsWorld *world, VitalsActor actor, uint32_t setting, uint32_t index,
                                  double *value);

/**
 * A setting's base for this actor: its own if it has one, or else that of its rules. `setting` takes `VitalsSetting`.
 */
VitalsStatus vitals_actor_base(const VitalsWorld *world, VitalsActor actor, uint32_t setting, uint32_t index,
                               double *value);

/**
 * All that is needed to go on in a fresh world, on any platform. Events are not part of it. A null buffer asks for the
 * length.
 */
VitalsStatus vitals_world_save(const VitalsWorld *world, uint8_t *buffer, size_t capacity, size_t *size);

/** Makes this the world of a save. It drops queued events and voids handles made after the save. */
VitalsStatus vitals_world_restore(VitalsWorld *world, const uint8_t *bytes, size_t size);

/** A hash of all that a save holds. Worlds that had the same calls have the same one. */
VitalsStatus vitals_world_checksum(const VitalsWorld *world, uint64_t *checksum);

/**
 * One actor, for a save game or a client. The bytes hold names, never this world's handles. A null buffer asks for the
 * length.
 */
VitalsStatus vitals_actor_save(const VitalsWorld *world, VitalsActor actor, uint8_t *buffer, size_t capacity,
                               size_t *size);

/** Spawns a saved actor. Its rules and effects are matched by name, and take this world's tuning. */
VitalsStatus vitals_actor_load(VitalsWorld *world, const uint8_t *bytes, size_t size, VitalsActor *actor);

/**
 * Overwrites an actor with a saved one, as a client does with a server's. The handle stays. The only events that it
 * raises are downed and revived, if that has changed.
 */
VitalsStatus vitals_actor_restore(VitalsWorld *world, VitalsActor actor, const uint8_t *bytes, size_t size);

/** Defines or retunes the rules, effects and names in the TOML text of a rules file. */
VitalsStatus vitals_world_load_rules_file(VitalsWorld *world, const uint8_t *bytes, size_t size);

/** The default rules. `size` is `sizeof *def`. */
VitalsStatus vitals_rules_def_init(VitalsRulesDef *def, size_t size);

/** The defaults of an effect. `size` is `sizeof *def`. */
VitalsStatus vitals_effect_def_init(VitalsEffectDef *def, size_t size);

/**
 * Describes a setting of the rules. They count from 0 until this gives `VITALS_ERROR_UNKNOWN_VALUE`. `setting` takes
 * `VitalsSetting`.
 */
VitalsStatus vitals_setting_info(uint32_t setting, VitalsSettingInfo *info);

/**
 * Describes a setting of an effect. They count from 0 until this gives `VITALS_ERROR_UNKNOWN_VALUE`. `setting` takes
 * `VitalsEffectSetting`.
 */
VitalsStatus vitals_effect_setting_info(uint32_t setting, VitalsSettingInfo *info);

/**
 * The version of the C interface that the library was built with. A library runs the programs of its own version, and
 * of version 1.
 */
uint32_t vitals_abi_version(void);

/** What a status means. The text is never null, and lasts for good. `status` takes `VitalsStatus`. */
const char *vitals_status_text(uint32_t status);

/**
 * The fullest text for the status that a call on the world just gave, such as a setting's name and range. It is never
 * null, and lasts until the next call on the world, which may be null. `status` takes `VitalsStatus`.
 */
const char *vitals_world_error_text(const VitalsWorld *world, uint32_t status);

/**
 * Makes an empty world at time 0, with the default rules. `vitals_world_create` calls it with this header's sizes.
 * Calls on the world then read and write only that much of each struct, however much a later library has added.
 */
VitalsStatus vitals_world_create_sized(const VitalsSizes *sizes, VitalsWorld **world);

/** Frees a world and all that is in it. Null is allowed. */
void vitals_world_destroy(VitalsWorld *world);

/** Allocates for `more` new actors at once, rather than as they spawn. */
VitalsStatus vitals_world_reserve(VitalsWorld *world, size_t more);

/** About how many bytes of memory the world holds. */
VitalsStatus vitals_world_memory(const VitalsWorld *world, size_t *bytes);

/** Closes the moment and lets `seconds` pass, rounded to the nearest flick. */
VitalsStatus vitals_world_advance(VitalsWorld *world, double seconds);

/** Closes the moment and lets a whole number of flicks pass. */
VitalsStatus vitals_world_advance_flicks(VitalsWorld *world, int64_t flicks);

/** The seconds that have passed. */
VitalsStatus vitals_world_time(const VitalsWorld *world, double *seconds);

/** The flicks that have passed. */
VitalsStatus vitals_world_flicks(const VitalsWorld *world, int64_t *flicks);

/**
 * All events since the last take. Each actor's come in time order. They last until the next take, whatever is called
 * meanwhile.
 */
VitalsStatus vitals_world_take_events(VitalsWorld *world, const VitalsEvent **events, size_t *count);

/**
 * The events since the last peek or take, which stay queued for the next take. They last until the world is next
 * changed.
 */
VitalsStatus vitals_world_peek_events(VitalsWorld *world, const VitalsEvent **events, size_t *count);

/**
 * Switches a kind of event on or off. All are on in a new world, and saves leave this out. `kind` takes
 * `VitalsEventKind`.
 */
VitalsStatus vitals_world_set_event_enabled(VitalsWorld *world, uint32_t kind, uint32_t enabled);

/** Lets teammates hurt each other, or not. It is off in a new world. */
VitalsStatus vitals_world_set_friendly_fire(VitalsWorld *world, uint32_t allowed);

/** Whether teammates can hurt each other. */
VitalsStatus vitals_world_friendly_fire(const VitalsWorld *world, uint32_t *allowed);

/** Every actor. A null buffer asks for the length. */
VitalsStatus vitals_world_actors(const VitalsWorld *world, VitalsActor *buffer, size_t capacity, size_t *count);

/** Makes an empty world at time 0, with the default rules. */
static inline VitalsStatus vitals_world_create(VitalsWorld **world) {
    const VitalsSizes sizes = {
        sizeof(VitalsSizes),
        sizeof(VitalsEvent),
        sizeof(VitalsHitOptions),
        sizeof(VitalsApplyOptions),
        sizeof(VitalsCredit),
        sizeof(VitalsHitResult),
        sizeof(VitalsHealResult),
        sizeof(VitalsSpendResult),
        sizeof(VitalsReading),
        sizeof(VitalsHud),
        sizeof(VitalsActiveEffect),
    };
    return vitals_world_create_sized(&sizes, world);
}

#ifdef __cplusplus
}
#endif

#endif /* VITALS_H */
