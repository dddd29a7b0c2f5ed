// Plays the fight on the WebAssembly module, as player.c does: node player.mjs MODULE play|resume FOLDER...
import { readFileSync, writeFileSync } from "node:fs";

const [modulePath, mode, ...folders] = process.argv.slice(2);
const api = (await WebAssembly.instantiate(readFileSync(modulePath))).instance.exports;

// Sizes of the structs in vitals.h.
const [EVENT, READING, HUD, THREE_HIT_RESULTS] = [56, 136, 256, 120];
const PAGE = 65536;
const TRACE_START = 14695981039346656037n;

// The library leaves alone the pages that it did not ask for itself.
const reserve = () => api.memory.grow(1) * PAGE;
const [input, output, result] = [reserve(), reserve(), reserve()];
const bytesAt = (address, size) => new Uint8Array(api.memory.buffer, address, size);
const u32At = (address) => new DataView(api.memory.buffer).getUint32(address, true);
const u64At = (address) => new DataView(api.memory.buffer).getBigUint64(address, true);

let inputUsed = 0;
let trace = TRACE_START;
let words = [];
let worldSave;
const actors = new Array(256).fill(0n);

if (api.vitals_world_create(output) !== 0) throw new Error("there is no world");
const world = u32At(output);

function call(name, ...args) {
    const status = api[`vitals_${name}`](world, ...args);
    inputUsed = 0;
    if (status !== 0) throw new Error(`vitals_${name} gave status ${status}`);
}

/** Lays typed arrays out one after another for the next call, and gives their address. */
function put(...arrays) {
    const address = input + Math.ceil(inputUsed / 8) * 8;
    const bytes = Buffer.concat(arrays.map((it) => new Uint8Array(it.buffer, it.byteOffset, it.byteLength)));
    bytesAt(address, bytes.length).set(bytes);
    inputUsed = address - input + bytes.length;
    return address;
}

const sized = (bytes) => [put(bytes), bytes.length];

function note(address, size) {
    for (const byte of bytesAt(address, size)) trace = BigInt.asUintN(64, (trace ^ BigInt(byte)) * 1099511628211n);
}

function noteEvents() {
    call("world_take_events", output, output + 4);
    note(u32At(output), u32At(output + 4) * EVENT);
}

function save(name, ...args) {
    call(name, ...args, output + 8, PAGE - 8, output);
    return bytesAt(output + 8, u32At(output)).slice();
}

function find(kind) {
    call(`${kind}_find`, put(Buffer.from(`${word()}\0`)), output);
    return u32At(output);
}

function spawn(position, name, ...args) {
    call(name, ...args, output);
    actors[position] = u64At(output);
}

const word = () => words.shift();
const number = () => Number(word());
const actor = () => actors[number()];
const credit = (next = () => 0) => [BigUint64Array.of(actor()), Uint32Array.of(number(), next())];
const hitOptions = () => {
    const [origin, flags] = [credit(number), Uint32Array.of(number(), 0)];
    return put(...origin, Float64Array.of(number(), number(), number()), flags);
};

/** For each command on an actor, what follows the actor in its call. */
const actorCommands = {
    restore_actor: () => sized(save("actor_save", actor())),
    set_team: () => [number()],
    set_paused: () => [number()],
    set_rules: () => [find("rules")],
    hit: () => [number(), 0, result],
    hit_with: () => [number(), hitOptions(), result],
    kill: () => [put(...credit()), result],
    heal: () => [number(), put(...credit()), result],
    revive: () => [result],
    protect: () => [number(), result],
    carry_over: () => [],
    add_shield: () => [number(), number(), result],
    spend: () => [number(), result],
    set_sprinting: () => [number()],
    add_stamina: () => [number(), result],
    dash: () => [result],
    apply: () => [find("effect"), put(...credit(), Float64Array.of(number())), result],
    remove_effect: () => [find("effect"), result],
    remove_tagged: () => [number(), result],
    clear_effects: () => [result],
    set_base: () => [number(), number(), number()],
    clear_base: () => [number(), number()],
};

const worldCommands = {
    load_rules_file: () => call("world_load_rules_file", ...sized(readFileSync(word()))),
    advance: () => call("world_advance", number()),
    advance_flicks: () => call("world_advance_flicks", BigInt(word())),
    set_friendly_fire: () => call("world_set_friendly_fire", number()),
    save: () => (worldSave = save("world_save")),
    restore: () => call("world_restore", ...sized(worldSave)),
    spawn: () => spawn(number(), "actor_spawn", find("rules")),
    spawn_with: () => spawn(number(), "actor_spawn_with", find("rules"), put(Uint32Array.of(find("effect"))), 1),
    despawn: () => call("actor_despawn", actor()),
    load_actor: () => spawn(number(), "actor_load", ...sized(save("actor_save", actor()))),
    hit_many: () => {
        const targets = put(BigUint64Array.of(actor(), actor(), actor()));
        call("world_hit_many", targets, put(new Float64Array(3).fill(number())), 3, 0, 0, result);
    },
};

function commandActor(command, target) {
    const name = { hit_with: "hit", restore_actor: "restore" }[command] ?? command;
    call(`actor_${name}`, target, ...actorCommands[command]());
    call("actor_read", target, output);
    call("actor_hud", target, output + READING);
    note(output, READING + HUD);
}

function report() {
    call("world_checksum", output);
    console.log([u64At(output), trace].map((hash) => hash.toString(16).padStart(16, "0")).join(" "));
    trace = TRACE_START;
}

function listActors() {
    call("world_actors", output + 8, actors.length, output);
    return Array.from({ length: u32At(output) }, (_, position) => u64At(output + 8 + 8 * position));
}

function play(folder) {
    for (const line of readFileSync("commands.txt", "utf8").trim().split("\n")) {
        words = line.split(" ");
        const command = word();
        bytesAt(result, THREE_HIT_RESULTS).fill(0);
        if (command in worldCommands) worldCommands[command]();
        else commandActor(command, actor());
        if (command.startsWith("advance")) noteEvents();
        note(result, THREE_HIT_RESULTS);
    }
    report();
    writeFileSync(`${folder}/world.bin`, save("world_save"));
    writeFileSync(`${folder}/actor.bin`, save("actor_save", listActors().at(-1)));
}

function resume(folder) {
    call("world_restore", ...sized(readFileSync(`${folder}/world.bin`)));
    spawn(0, "actor_load", ...sized(readFileSync(`${folder}/actor.bin`)));
    for (const each of listActors()) call("actor_set_paused", each, 0);
    call("world_advance", 10);
    noteEvents();
    report();
}

folders.forEach(mode === "play" ? play : resume);
