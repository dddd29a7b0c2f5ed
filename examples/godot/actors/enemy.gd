class_name Enemy
extends CharacterBody2D
## Chases the player on sight. Its hitbox does the hurting, and its bar finds its Vitals by itself.

const SIGHT := 230.0
const KNOCKBACK := 260.0

@export var radius := 14.0
@export var speed := 70.0
@export var color := Color.WHITE
@export var has_horns := false

var prey: Node2D

var _facing := Vector2.LEFT
var _push := Vector2.ZERO

@onready var vitals: Vitals = $Vitals


func _ready() -> void:
	vitals.damaged.connect(_recoil)
	vitals.downed.connect(queue_free.unbind(1))


func _physics_process(delta: float) -> void:
	var distance := position.distance_to(prey.position)
	velocity = _push
	if distance < SIGHT and distance > radius + Player.RADIUS - 2.0:
		_facing = position.direction_to(prey.position)
		velocity += _facing * speed
	_push = _push.move_toward(Vector2.ZERO, 4.0 * KNOCKBACK * delta)
	move_and_slide()
	position = Arena.keep_inside(position, radius)
	queue_redraw()


func _draw() -> void:
	if has_horns:
		for side: float in [-1.0, 1.0]:
			var horn := PackedVector2Array(
				[Vector2(0.3, -0.8), Vector2(1.05, -1.3), Vector2(0.85, -0.3)]
			)
			var place := Transform2D(0.0, Vector2(side, 1.0) * radius, 0.0, Vector2.ZERO)
			draw_colored_polygon(place * horn, Color("f1e3c8"))
	Figure.draw(self, radius, color.lerp(Color.WHITE, _push.length() / KNOCKBACK), _facing)


func _recoil(hit: VitalsEvent) -> void:
	if hit.source is Player:
		_push = prey.position.direction_to(position) * KNOCKBACK
