## The timed loops, which the addon's node and the baseline share.

enum Command { HIT, HEAL, SPEND }


## This script with the baseline as the nodes' type, since an untyped call would be slower.
static func for_baseline() -> GDScript:
	var own: GDScript = new().get_script()
	var baseline := own.resource_path.get_base_dir().path_join("script_vitals.gd")
	var copy := GDScript.new()
	copy.source_code = own.source_code.replace("Vitals", "Baseline")
	copy.source_code += 'const Baseline := preload("%s")' % baseline
	copy.reload()
	return copy


## Each command is an actor, a kind and an amount.
static func play(nodes: Array[Vitals], commands: PackedVector3Array) -> void:
	for command: Vector3 in commands:
		var node := nodes[int(command.x)]
		if command.y == Command.HIT:
			node.hit(command.z)
		elif command.y == Command.HEAL:
			node.heal(command.z)
		else:
			node.spend(command.z)


## Gives the microseconds that it took.
static func time_hits(node: Vitals, count: int) -> int:
	var start := Time.get_ticks_usec()
	for _hit: int in count:
		node.hit(10.0)
	return Time.get_ticks_usec() - start
