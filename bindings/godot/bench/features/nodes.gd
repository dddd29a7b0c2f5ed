extends "crowd.gd"
## A node in the tree for each actor, with nothing connected.

var _nodes: Array[Vitals] = []


func features() -> Dictionary:
	var rows := super()
	rows["respawn"] = [_respawn]
	var frame := propagate_notification.bind(NOTIFICATION_PROCESS)
	rows["a VitalsBar at rest"] = [_add_bars, frame, frame, frame]
	return rows


func _spawn() -> void:
	for _node: int in count:
		_nodes.append(_add_node())


func _own_features() -> Dictionary:
	return {
		"hit": _hit,
		"hit, without a result": _hit_all,
		"hit with a source and a cause": _hit_with_credit,
		"heal": _heal,
		"spend": _spend,
		"start a sprint": _sprint,
		"first dash": _dash,
		"apply and remove a poison": _apply_and_remove.bind(poison),
		"apply and remove a modifier": _apply_and_remove.bind(armor),
		"health": _health,
		"hud": _hud,
		"save and restore an actor": _save_and_restore,
		"read both bars' fractions": _fractions,
	}


func _add_bars() -> void:
	for node: Vitals in _nodes:
		if node.get_child_count() == 0:
			node.add_child(VitalsBar.new())


func _add_node() -> Vitals:
	var node := Vitals.new()
	node.world = world
	add_child(node)
	return node


func _replace_each() -> void:
	for at: int in count:
		_nodes[at].free()
		_nodes[at] = _add_node()


func _respawn() -> void:
	for node: Vitals in _nodes:
		node.respawn()


func _hit_all() -> void:
	for node: Vitals in _nodes:
		node.hit(AMOUNT)


func _hit() -> float:
	var sum := 0.0
	for node: Vitals in _nodes:
		sum += node.hit(AMOUNT).taken
	return sum


func _hit_with_credit() -> float:
	var sum := 0.0
	for node: Vitals in _nodes:
		sum += node.hit(AMOUNT, self, &"sword").taken
	return sum


func _heal() -> float:
	var sum := 0.0
	for node: Vitals in _nodes:
		sum += node.heal(AMOUNT).healed
	return sum


func _spend_all() -> void:
	_spend()


func _spend() -> float:
	var sum := 0.0
	for node: Vitals in _nodes:
		sum += node.spend(AMOUNT).spent
	return sum


func _sprint() -> void:
	for node: Vitals in _nodes:
		node.sprinting = true


func _dash() -> float:
	var sum := 0.0
	for node: Vitals in _nodes:
		sum += node.dash().spent
	return sum


func _apply_and_remove(effect: VitalsEffect) -> void:
	for node: Vitals in _nodes:
		node.apply(effect)
		node.remove_effect(effect)


func _health() -> float:
	var sum := 0.0
	for node: Vitals in _nodes:
		sum += node.health
	return sum


func _hud() -> float:
	var sum := 0.0
	for node: Vitals in _nodes:
		sum += node.get_hud().health_fraction
	return sum


func _save_and_restore() -> void:
	for node: Vitals in _nodes:
		node.set_state(node.state)


func _fractions() -> float:
	var sum := 0.0
	for node: Vitals in _nodes:
		var hud := node.get_hud()
		sum += hud.health_fraction + hud.stamina_fraction
	return sum
