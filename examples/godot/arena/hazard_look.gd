extends Node2D
## Draws spikes or a pool of poison. The hitbox above it does the rest.

const VENOM := Color("9ede40")
const STEEL := Color("c5cede")

@export var is_pool := false


func _draw() -> void:
	if is_pool:
		_draw_pool()
	else:
		_draw_spikes()


func _draw_pool() -> void:
	var shore := PackedVector2Array()
	for point: int in 49:
		var angle := TAU * point / 48.0
		var wobble := 3.5 * sin(3.0 * angle + 1.0) + 2.5 * sin(5.0 * angle)
		shore.append(Vector2.from_angle(angle) * Vector2(1.15, 0.9) * (45.0 + wobble))
	draw_colored_polygon(shore.slice(1), Color(VENOM, 0.3))
	draw_polyline(shore, Color(VENOM, 0.7), 1.2, true)
	for bubble: Vector3 in [
		Vector3(-20, -8, 6), Vector3(14, 12, 8), Vector3(18, -16, 3), Vector3(-10, 18, 3)
	]:
		draw_circle(Vector2(bubble.x, bubble.y), bubble.z, Color(VENOM, 0.7), false, 1.0, true)


func _draw_spikes() -> void:
	draw_rect(Rect2(-28, -27, 56, 54), Color(0, 0, 0, 0.4))
	for x: int in [-17, 0, 17]:
		for y: int in [-10, 6, 22]:
			var foot := Vector2(x, y)
			for side: int in [-1, 1]:
				var half := PackedVector2Array(
					[foot + Vector2(0, -14), foot + Vector2(6 * side, -1), foot + Vector2(0, 1)]
				)
				draw_colored_polygon(half, STEEL if side < 0 else STEEL.darkened(0.35))
