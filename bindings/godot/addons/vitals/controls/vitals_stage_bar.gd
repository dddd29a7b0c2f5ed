@tool
@icon("../icons/stages.svg")
class_name VitalsStageBar
extends VitalsControl
## A bar with a segment for each wound stage, the best on the right.
##
## A loss trails, the next step of regeneration grows in, a lost stage shakes the bar and a regained
## one lights up. Theme colors: [code]high[/code], [code]medium[/code], [code]low[/code],
## [code]loss[/code], [code]regeneration[/code], [code]background[/code] and [code]outline[/code].

const Trail := preload("trail.gd")
const GAP := 3.0
const FLASH_TIME := 0.5
const SHAKE := 4.0

## Whether it fades out while health is full.
@export var hide_when_full := false:
	set(value):
		hide_when_full = value
		_wake()

var _widths := PackedFloat64Array()
var _fills := PackedFloat64Array()
var _stage := 0
var _band := Vitals.BAND_HIGH
var _trail := Trail.new()
## How much of the current segment the coming step of regeneration shows as.
var _regrowth := 0.0
var _flash := 0.0
var _flashing_stage := 0


func _get_minimum_size() -> Vector2:
	return Vector2(48.0, 8.0)


## Whether a stage was lost or regained a moment ago.
func is_flashing() -> bool:
	return _flash > 0.0


func _theme_type() -> StringName:
	return &"VitalsStageBar"


func _read(hud: VitalsHud, delta: float) -> Array:
	_flash = maxf(_flash - delta / FLASH_TIME, 0.0)
	if _shown.is_empty() or hud.stage_count != _widths.size():
		_trail.reset()
		_flash = 0.0
	elif hud.stage != _stage:
		_flash = 1.0
		_flashing_stage = mini(hud.stage, _stage)
	_stage = hud.stage
	_band = hud.band
	_widths = hud.stage_widths
	_fills = hud.stage_fills
	_trail.follow(hud.health_fraction, delta)
	_regrowth = 0.0
	if hud.regen_progress > 0.0:
		var step := vitals.get_setting(Vitals.SETTING_REGEN_STEP) / vitals.stage_max
		_regrowth = hud.regen_progress * minf(step, 1.0 - _fills[_stage])
	if not _fade(hud.health_bar_visible or not hide_when_full, delta):
		return [null]
	return [_widths, _fills, _band, _trail.level, _regrowth, _flash]


func _can_rest() -> bool:
	return _trail.is_at_rest() and _flash == 0.0 and _regrowth == 0.0


func _paint() -> void:
	var length := size.x - GAP * (_widths.size() - 1)
	var is_loss := _flashing_stage < _stage
	var left := sin(_flash * 4.0 * TAU) * _flash * SHAKE if is_loss else 0.0
	var below := 0.0
	for stage: int in range(_widths.size() - 1, -1, -1):
		var rect := Rect2(left, 0.0, _widths[stage] * length, size.y)
		var room := _draw_track(rect)
		var trail := (_trail.level - below) / _widths[stage]
		if trail > _fills[stage] + 0.001:
			_draw_fill(room, trail, get_color(&"loss"))
		if stage == _stage and _regrowth > 0.0:
			_draw_fill(room, _fills[stage] + _regrowth, Color(get_color(&"regeneration"), 0.55))
		_draw_fill(room, _fills[stage], _stage_color(stage))
		if stage == _flashing_stage and _flash > 0.0:
			var glow := get_color(&"low" if is_loss else &"regeneration")
			_draw_box(rect.grow((1.0 - _flash) * SHAKE), Color(glow, _flash * 0.8))
		left = rect.end.x + GAP
		below += _widths[stage]


## From the high color for the best stage, through the medium one, to the low one for the worst.
func _stage_color(stage: int) -> Color:
	if _widths.size() == 1:
		return get_color(BAND_COLORS[_band])
	var depth := 2.0 * stage / (_widths.size() - 1)
	var from := get_color(BAND_COLORS[floori(depth)])
	return from.lerp(get_color(BAND_COLORS[ceili(depth)]), depth - floorf(depth))
