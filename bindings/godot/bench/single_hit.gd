extends SceneTree
## One hit that lands. Arguments after `--`: `nodes` or `script`, and `listener` or `none`.

const Loops := preload("loops.gd")
const ScriptVitals := preload("script_vitals.gd")
const HITS := 100_000
const ROUNDS := 9

var _heard := 0.0


func _initialize() -> void:
	await process_frame
	var arguments := OS.get_cmdline_user_args()
	var time := _time_addon if arguments[0] == "nodes" else _time_script
	var rounds := range(ROUNDS).map(time.bind(arguments[1] == "listener").unbind(1))
	rounds.sort()
	print("%.1f ns" % (rounds[ROUNDS >> 1] * 1000.0 / HITS))
	quit()


func _time_addon(has_listener: bool) -> int:
	var hero := Vitals.new()
	hero.rules = VitalsRules.new()
	hero.rules.max_health = 1e9
	hero.rules.protection_time = 0.0
	root.add_child(hero)
	if has_listener:
		hero.damaged.connect(func(hit: VitalsEvent) -> void: _heard += hit.amount)
	return Loops.time_hits(hero, HITS)


func _time_script(has_listener: bool) -> int:
	var hero := ScriptVitals.new()
	hero.health = 1e9
	hero.protection_time = 0.0
	root.add_child(hero)
	if has_listener:
		hero.damaged.connect(
			func(amount: float, _source: Node, _cause: StringName) -> void: _heard += amount
		)
	return Loops.for_baseline().call(&"time_hits", hero, HITS)
