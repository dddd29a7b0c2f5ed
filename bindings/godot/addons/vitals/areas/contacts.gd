extends RefCounted
## Whom a hitbox hits, and when it hits them again.
##
## It runs apart from the hitbox, so a handler may free that, and a script that extends it has
## `_ready` and `_physics_process` to itself.

## A VitalsHitbox2D or a VitalsHitbox3D, which have no base in common.
var _hitbox: Variant
var _landed: Signal
## The seconds until each actor that is in the hitbox can be hit again, by instance id.
var _waits := {}


func _init(hitbox: Node, landed: Signal) -> void:
	_hitbox = hitbox
	_landed = landed
	hitbox.connect(&"area_entered", _set_watching.bind(true).unbind(1))
	hitbox.tree_exiting.connect(_set_watching.bind(false))


func _set_watching(is_wanted: bool) -> void:
	var frame := (Engine.get_main_loop() as SceneTree).physics_frame
	if is_wanted and not frame.is_connected(_strike):
		frame.connect(_strike)
	elif not is_wanted and frame.is_connected(_strike):
		frame.disconnect(_strike)
		_waits.clear()


## A damage multiplier for each instance id. An actor with several hurtboxes in the hitbox is hit
## once, in its weakest spot.
func _targets() -> Dictionary:
	var targets := {}
	for area: Variant in _hitbox.get_overlapping_areas() if _hitbox.monitoring else []:
		if (area is VitalsHurtbox2D or area is VitalsHurtbox3D) and is_instance_valid(area.vitals):
			var id: int = area.vitals.get_instance_id()
			targets[id] = maxf(area.damage_multiplier, targets.get(id, 0.0))
	return targets


func _strike() -> void:
	if not _hitbox.is_inside_tree() or not _hitbox.can_process():
		return
	var targets := _targets()
	_set_watching(not targets.is_empty())
	for id: int in _waits.keys():
		_waits[id] -= _hitbox.get_physics_process_delta_time()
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
	var tree := Engine.get_main_loop() as SceneTree
	while node != null:
		# A level may hold the player's Vitals, and its spikes must still hurt.
		var is_level := node == tree.current_scene or node == tree.root
		var is_solid := node is CollisionObject2D or node is CollisionObject3D
		if (is_solid or not is_level) and Vitals.find(node) != null:
			return node
		node = node.get_parent()
	return _hitbox
