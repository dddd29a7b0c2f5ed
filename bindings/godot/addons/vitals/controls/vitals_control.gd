@tool
@icon("../icons/bar.svg")
class_name VitalsControl
extends Control
## The base of the controls that show a [Vitals] node.
##
## They poll the core's HUD values, so they also follow a loaded or replicated
## [member Vitals.state], and they redraw only when something has changed.
## Colors come from the theme type that has the control's class name.

const FADE_TIME := 0.25
const BAND_COLORS: Array[StringName] = [&"high", &"medium", &"low"]
const DEFAULT_COLORS: Dictionary = {
	&"high": Color("4cd072"),
	&"medium": Color("f5c542"),
	&"low": Color("f0484e"),
	&"background": Color("0d0f17d9"),
	&"outline": Color("ffffff59"),
	&"text": Color("f4f6fb"),
	&"text_outline": Color("0d0f17"),
	&"loss": Color("fff1e0"),
	&"regeneration": Color("a8f5c0"),
	&"shield_0": Color("5cc8ff"),
	&"shield_1": Color("b78cff"),
	&"shield_2": Color("ffd98a"),
	&"shield_3": Color("e6edf7"),
	&"stamina": Color("ff9d52"),
	&"worn_out": Color("d4553f"),
	&"dash": Color("6ee7e0"),
	&"effect": Color("b78cff"),
}
const DEFAULT_CORNER_RADIUS := 4

## Whose values to show. If unset, it is the [Vitals] child of the nearest ancestor that has one.
@export var vitals: Vitals:
	set(value):
		vitals = value
		_shown = []
		_wake()

## What [method _draw] last had to go on. It is empty while there is nothing to show.
var _shown: Array = []
## The HUD's revision when the picture came to rest, or -1 while it has to be read on each frame.
var _resting_at := -1
var _is_fading := false
## Looking these up in the theme costs more than drawing with them.
var _colors := {}
var _corner_radius := DEFAULT_CORNER_RADIUS
var _box := StyleBoxFlat.new()


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED:
		_colors.clear()
		_corner_radius = _find_corner_radius()
	elif what == NOTIFICATION_READY and not Engine.is_editor_hint():
		_find_vitals()
		# An ancestor may add its Vitals in its own `_ready`, which comes later.
		_find_vitals.call_deferred()
		# A potion that is drunk in a pause menu has to show.
		if process_mode == PROCESS_MODE_INHERIT:
			process_mode = PROCESS_MODE_ALWAYS


func _process(delta: float) -> void:
	if _resting_at >= 0 and is_instance_valid(vitals) and vitals.get_hud_revision() == _resting_at:
		return
	_wake()
	if not is_visible_in_tree():
		return
	var values: Array = []
	if Engine.is_editor_hint():
		values = _read(_sample_hud(), delta)
	elif has_actor():
		values = _read(vitals.get_hud(), delta)
		if values == _shown and not _is_fading and _can_rest():
			_resting_at = vitals.get_hud_revision()
	if values != _shown:
		_shown = values
		update_minimum_size()
		queue_redraw()


func _draw() -> void:
	if not _shown.is_empty():
		_paint()


## Whether there is an actor to show. In the editor there is none, and a sample is shown.
func has_actor() -> bool:
	return not Engine.is_editor_hint() and is_instance_valid(vitals) and vitals.exists()


## A color of the theme, or else the default for that name. Any other name is an effect's.
func get_color(item: StringName) -> Color:
	# Outside the tree, Godot does not say when the theme changes.
	if item not in _colors or not is_inside_tree():
		_colors[item] = _find_color(item)
	return _colors[item]


func _find_color(item: StringName) -> Color:
	if has_theme_color_override(item):
		return get_theme_color(item)
	for type: StringName in _theme_types():
		if has_theme_color(item, type):
			return get_theme_color(item, type)
	return DEFAULT_COLORS[item] if item in DEFAULT_COLORS else get_color(&"effect")


func _find_vitals() -> void:
	if vitals == null:
		vitals = Vitals.find_above(self)


## Takes in this frame's values, and returns all that the picture depends on.
func _read(_hud: VitalsHud, _delta: float) -> Array:
	return []


## Whether the picture stays as it is until the HUD's values change.
func _can_rest() -> bool:
	return false


func _wake() -> void:
	_resting_at = -1


func _paint() -> void:
	pass


func _theme_type() -> StringName:
	return &"VitalsControl"


func _theme_types() -> Array[StringName]:
	var types: Array[StringName] = [_theme_type(), &"VitalsControl"]
	if not theme_type_variation.is_empty():
		types.push_front(theme_type_variation)
	return types


func _find_corner_radius() -> int:
	if has_theme_constant_override(&"corner_radius"):
		return get_theme_constant(&"corner_radius")
	for type: StringName in _theme_types():
		if has_theme_constant(&"corner_radius", type):
			return get_theme_constant(&"corner_radius", type)
	return DEFAULT_CORNER_RADIUS


func _draw_box(rect: Rect2, color: Color, border := Color.TRANSPARENT) -> void:
	if not rect.has_area():
		return
	_box.bg_color = color
	_box.border_color = border
	_box.set_border_width_all(1 if border.a > 0.0 else 0)
	_box.set_corner_radius_all(_corner_radius - (0 if border.a > 0.0 else 1))
	draw_style_box(_box, rect)


## Draws an empty bar, and returns the room inside it.
func _draw_track(rect: Rect2) -> Rect2:
	_draw_box(rect, get_color(&"background"), get_color(&"outline"))
	return rect.grow(-2.0)


## Fills [param room] from the left. Whatever is above zero shows.
func _draw_fill(room: Rect2, fraction: float, color: Color) -> void:
	if fraction > 0.0:
		var width := maxf(room.size.x * minf(fraction, 1.0), 1.0)
		_draw_box(Rect2(room.position, Vector2(width, room.size.y)), color)


## [param at] is the top left corner of the line.
func _draw_text(
	at: Vector2, text: String, width := -1.0, align := HORIZONTAL_ALIGNMENT_LEFT
) -> void:
	var font := _font()
	var base := at + Vector2(0.0, font.get_ascent(_font_size()))
	draw_string_outline(font, base, text, align, width, _font_size(), 4, get_color(&"text_outline"))
	draw_string(font, base, text, align, width, _font_size(), get_color(&"text"))


func _font() -> Font:
	return get_theme_font(&"font", &"" if has_theme_font_override(&"font") else _theme_type())


func _font_size() -> int:
	var type := &"" if has_theme_font_size_override(&"font_size") else _theme_type()
	return get_theme_font_size(&"font_size", type)


## Fades in or out, and returns whether anything is left to see. The layout stays as it is.
func _fade(is_wanted: bool, delta: float) -> bool:
	if Engine.is_editor_hint():
		return true
	var step := 1.0 if is_wanted or _shown.is_empty() else delta / FADE_TIME
	self_modulate.a = move_toward(self_modulate.a, float(is_wanted), step)
	_is_fading = self_modulate.a != float(is_wanted)
	return self_modulate.a > 0.0


static func _sample_hud() -> VitalsHud:
	var world := VitalsWorld.new()
	var actor := world.spawn()
	world.hit(actor, 27.0)
	world.spend(actor, 40.0)
	return world.get_hud(actor)
