extends SceneTree
## Times each feature through GDScript, and prints a table. Each time includes its loop.

const Crowd := preload("features/crowd.gd")
const Actors := preload("features/actors.gd")
const Nodes := preload("features/nodes.gd")
## A million nodes is past what a scene tree is for.
const NODE_COUNTS: Array[int] = [100, 10_000]
const ACTOR_COUNTS: Array[int] = [100, 10_000, 1_000_000]
const CALLS_PER_ROUND := 20_000
const ROUNDS := 3
const FILE_LOADS := 1000


func _initialize() -> void:
	await process_frame
	_print_table("on nodes", Nodes, NODE_COUNTS)
	_print_table("without nodes", Actors, ACTOR_COUNTS)
	var file: VitalsRulesFile = load("res://presets/floors.toml")
	var start := Time.get_ticks_usec()
	for _load: int in FILE_LOADS:
		VitalsWorld.new().load_rules_file(file)
	var taken := float(Time.get_ticks_usec() - start) / FILE_LOADS
	print("\nLoading the floors preset takes %.0f µs." % taken)
	quit()


func _print_table(title: String, kind: GDScript, counts: Array[int]) -> void:
	var rows := {}
	for count: int in counts:
		var crowd: Crowd = kind.new(count)
		root.add_child(crowd)
		var features := crowd.features()
		for feature: String in features:
			rows[feature] = rows.get(feature, "") + " %9.1f |" % _time(crowd, features[feature])
		crowd.free()
	print("\nEach feature in GDScript %s, in ns per actor\n" % title)
	print("| %-34s |" % "actors", " %9d |".repeat(counts.size()) % counts)
	print("|%s|" % "-".repeat(36), "----------:|".repeat(counts.size()))
	for feature: String in rows:
		print("| %-34s |%s" % [feature, rows[feature]])


## The last of the steps is timed, and the others lead up to it.
func _time(crowd: Crowd, steps: Array) -> float:
	# The clock counts whole microseconds, so a round adds up several runs of a small crowd.
	var runs := ceili(float(CALLS_PER_ROUND) / crowd.count)
	var work: Callable = steps.back()
	var rounds: Array[float] = []
	for _round: int in ROUNDS:
		var total := 0
		for _run: int in runs:
			for step: Callable in steps.slice(0, -1):
				step.call()
			var start := Time.get_ticks_usec()
			work.call()
			total += Time.get_ticks_usec() - start
		rounds.append(1000.0 * total / (runs * crowd.count))
	rounds.sort()
	return rounds[ROUNDS >> 1]
