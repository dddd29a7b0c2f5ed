extends Node
## Actors with the default rules, in a world that can be put back between runs.

const FRAME := 1.0 / 60.0
const AMOUNT := 5.5
## On a fresh actor these would have less to do.
const ON_TIRED_ACTORS: Array[String] = [
	"heal", "heal_many", "health", "hud", "levels_many", "read both bars' fractions"
]

var count: int
var world := VitalsWorld.new()
var poison := VitalsEffect.new()
var armor := VitalsEffect.new()
var start: PackedByteArray

var _first: int


func _init(size: int) -> void:
	count = size
	poison.damage = 3.0
	armor.modifiers = [VitalsModifier.add(&"armor", 1.0)]
	world.define_effect("poison", poison)
	world.define_effect("armor", armor)


func _ready() -> void:
	_spawn()
	start = world.save()
	_first = world.get_actors()[0]


## Each row's steps, of which the last is timed. A row has the name that it has in every language.
func features() -> Dictionary:
	var rows := {}
	var own := _own_features()
	for title: String in own:
		rows[title] = [_reset] + ([_tire] if title in ON_TIRED_ACTORS else []) + [own[title]]
	var protection := VitalsRules.new().protection_time
	var nearly_due := _advance.bind(protection - 1.5 * FRAME)
	var frame := _advance.bind(FRAME)
	rows["all hit at once"] = [_reset, _hit_and_advance]
	rows["a timer of each due at once"] = [_reset, _hit_and_advance, nearly_due, frame]
	rows["10 s hitch over three timers"] = [_reset, _tire, _advance.bind(10)]
	# No later row may restore: that would take the new nodes' actors away.
	rows["despawn and spawn"] = [_replace_each]
	return rows


func _reset() -> void:
	world.restore(start)
	# A restore makes the world forget which effects these resources stand for.
	for effect: VitalsEffect in [poison, armor]:
		world.has_effect(_first, effect)


func _advance(seconds: float) -> int:
	world.advance(seconds)
	return world.take_events().kinds.size()


func _hit_and_advance() -> void:
	_hit_all()
	_advance(FRAME)


## Leaves every actor hurt and protected, with its stamina about to refill.
func _tire() -> void:
	_spend_all()
	_hit_and_advance()


func _spawn() -> void:
	pass


## The work of each row that starts from the save.
func _own_features() -> Dictionary:
	return {}


func _hit_all() -> void:
	pass


func _spend_all() -> void:
	pass


func _replace_each() -> void:
	pass
