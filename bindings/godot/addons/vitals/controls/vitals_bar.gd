@tool
@icon("../icons/bar.svg")
class_name VitalsBar
extends VitalsControl
## A health bar with shields and a trailing loss, for a HUD or over an enemy.
##
## Theme colors: [code]high[/code], [code]medium[/code], [code]low[/code], [code]loss[/code],
## [code]shield_0[/code] to [code]shield_3[/code], [code]background[/code] and [code]outline[/code].

const Trail := preload("trail.gd")
## The share of the bar's height that shields take while they are up.
const SHIELD_SHARE := 0.45

## Whether it fades out while health is full and no shield is up.
@export var hide_when_full := true:
	set(value):
		hide_when_full = value
		_wake()

var _health := 0.0
var _band := Vitals.BAND_HIGH
var _shields := PackedFloat64Array()
var _trail := Trail.new()


func _get_minimum_size() -> Vector2:
	return Vector2(32.0, 8.0)


## How far the trailing loss reaches, as a fraction of the bar.
func get_trail() -> float:
	return _trail.level


func _theme_type() -> StringName:
	return &"VitalsBar"


func _read(hud: VitalsHud, delta: float) -> Array:
	if _shown.is_empty():
		_trail.reset()
	_health = hud.health_fraction
	_trail.follow(_health, delta)
	if not _fade(hud.health_bar_visible or not hide_when_full, delta):
		return [null]
	_band = hud.band
	_shields = hud.shield_fractions
	return [_health, _band, _shields, _trail.level]


func _can_rest() -> bool:
	return _trail.is_at_rest()


func _paint() -> void:
	var room := _draw_track(Rect2(Vector2.ZERO, size))
	_draw_fill(room, _trail.level if _trail.level > _health else 0.0, get_color(&"loss"))
	_draw_fill(room, _health, get_color(BAND_COLORS[_band]))
	var raised := _shields.size() - _shields.count(0.0)
	var strip := room
	strip.size.y *= minf(SHIELD_SHARE, 0.7 / maxi(raised, 1))
	for layer: int in _shields.size():
		if _shields[layer] > 0.0:
			_draw_fill(strip.grow_side(SIDE_BOTTOM, 1.0), _shields[layer], get_color(&"background"))
			_draw_fill(strip, _shields[layer], get_color("shield_%d" % layer))
			strip.position.y += strip.size.y
