extends Node
## Lets each of the manual's examples run for a few frames.

const FRAMES := 5


func _ready() -> void:
	var number := 0
	while ResourceLoader.exists("res://examples/%d.gd" % number):
		var script: GDScript = load("res://examples/%d.gd" % number)
		var example: Node = script.new()
		if not example is CharacterBody2D:
			add_child(example)
		else:
			_add_as_player(example)
		for _frame: int in FRAMES:
			await get_tree().process_frame
		example.free()
		number += 1
	get_tree().quit()


## Gives it the child that the manual has the reader add in the editor.
func _add_as_player(player: Node) -> void:
	var vitals := Vitals.new()
	vitals.name = "Vitals"
	player.add_child(vitals)
	add_child(player)
