extends SceneTree
## Times each feature through GDScript, and prints a table. Each time includes its loop.

const SIZES: Array[int] = [100, 10_000, 1_000_000]
## A million nodes is past what a scene tree is for.
const MOST_NODES := 10_000
const CALLS_PER_ROUND := 20_000
const ROUNDS := 3

var _rules := VitalsRules.new()
var _poison := VitalsEffect.new()
var _buff := VitalsEffect.new()
var _world: VitalsWorld
var _actors: PackedInt64Array
var _nodes: Array[Vitals] = []
var _rows := {}


func _initialize() -> void:
	_rules.max_health = 1e9
	_rules.protection_time = 0.0
	_rules.max_stamina = 1e9
	_rules.dash_recharge_time = 0.01
	_poison.damage = 3.0
	_buff.modifiers = [VitalsModifier.add(&"armor", 5.0)]
	for size: int in SIZES:
		_world = VitalsWorld.new()
		_actors = _world.spawn_many(size, _rules)
		_time_batches(size)
		if size <= MOST_NODES:
			_time_nodes(size)
	print("\nEach feature through GDScript, in ns for each actor\n")
	print("| %-44s | %9d | %9d | %9d |" % (["actors"] + Array(SIZES)))
	print("|%s|%s" % ["-".repeat(46), "----------:|".repeat(SIZES.size())])
	for title: String in _rows:
		var cells := SIZES.map(
			func(size: int) -> String: return " %9s |" % _rows[title].get(size, "")
		)
		print("| %-44s |%s" % [title, "".join(cells)])
	quit()


func _time_batches(size: int) -> void:
	var amounts := PackedFloat64Array()
	amounts.resize(size)
	amounts.fill(10.0)
	var save := _world.save()
	var works := {
		"save": _world.save,
		"restore": _world.restore.bind(save),
		"checksum": _world.checksum,
		"hit_many": _world.hit_many.bind(_actors, amounts),
		"heal_many": _world.heal_many.bind(_actors, amounts),
		"spend_many": _world.spend_many.bind(_actors, amounts),
		"levels_many": _world.levels_many.bind(_actors),
		"fractions_many": _world.fractions_many.bind(_actors),
		"hit_many and take_events": _hit_and_take.bind(amounts),
		"spawn_many and despawn_many": _spawn_and_despawn.bind(size),
		"hit, one call each": _hit_each_actor,
	}
	for title: String in works:
		_time("world: " + title, size, works[title])
	var file: VitalsRulesFile = load("res://presets/floors.toml")
	_time("world: load_rules_file, for the whole call", size, _world.load_rules_file.bind(file), 1)


func _time_nodes(size: int) -> void:
	_world = VitalsWorld.new()
	_time("node: new, first use and free", size, _make_and_free.bind(size))
	for _node: int in size:
		_nodes.append(_make_node())
	for method: Dictionary in get_script().get_script_method_list():
		var title: String = method.name
		if title.begins_with("_each_"):
			_time(
				"node: " + title.trim_prefix("_each_").replace("_", " "),
				size,
				Callable(self, title)
			)
	for node: Vitals in _nodes:
		node.free()
	_nodes.clear()


## Between two runs the world moves on, and its events are taken.
func _time(title: String, size: int, work: Callable, divisor := size) -> void:
	var runs := ceili(float(CALLS_PER_ROUND) / size)
	var rounds: Array[float] = []
	for _round: int in ROUNDS:
		var total := 0
		for _run: int in runs:
			var start := Time.get_ticks_usec()
			work.call()
			total += Time.get_ticks_usec() - start
			_world.advance(0.02)
			_world.take_events()
		rounds.append(1000.0 * total / (runs * divisor))
	rounds.sort()
	_rows.get_or_add(title, {})[size] = "%.1f" % rounds[ROUNDS >> 1]


func _make_node() -> Vitals:
	var node := Vitals.new()
	node.rules = _rules
	node.world = _world
	node.hit(10.0)
	return node


func _make_and_free(size: int) -> void:
	for _node: int in size:
		_make_node().free()


func _hit_and_take(amounts: PackedFloat64Array) -> int:
	_world.hit_many(_actors, amounts)
	var events := _world.take_events()
	return events.kinds.size() + events.actors.size() + events.amounts.size()


func _spawn_and_despawn(size: int) -> void:
	_world.despawn_many(_world.spawn_many(size, _rules))


func _hit_each_actor() -> void:
	for actor: int in _actors:
		_world.hit(actor, 10.0)


func _each_hit() -> void:
	for node: Vitals in _nodes:
		node.hit(10.0)


func _each_hit_with_a_source_and_names() -> void:
	var source := _nodes[0]
	for node: Vitals in _nodes:
		node.hit(10.0, source, &"sword", &"slash")


func _each_heal() -> void:
	for node: Vitals in _nodes:
		node.heal(1.0)


func _each_spend() -> void:
	for node: Vitals in _nodes:
		node.spend(1.0)


func _each_sprint_on_and_off() -> void:
	for node: Vitals in _nodes:
		node.sprinting = true
		node.sprinting = false


func _each_dash() -> void:
	for node: Vitals in _nodes:
		node.dash()


func _each_health() -> float:
	var sum := 0.0
	for node: Vitals in _nodes:
		sum += node.health
	return sum


func _each_hud_and_one_value() -> float:
	var sum := 0.0
	for node: Vitals in _nodes:
		sum += node.get_hud().health_fraction
	return sum


func _each_effect_on_and_off() -> void:
	for node: Vitals in _nodes:
		node.apply(_poison)
		node.remove_effect(_poison)


func _each_modifier_on_and_off() -> void:
	for node: Vitals in _nodes:
		node.apply(_buff)
		node.remove_effect(_buff)


func _each_state_read_and_set() -> void:
	for node: Vitals in _nodes:
		var state := node.state
		node.state = state


func _each_hit_and_spend_then_a_10_s_hitch() -> void:
	_each_hit()
	_each_spend()
	_world.advance(10.0)
