extends SceneTree
## The battle workload of `benches/c/battle.hpp`, in whole frames of the engine.
##
## Arguments after `--`: a contender's name, the actors, the activity, and `listener` or `none`.
## The commands are drawn ahead of each round, since that is slow in GDScript.

const Contenders := preload("contenders.gd")
const Loops := preload("loops.gd")
const ROUNDS := 5
const WARM_UP_FRAMES := 300

var _actors := 0
var _commands_per_frame := 0.0
var _commands_due := 0.0
var _random := 1


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	_actors = int(arguments[1])
	_commands_per_frame = _actors * float(arguments[2])
	var contender := Contenders.named(arguments[0])
	contender.is_listening = arguments[3] == "listener"
	contender.spawn(_actors)
	root.add_child(contender)

	# The poisons' ticks are spread over the frames of a second.
	for frame: int in WARM_UP_FRAMES:
		await physics_frame
		for actor: int in range(frame * 10, _actors, 600) if frame < 60 else []:
			contender.poison(actor)
		contender.play(contender.prepare(_draw_commands(frame)))

	var frames := clampi(int(1e6 / _actors), 60, 3000)
	var rounds: Array[float] = []
	contender.events = 0
	for _round: int in ROUNDS:
		var commands := range(frames).map(_draw_commands).map(contender.prepare)
		var start := Time.get_ticks_usec()
		for frame: PackedVector3Array in commands:
			await physics_frame
			contender.play(frame)
		rounds.append(float(Time.get_ticks_usec() - start) / frames)
	rounds.sort()
	var events := float(contender.events) / (frames * ROUNDS)
	print("%.3f us/frame, %.1f events/frame" % [rounds[ROUNDS >> 1], events])
	quit()


func _draw_commands(_frame: int) -> PackedVector3Array:
	var commands := PackedVector3Array()
	_commands_due += _commands_per_frame
	while _commands_due >= 1.0:
		_commands_due -= 1.0
		_random = _random * 6364136223846793005 + 1442695040888963407
		var bits := _random & 0x7fffffffffffffff
		var actor := ((bits >> 40 | (0x800000 if _random < 0 else 0)) * _actors) >> 24
		var choice := (bits >> 24 & 0xffff) % 10
		if choice < 5:
			commands.append(Vector3(actor, Loops.Command.HIT, 5 + (bits >> 16 & 0xff) % 31))
		elif choice < 7:
			commands.append(Vector3(actor, Loops.Command.HEAL, 20))
		else:
			commands.append(Vector3(actor, Loops.Command.SPEND, 30))
	return commands
