extends RefCounted
## The part of a bar that was just lost: it waits, then drains down to the bar.

const WAIT := 0.4
## In bars a second.
const SPEED := 0.7

var level := 0.0

var _bar := 0.0
var _wait := 0.0


func follow(bar: float, delta: float) -> void:
	# A loss on every frame must not hold the trail up for good.
	if bar < _bar and level <= _bar:
		_wait = WAIT
	_bar = bar
	_wait -= delta
	level = maxf(bar, level if _wait > 0.0 else level - SPEED * delta)


func is_at_rest() -> bool:
	return level <= _bar


func reset() -> void:
	level = 0.0
	_bar = 0.0
