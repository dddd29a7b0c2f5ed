extends SceneTree
## The battle workload of `benches/c/battle.hpp`, in whole frames of the engine.
##
## Arguments after `--`: `nodes`, `batches` or `script`, the actors, and the activity.

const Contenders := preload("contenders.gd")
const ROUNDS := 5

var _contender: Contenders.Contender
var _actors := 0
var _commands_per_frame := 0.0
var _commands_due := 0.0
var _random := 1


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	_actors = int(arguments[1])
	_commands_per_frame = _actors * float(arguments[2])
	_contender = Contenders.named(arguments[0])
	_contender.spawn(_actors)
	root.add_child(_contender)
	physics_frame.connect(_give_commands)

	# Warm up, spreading the poisons' ticks over the frames of a second.
	for frame: int in 300:
		for actor: int in range(frame * 10, _actors, 600) if frame < 60 else []:
			_contender.poison(actor)
		await physics_frame

	var frames := clampi(int(1e6 / _actors), 60, 3000)
	var rounds: Array[float] = []
	_contender.events = 0
	for _round: int in ROUNDS:
		var start := Time.get_ticks_usec()
		for _frame: int in frames:
			await physics_frame
		rounds.append(float(Time.get_ticks_usec() - start) / frames)
	rounds.sort()
	var events := float(_contender.events) / (frames * ROUNDS)
	print("%.3f us/frame, %.1f events/frame" % [rounds[ROUNDS >> 1], events])
	quit()


func _give_commands() -> void:
	_commands_due += _commands_per_frame
	var count := int(_commands_due)
	_commands_due -= count
	for _command: int in count:
		_random = _random * 6364136223846793005 + 1442695040888963407
		var bits := _random & 0x7fffffffffffffff
		var actor := ((bits >> 40 | (0x800000 if _random < 0 else 0)) * _actors) >> 24
		var choice := (bits >> 24 & 0xffff) % 10
		if choice < 5:
			_contender.hit(actor, 5 + (bits >> 16 & 0xff) % 31)
		elif choice < 7:
			_contender.heal(actor, 20.0)
		else:
			_contender.spend(actor, 30.0)
