class_name Figure
## A round body with a shadow and two eyes, so that the demo needs no art.


static func draw(canvas: CanvasItem, radius: float, color: Color, facing: Vector2) -> void:
	canvas.draw_set_transform(Vector2(0.0, radius * 0.85), 0.0, Vector2(1.0, 0.4))
	canvas.draw_circle(Vector2.ZERO, radius * 1.05, Color(0, 0, 0, 0.35), true, -1.0, true)
	canvas.draw_set_transform(Vector2.ZERO)
	canvas.draw_circle(Vector2.ZERO, radius, color.darkened(0.3), true, -1.0, true)
	canvas.draw_circle(Vector2(0.0, -radius * 0.1), radius * 0.86, color, true, -1.0, true)
	for side: float in [-1.0, 1.0]:
		var eye := (Vector2(0.32 * side, -0.15) + facing * 0.25) * radius
		canvas.draw_circle(eye, radius * 0.24, Color.WHITE, true, -1.0, true)
		canvas.draw_circle(
			eye + facing * radius * 0.08, radius * 0.11, Color("10121c"), true, -1.0, true
		)
