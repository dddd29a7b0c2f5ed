@icon("../icons/hurtbox_3d.svg")
class_name VitalsHurtbox3D
extends Area3D
## Where a [VitalsHitbox3D] can hurt an actor.

## Who is hurt. If unset, it is the [Vitals] child of the nearest ancestor that has one.
@export var vitals: Vitals
## Multiplies the damage of hitboxes, for a weak spot.
@export var damage_multiplier := 1.0


func _ready() -> void:
	if vitals == null:
		vitals = VitalsControl.find_above(self)
