extends "crowd.gd"
## Actors without nodes, one call each or in batches. The bad frames use batches.

const EveryCall := preload("every_call.gd")

var _actors: PackedInt64Array
var _amounts := PackedFloat64Array()


func features() -> Dictionary:
	var rows := {"take and read the events of a hit": [_reset, _hit_all, _take_events]}
	var loops := EveryCall.loops()
	for method: String in loops:
		rows[method + "()"] = [_reset, _run.bind(loops[method])]
	return rows.merged(super())


func _run(loop: GDScript) -> void:
	loop.call(&"run", world, _actors, poison)


func _spawn() -> void:
	_actors = world.spawn_many(count)
	_amounts.resize(count)
	_amounts.fill(AMOUNT)


func _own_features() -> Dictionary:
	return {
		"hit": _hit,
		"hit, without a result": _hit_blindly,
		"hit with a source and a cause": _hit_with_credit.bind(_actors[0]),
		"hit_many": _hit_all,
		"heal": _heal,
		"heal_many": world.heal_many.bind(_actors, _amounts),
		"spend": _spend,
		"spend_many": _spend_all,
		"start a sprint": _sprint,
		"first dash": _dash,
		"apply and remove a poison": _apply_and_remove.bind(poison),
		"apply and remove a modifier": _apply_and_remove.bind(armor),
		"health": _health,
		"hud": _hud,
		"levels_many": world.levels_many.bind(_actors),
		"save and restore an actor": _save_and_restore,
		"save": world.save,
		"restore": world.restore.bind(start),
		"checksum": world.checksum,
		"read both bars' fractions": world.fractions_many.bind(_actors),
	}


func _hit_all() -> void:
	world.hit_many(_actors, _amounts)


func _spend_all() -> void:
	world.spend_many(_actors, _amounts)


func _take_events() -> float:
	var sum := 0.0
	for amount: float in world.take_events().amounts:
		sum += amount
	return sum


func _replace_each() -> void:
	for at: int in count:
		world.despawn(_actors[at])
		_actors[at] = world.spawn()


func _hit() -> float:
	var sum := 0.0
	for actor: int in _actors:
		sum += world.hit(actor, AMOUNT).taken
	return sum


func _hit_blindly() -> void:
	for actor: int in _actors:
		world.hit(actor, AMOUNT)


func _hit_with_credit(source: int) -> float:
	var sum := 0.0
	for actor: int in _actors:
		sum += world.hit(actor, AMOUNT, source, &"sword").taken
	return sum


func _heal() -> float:
	var sum := 0.0
	for actor: int in _actors:
		sum += world.heal(actor, AMOUNT).healed
	return sum


func _spend() -> float:
	var sum := 0.0
	for actor: int in _actors:
		sum += world.spend(actor, AMOUNT).spent
	return sum


func _sprint() -> void:
	for actor: int in _actors:
		world.set_sprinting(actor, true)


func _dash() -> float:
	var sum := 0.0
	for actor: int in _actors:
		sum += world.dash(actor).spent
	return sum


func _apply_and_remove(effect: VitalsEffect) -> void:
	for actor: int in _actors:
		world.apply(actor, effect)
		world.remove_effect(actor, effect)


func _health() -> float:
	var sum := 0.0
	for actor: int in _actors:
		sum += world.get_health(actor)
	return sum


func _hud() -> float:
	var sum := 0.0
	for actor: int in _actors:
		sum += world.get_hud(actor).health_fraction
	return sum


func _save_and_restore() -> void:
	for actor: int in _actors:
		world.restore_actor(actor, world.save_actor(actor))
