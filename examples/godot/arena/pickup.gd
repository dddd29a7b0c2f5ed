class_name Pickup
extends Node2D
## A flask on the ground. It stays there while it would do nothing.

enum Kind { POTION, OVERHEAL }

const HEALING := 40.0
const REACH := 26.0
const COLORS: Array[Color] = [Color("ff5f8a"), Color("5cc8ff")]

var _kind: Kind
var _player: Player


func _init(kind: Kind, player: Player) -> void:
	_kind = kind
	_player = player
	name = "Potion" if kind == Kind.POTION else "Overheal"


func _physics_process(_delta: float) -> void:
	if position.distance_to(_player.position) < REACH and _drink(_player.vitals):
		queue_free()


func _draw() -> void:
	var color := COLORS[_kind]
	for glow: int in 4:
		draw_circle(Vector2(0, 2), 14.0 + 4.0 * glow, Color(color, 0.05), true, -1.0, true)
	draw_rect(Rect2(-3.5, -13, 7, 9), Color("dfe7f5"))
	draw_rect(Rect2(-4.5, -17, 9, 5), Color("b5835a"))
	draw_circle(Vector2(0, 2), 10.0, Color("dfe7f5"), true, -1.0, true)
	draw_circle(Vector2(0, 2), 8.0, color, true, -1.0, true)
	draw_circle(Vector2(-3, -1), 1.8, Color(1, 1, 1, 0.8), true, -1.0, true)


func _drink(vitals: Vitals) -> bool:
	if _kind == Kind.OVERHEAL:
		var cap := vitals.get_setting(Vitals.SETTING_SHIELD_CAP, 0)
		return vitals.add_shield(0, cap).outcome == Vitals.OUTCOME_DONE
	if not vitals.can_heal():
		return false
	vitals.heal(HEALING, self, &"potion")
	vitals.remove_tagged(&"harmful")
	return true
