## The ways to play the battle. One that is listening counts every signal or event.

enum { HIT, HEAL, SPEND }

const ScriptVitals := preload("script_vitals.gd")
const MAX_HEALTH := 1e6
const POISON := 2.0
const SIGNALS: Array[StringName] = [
	&"damaged",
	&"healed",
	&"stamina_spent",
	&"protection_ended",
	&"refill_started",
	&"stamina_full",
	&"worn_out",
	&"recovered"
]


class Contender:
	extends Node

	var is_listening := false
	var events := 0

	func spawn(_count: int) -> void:
		pass

	func poison(_actor: int) -> void:
		pass

	func play(_commands: PackedVector3Array) -> void:
		pass

	func adopt(node: Node) -> void:
		for title: StringName in SIGNALS if is_listening else []:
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

	func play(commands: PackedVector3Array) -> void:
		for command: Vector3 in commands:
			var node := _nodes[int(command.x)]
			if command.y == HIT:
				node.hit(command.z)
			elif command.y == HEAL:
				node.heal(command.z)
			else:
				node.spend(command.z)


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

	func play(commands: PackedVector3Array) -> void:
		for command: Vector3 in commands:
			var node := _nodes[int(command.x)]
			if command.y == HIT:
				node.hit(command.z)
			elif command.y == HEAL:
				node.heal(command.z)
			else:
				node.spend(command.z)


class Batches:
	extends Native

	var _world := VitalsWorld.new()
	var _actors := PackedInt64Array()
	var _targets: Array[PackedInt64Array] = [[], [], []]
	var _amounts: Array[PackedFloat64Array] = [[], [], []]

	func _physics_process(delta: float) -> void:
		_world.hit_many(_targets[HIT], _amounts[HIT])
		_world.heal_many(_targets[HEAL], _amounts[HEAL])
		_world.spend_many(_targets[SPEND], _amounts[SPEND])
		for kind: int in 3:
			_targets[kind].clear()
			_amounts[kind].clear()
		_world.advance(delta)
		events += _world.take_events().kinds.size()

	func spawn(count: int) -> void:
		_actors = _world.spawn_many(count, rules)

	func poison(actor: int) -> void:
		_world.apply(_actors[actor], venom)

	func play(commands: PackedVector3Array) -> void:
		for command: Vector3 in commands:
			_targets[int(command.y)].append(_actors[int(command.x)])
			_amounts[int(command.y)].append(command.z)


static func named(title: String) -> Contender:
	var kinds := {"script": Scripts, "nodes": Nodes, "batches": Batches}
	return kinds[title].new()
