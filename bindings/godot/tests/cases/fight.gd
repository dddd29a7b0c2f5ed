extends "../case.gd"
## Plays the reference fight, which every binding must end with the same checksum.

const FOLDER := "res://tests/fight"
## The commands that are one call, and a letter for each argument: actor, float, int, bool or name.
const CALLS := {
	"advance": "f",
	"advance_flicks": "i",
	"set_friendly_fire": "b",
	"despawn": "a",
	"set_team": "ai",
	"set_paused": "ab",
	"set_rules": "an",
	"hit": "af",
	"kill": "aai",
	"heal": "afai",
	"revive": "a",
	"protect": "af",
	"carry_over": "a",
	"add_shield": "aif",
	"spend": "af",
	"set_sprinting": "ab",
	"add_stamina": "af",
	"dash": "a",
	"apply": "anaif",
	"remove_effect": "an",
	"remove_tagged": "ai",
	"clear_effects": "a",
	"clear_base": "aii",
}

var _world := VitalsWorld.new()
var _actors := PackedInt64Array()
var _save := PackedByteArray()


func test_the_checksum() -> void:
	_actors.resize(256)
	for line: String in _read("commands.txt").split("\n", false):
		var words := line.split(" ")
		_play(words[0], words.slice(1))
		if line.begins_with("advance"):
			_world.take_events()
	same(
		String.num_uint64(_world.checksum(), 16).lpad(16, "0"), _read("checksum.txt").strip_edges()
	)


func _play(command: String, words: PackedStringArray) -> void:
	match command:
		"load_rules_file":
			_world.load_rules_file(load(FOLDER.path_join(words[0])))
		"save":
			_save = _world.save()
		"restore":
			_world.restore(_save)
		"spawn", "spawn_with":
			_actors[int(words[0])] = _world.spawn(words[1], words.slice(2))
		"load_actor":
			_actors[int(words[0])] = _world.load_actor(_world.save_actor(_actors[int(words[1])]))
		"restore_actor":
			_world.restore_actor(_actors[int(words[0])], _world.save_actor(_actors[int(words[1])]))
		"hit_with":
			var it := _parse(words, "afannifff")
			var keys := [
				"cause",
				"damage_type",
				"flags",
				"penetration_share",
				"penetration",
				"protection_time"
			]
			var options := VitalsHitOptions.new()
			for key: int in keys.size():
				options.set(keys[key], it[3 + key])
			_world.hit_with(it[0], it[1], options, it[2])
		"hit_many":
			var it := _parse(words, "aaaf")
			_world.hit_many(it.slice(0, 3), [it[3], it[3], it[3]])
		"set_base":
			var it := _parse(words, "aiif")
			_world.set_base(it[0], it[1], it[3], it[2])
		_:
			_world.callv(command, _parse(words, CALLS[command]))


func _parse(words: PackedStringArray, kinds: String) -> Array:
	var values: Array = []
	for at: int in words.size():
		var word := words[at]
		match kinds[at]:
			"a":
				values.append(_actors[int(word)])
			"f":
				values.append(float(word))
			"i":
				values.append(int(word))
			"b":
				values.append(word == "1")
			"n":
				values.append(word)
	return values


func _read(file: String) -> String:
	return FileAccess.get_file_as_string(FOLDER.path_join(file))
