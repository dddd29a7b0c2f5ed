class_name Hud
extends Control
## The addon's controls at the top left, and a red flash on damage.

const FLASH_TIME := 0.35

var _fading: Tween

@onready var hearts: VitalsHearts = %Hearts
@onready var stage_bar: VitalsStageBar = %StageBar
@onready var flash: ColorRect = %Flash
@onready var _place: Label = %Place


func watch(vitals: Vitals) -> void:
	for node: Node in find_children("*", "Control"):
		if node is VitalsControl:
			(node as VitalsControl).vitals = vitals
	vitals.damaged.connect(_flash)


func show_place(floor_number: int, preset: String) -> void:
	_place.text = "Floor %d   ·   %s preset" % [floor_number, preset.capitalize()]
	var has_stages := stage_bar.vitals.get_hud().stage_count > 1
	stage_bar.visible = has_stages
	hearts.visible = not has_stages


func _flash(hit: VitalsEvent) -> void:
	if _fading != null:
		_fading.kill()
	flash.color.a = 0.1 if hit.effect != null else 0.3
	_fading = create_tween()
	_fading.tween_property(flash, "color:a", 0.0, FLASH_TIME)
