class_name Game
extends Node2D
## Ties the player to the HUD, the floors and the presets.

const PRESETS: Array[String] = ["default", "hearts", "floors", "wounds"]
## The health that hits and potions are sized for.
const USUAL_HEALTH := 100.0
const OVERHEAL_SHARE := 0.5
const OVERHEAL_SECONDS := 25.0

var floor_number := 1
var preset := 0

@onready var arena: Arena = $Arena
@onready var player: Player = $Player
@onready var hud: Hud = $Screen/Hud
@onready var death_screen: DeathScreen = $Screen/DeathScreen
@onready var sounds: HurtSounds = $HurtSounds


func _ready() -> void:
	hud.watch(player.vitals)
	death_screen.watch(player.vitals)
	player.vitals.damaged.connect(sounds.play_for)
	arena.door_reached.connect(_next_floor, CONNECT_DEFERRED)
	_use_preset(0)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"next_preset"):
		_use_preset((preset + 1) % PRESETS.size())


func _use_preset(index: int) -> void:
	preset = index
	var vitals := player.vitals
	vitals.rules_file = load("res://presets/%s.toml" % PRESETS[preset])
	vitals.respawn()
	# The wounds preset has 12 health, so hits and potions shrink to match.
	var ratio := vitals.max_health / USUAL_HEALTH
	vitals.set_base(Vitals.SETTING_DAMAGE_MULTIPLIER, ratio)
	vitals.set_base(Vitals.SETTING_HEALING_MULTIPLIER, ratio)
	# Only the floors preset has an overheal layer of its own.
	if vitals.get_base(Vitals.SETTING_SHIELD_CAP, 0) == 0.0:
		var cap := vitals.max_health * OVERHEAL_SHARE
		vitals.set_base(Vitals.SETTING_SHIELD_CAP, cap, 0)
		vitals.set_base(Vitals.SETTING_SHIELD_DECAY_RATE, cap / OVERHEAL_SECONDS, 0)
	_enter_floor(1)


func _next_floor() -> void:
	player.vitals.carry_over()
	if PRESETS[preset] == "floors":
		player.vitals.apply(&"herb")
	_enter_floor(floor_number + 1)


func _enter_floor(number: int) -> void:
	floor_number = number
	player.position = Arena.ENTRANCE
	arena.build(number, player)
	hud.show_place(number, PRESETS[preset])
