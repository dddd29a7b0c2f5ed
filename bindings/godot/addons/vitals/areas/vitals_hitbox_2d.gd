@icon("../icons/hitbox_2d.svg")
class_name VitalsHitbox2D
extends Area2D
## Hits each [VitalsHurtbox2D] in it: a blade, spikes, a pool of poison.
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
## Who is credited, and is never hit. If unset, it is the nearest node above that has a [Vitals]
## child, or else this hitbox. The current scene's root counts only if it is a body or an area.
@export var source: Node
## Whether it hits again an actor that stays in it.
@export var repeats := true
## The least time between two hits on one actor, for those that protection does not space out.
@export_range(0.0, 10.0, 0.01, "or_greater", "suffix:s") var min_interval := 0.25

@warning_ignore("unused_private_class_variable")
var _contacts := Contacts.new(self, landed)
