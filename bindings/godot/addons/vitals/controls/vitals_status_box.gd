@tool
@icon("../icons/effect.svg")
class_name VitalsStatusBox
extends VitalsControl
## A row for each effect on the actor, with its name, its stacks and the time left.
##
## A theme color or icon that has an effect's label for its name is used for that effect.
## Other theme colors: [code]effect[/code], [code]background[/code], [code]outline[/code],
## [code]text[/code] and [code]text_outline[/code].

const GAP := 3.0
const PADDING := 7.0
const MIN_WIDTH := 150.0

## The labels of effects to leave out. Those without a label always are.
@export var hidden_effects: Array[StringName] = []

var _rows: Array[Row] = []


class Row:
	var label: StringName
	var title: String
	var time: String
	var fraction: float

	func _init(effect_label: StringName, text: String, seconds: float, share: float) -> void:
		label = effect_label
		title = text
		time = "" if is_inf(seconds) else "%d s" % ceili(seconds)
		fraction = share


func _get_minimum_size() -> Vector2:
	var width := MIN_WIDTH
	for row: Row in _rows:
		var text := _font().get_string_size(
			row.title + row.time, HORIZONTAL_ALIGNMENT_LEFT, -1.0, _font_size()
		)
		width = maxf(width, text.x + _row_height() + 2.0 * PADDING)
	return Vector2(width, maxf(_rows.size() * (_row_height() + GAP) - GAP, 0.0))


## What each row says on its left.
func get_titles() -> PackedStringArray:
	return PackedStringArray(_rows.map(func(row: Row) -> String: return row.title))


func _theme_type() -> StringName:
	return &"VitalsStatusBox"


func _read(_hud: VitalsHud, _delta: float) -> Array:
	_rows.clear()
	if not has_actor():
		_rows.append(Row.new(&"effect", "Effect", 3.0, 0.6))
		return [null]
	var values: Array = [null]
	for active: VitalsActiveEffect in vitals.get_effects():
		var label := active.effect_name
		if label.is_empty() or label in hidden_effects:
			continue
		var title := atr(label.capitalize()) + (" ×%d" % active.stacks if active.stacks > 1 else "")
		_rows.append(Row.new(label, title, active.time_left, active.fraction_left))
		values.append_array([title, active.time_left])
	return values


func _paint() -> void:
	var rect := Rect2(0.0, 0.0, size.x, _row_height())
	for row: Row in _rows:
		var color := get_color(row.label)
		_draw_fill(_draw_track(rect), row.fraction, Color(color, 0.35))
		var badge := Rect2(rect.position, Vector2.ONE * rect.size.y).grow(-4.0)
		if has_theme_icon(row.label, _theme_type()):
			draw_texture_rect(get_theme_icon(row.label, _theme_type()), badge, false)
		else:
			draw_circle(badge.get_center(), badge.size.y * 0.25, color, true, -1.0, true)
		_draw_text(rect.position + Vector2(rect.size.y, 1.0), row.title)
		_draw_text(
			rect.position + Vector2(0.0, 1.0),
			row.time,
			size.x - PADDING,
			HORIZONTAL_ALIGNMENT_RIGHT
		)
		rect.position.y += rect.size.y + GAP


func _row_height() -> float:
	return _font().get_height(_font_size()) + 2.0
