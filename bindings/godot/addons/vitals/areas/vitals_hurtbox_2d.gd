@icon("../icons/hurtbox_2d.svg")
class_name VitalsHurtbox2D
extends Area2D
## Where a [VitalsHitbox2D] can hurt an actor.

## Who is hurt. If unset, it is the [Vitals] child of the nearest ancestor that has one.
@export var vitals: Vitals
## Multiplies the damage of hitboxes, for a weak spot.
@export var damage_multiplier := 1.0


func _ready() -> void:
	if vitals == null:
		vitals = VitalsControl.find_above(self)
