@tool
@icon("../icons/stamina.svg")
class_name VitalsStaminaBar
extends VitalsControl
## A stamina bar, which pulses while the actor is worn out.
##
## Theme colors: [code]stamina[/code], [code]worn_out[/code], [code]background[/code] and
## [code]outline[/code].

## In turns a second.
const PULSE_RATE := 1.5

## Whether it fades out while stamina is full.
@export var hide_when_full := true:
	set(value):
		hide_when_full = value
		_wake()

var _stamina := 0.0
var _is_worn_out := false
var _pulse := 0.0


func _get_minimum_size() -> Vector2:
	return Vector2(32.0, 8.0)


func _theme_type() -> StringName:
	return &"VitalsStaminaBar"


func _read(hud: VitalsHud, delta: float) -> Array:
	if not _fade(hud.stamina_bar_visible or not hide_when_full, delta):
		return [null]
	_stamina = hud.stamina_fraction
	_is_worn_out = hud.worn_out
	_pulse = _pulse + delta * PULSE_RATE * TAU if _is_worn_out else 0.0
	return [_stamina, _is_worn_out, _pulse]


func _can_rest() -> bool:
	return not _is_worn_out


func _paint() -> void:
	var room := _draw_track(Rect2(Vector2.ZERO, size))
	var color := get_color(&"worn_out" if _is_worn_out else &"stamina")
	if _is_worn_out:
		_draw_fill(room, 1.0, Color(color, 0.25 + 0.15 * cos(_pulse)))
	_draw_fill(room, _stamina, color)
