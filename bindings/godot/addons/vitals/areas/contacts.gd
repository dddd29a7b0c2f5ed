extends RefCounted
## What 2D and 3D hitboxes have in common: whom to hit, and when to hit them again.

## A VitalsHitbox2D or a VitalsHitbox3D, which have no base in common.
var _hitbox: Variant
var _landed: Signal
## The seconds until each actor that is in the hitbox can be hit again, by instance id.
var _waits := {}


func _init(hitbox: Node, landed: Signal) -> void:
	_hitbox = hitbox
	_landed = landed


## An actor with several hurtboxes in the hitbox is hit once, in its weakest spot.
static func add_target(targets: Dictionary, vitals: Variant, multiplier: float) -> void:
	var target := Vitals.find(vitals)
	if target != null:
		var known: float = targets.get(target.get_instance_id(), 0.0)
		targets[target.get_instance_id()] = maxf(multiplier, known)


## [param targets] has a damage multiplier for each instance id.
func strike(targets: Dictionary, delta: float) -> void:
	for id: int in _waits.keys():
		_waits[id] -= delta
		if id not in targets:
			_waits.erase(id)
	for id: int in targets:
		# A handler of the last hit may have freed either.
		var target := instance_from_id(id) as Vitals
		if not is_instance_valid(_hitbox):
			return
		if target != null and target.exists() and _waits.get(id, 0.0) <= 0.0:
			var multiplier: float = targets[id]
			_strike_one(target, multiplier)


func _strike_one(target: Vitals, multiplier: float) -> void:
	var source := _source()
	if Vitals.find(source) == target:
		return
	var id := target.get_instance_id()
	var damage: float = _hitbox.damage
	var options: VitalsHitOptions = _hitbox.options
	var wait: float = _hitbox.min_interval if _hitbox.repeats else INF
	var result := target.hit_with(damage * multiplier, options, source)
	var has_landed := result.outcome == Vitals.OUTCOME_DONE
	if not has_landed and damage != 0.0:
		return
	_waits[id] = wait
	if is_instance_valid(_hitbox) and is_instance_valid(target) and target.exists():
		var effect: Variant = _hitbox.effect if _hitbox.effect != null else _hitbox.effect_name
		if effect:
			target.apply(effect, source, options.cause if options != null else &"")
	if has_landed and is_instance_valid(_hitbox) and is_instance_valid(target):
		_landed.emit(target, result)


func _source() -> Node:
	if is_instance_valid(_hitbox.source):
		return _hitbox.source
	var node: Node = _hitbox
	while node != null:
		var is_solid := node.is_class("CollisionObject2D") or node.is_class("CollisionObject3D")
		if is_solid and Vitals.find(node) != null:
			return node
		node = node.get_parent()
	return _hitbox
