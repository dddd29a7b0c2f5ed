@icon("../icons/hitbox_3d.svg")
class_name VitalsHitbox3D
extends Area3D
## Hits each [VitalsHurtbox3D] in it: a blade, spikes, a pool of poison.
##
## It goes on trying, so standing in it hurts again as soon as protection ends.

## A hit landed.
signal landed(target: Vitals, result: VitalsHitResult)

const Contacts := preload("contacts.gd")

## With 0, it only applies its effect.
@export var damage := 10.0
## The cause, the damage type, flags and so on.
@export var options: VitalsHitOptions
## Applied with each hit that lands.
@export var effect: VitalsEffect
## Like [member effect], for one of a rules file.
@export var effect_name: StringName
## Who is credited, and is never hit. If unset, it is the nearest body or area above that has a
## [Vitals] child, or else this hitbox.
@export var source: Node
## Whether it hits again an actor that stays in it.
@export var repeats := true
## The least time between two hits on one actor, for those that protection does not space out.
@export_range(0.0, 10.0, 0.01, "or_greater", "suffix:s") var min_interval := 0.25

var _contacts := Contacts.new(self, landed)


func _ready() -> void:
	area_entered.connect(set_physics_process.bind(true).unbind(1))
	set_physics_process(false)


func _physics_process(delta: float) -> void:
	var targets := {}
	for area: Area3D in get_overlapping_areas() if monitoring else []:
		var hurtbox := area as VitalsHurtbox3D
		if hurtbox != null:
			Contacts.add_target(targets, hurtbox.vitals, hurtbox.damage_multiplier)
	set_physics_process(not targets.is_empty())
	_contacts.strike(targets, delta)
