## The ways to play the battle. One that is listening counts every signal or event.

const Loops := preload("loops.gd")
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

	## Gives what `play` is to get for a frame's commands. It is not timed.
	func prepare(commands: PackedVector3Array) -> PackedVector3Array:
		return commands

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
	var _loops := Loops.for_baseline()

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
		_loops.call(&"play", _nodes, commands)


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
		Loops.play(_nodes, commands)


class Batches:
	extends Native

	var _world := VitalsWorld.new()
	var _actors := PackedInt64Array()
	var _targets: Array[PackedInt64Array] = [[], [], []]
	var _amounts: Array[PackedFloat64Array] = [[], [], []]

	func _physics_process(delta: float) -> void:
		events += step(delta).kinds.size()

	func step(delta: float) -> VitalsEvents:
		_world.hit_many(_targets[Loops.Command.HIT], _amounts[Loops.Command.HIT])
		_world.heal_many(_targets[Loops.Command.HEAL], _amounts[Loops.Command.HEAL])
		_world.spend_many(_targets[Loops.Command.SPEND], _amounts[Loops.Command.SPEND])
		for kind: int in Loops.Command.size():
			_targets[kind].clear()
			_amounts[kind].clear()
		_world.advance(delta)
		return _world.take_events()

	func spawn(count: int) -> void:
		_actors = _world.spawn_many(count, rules)

	func poison(actor: int) -> void:
		_world.apply(_actors[actor], venom)

	func play(commands: PackedVector3Array) -> void:
		for command: Vector3 in commands:
			_targets[int(command.y)].append(_actors[int(command.x)])
			_amounts[int(command.y)].append(command.z)


## What the engine alone takes to emit the battle's signals: they are worked out ahead.
class Signals:
	extends Contender

	var _rehearsal := Batches.new()
	var _nodes: Array[Vitals] = []
	## By kind of event.
	var _titles: Array[StringName] = []

	func spawn(count: int) -> void:
		for kind: String in ClassDB.class_get_enum_constants(&"Vitals", &"EventKind"):
			_titles.append(kind.trim_prefix("EVENT_").to_lower())
		_rehearsal.process_mode = PROCESS_MODE_DISABLED
		_rehearsal.spawn(count)
		add_child(_rehearsal)
		for _actor: int in count:
			_nodes.append(Vitals.new())
			adopt(_nodes[-1])

	func poison(actor: int) -> void:
		_rehearsal.poison(actor)

	func prepare(commands: PackedVector3Array) -> PackedVector3Array:
		_rehearsal.play(commands)
		var taken := _rehearsal.step(1.0 / Engine.physics_ticks_per_second)
		var emissions := PackedVector3Array()
		for at: int in taken.count:
			emissions.append(Vector3(VitalsWorld.index_of(taken.actors[at]), taken.kinds[at], 0))
		return emissions

	func play(emissions: PackedVector3Array) -> void:
		for emission: Vector3 in emissions:
			_nodes[int(emission.x)].emit_signal(_titles[int(emission.y)])


static func named(title: String) -> Contender:
	var kinds := {"script": Scripts, "nodes": Nodes, "batches": Batches, "signals": Signals}
	return kinds[title].new()
