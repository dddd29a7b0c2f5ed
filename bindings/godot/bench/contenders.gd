## The ways to play the battle. Each counts every signal or event.

const ScriptVitals := preload("script_vitals.gd")
const MAX_HEALTH := 1e6
const POISON := 2.0


class Contender:
	extends Node

	var events := 0

	func spawn(_count: int) -> void:
		pass

	func poison(_actor: int) -> void:
		pass

	func hit(_actor: int, _amount: float) -> void:
		pass

	func heal(_actor: int, _amount: float) -> void:
		pass

	func spend(_actor: int, _cost: float) -> void:
		pass

	func adopt(node: Node) -> void:
		for title: StringName in [
			&"damaged",
			&"healed",
			&"stamina_spent",
			&"protection_ended",
			&"refill_started",
			&"stamina_full",
			&"worn_out",
			&"recovered"
		]:
			node.connect(title, _count_signal)
		add_child(node)

	func _count_signal(
		_first: Variant = null, _second: Variant = null, _third: Variant = null
	) -> void:
		events += 1


class Scripts:
	extends Contender

	var _nodes: Array[ScriptVitals] = []

	func spawn(count: int) -> void:
		for _actor: int in count:
			var node := ScriptVitals.new()
			node.max_health = MAX_HEALTH
			node.health = MAX_HEALTH
			adopt(node)
			_nodes.append(node)

	func poison(actor: int) -> void:
		_nodes[actor].poison(POISON)

	func hit(actor: int, amount: float) -> void:
		_nodes[actor].hit(amount)

	func heal(actor: int, amount: float) -> void:
		_nodes[actor].heal(amount)

	func spend(actor: int, cost: float) -> void:
		_nodes[actor].spend(cost)


class Native:
	extends Contender

	var rules := VitalsRules.new()
	var venom := VitalsEffect.new()

	func _init() -> void:
		rules.max_health = MAX_HEALTH
		venom.damage = POISON
		venom.duration = INF
		venom.hit_flags = Vitals.HIT_PAST_ARMOR | Vitals.HIT_PAST_PROTECTION


class Nodes:
	extends Native

	var _nodes: Array[Vitals] = []

	func spawn(count: int) -> void:
		for _actor: int in count:
			var node := Vitals.new()
			node.rules = rules
			adopt(node)
			_nodes.append(node)

	func poison(actor: int) -> void:
		_nodes[actor].apply(venom)

	func hit(actor: int, amount: float) -> void:
		_nodes[actor].hit(amount)

	func heal(actor: int, amount: float) -> void:
		_nodes[actor].heal(amount)

	func spend(actor: int, cost: float) -> void:
		_nodes[actor].spend(cost)


class Batches:
	extends Native

	var _world := VitalsWorld.new()
	var _actors := PackedInt64Array()
	var _targets: Array[PackedInt64Array] = [[], [], []]
	var _amounts: Array[PackedFloat64Array] = [[], [], []]

	func _physics_process(delta: float) -> void:
		_world.hit_many(_targets[0], _amounts[0])
		_world.heal_many(_targets[1], _amounts[1])
		_world.spend_many(_targets[2], _amounts[2])
		for kind: int in 3:
			_targets[kind].clear()
			_amounts[kind].clear()
		_world.advance(delta)
		events += _world.take_events().kinds.size()

	func spawn(count: int) -> void:
		_actors = _world.spawn_many(count, rules)

	func poison(actor: int) -> void:
		_world.apply(_actors[actor], venom)

	func hit(actor: int, amount: float) -> void:
		_targets[0].append(_actors[actor])
		_amounts[0].append(amount)

	func heal(actor: int, amount: float) -> void:
		_targets[1].append(_actors[actor])
		_amounts[1].append(amount)

	func spend(actor: int, cost: float) -> void:
		_targets[2].append(_actors[actor])
		_amounts[2].append(cost)


static func named(title: String) -> Contender:
	var kinds := {"script": Scripts, "nodes": Nodes, "batches": Batches}
	return kinds[title].new()
