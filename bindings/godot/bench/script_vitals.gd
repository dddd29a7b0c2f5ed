extends Node
## The baseline: the default health and stamina rules as one would write them in typed GDScript.
##
## Its signals have plain arguments and its commands give a plain number, which is the cheapest way.

signal damaged(amount: float, source: Node, cause: StringName)
signal healed(amount: float)
signal downed(source: Node, cause: StringName)
signal protection_ended
signal stamina_spent(amount: float)
signal refill_started
signal stamina_full
signal worn_out
signal recovered

var max_health := 100.0
var protection_time := 0.8
var armor := 2.0
var min_damage := 1.0
var max_stamina := 100.0
var stamina_refill_rate := 30.0
var stamina_refill_delay := 0.7
var stamina_recover_at := 25.0

var health := 100.0
var stamina := 100.0

var _protection_left := 0.0
var _refill_wait := 0.0
var _is_worn_out := false
var _banked := 0.0
var _poison := 0.0
var _poison_wait := 0.0


func _physics_process(delta: float) -> void:
	if _banked > 0.0:
		var amount := minf(_banked, max_health - health)
		_banked = 0.0
		if amount > 0.0 and health > 0.0:
			health += amount
			healed.emit(amount)
	if _protection_left > 0.0:
		_protection_left -= delta
		if _protection_left <= 0.0:
			protection_ended.emit()
	if _poison > 0.0:
		_poison_wait -= delta
		if _poison_wait <= 0.0 and health > 0.0:
			_poison_wait += 1.0
			var taken := minf(_poison, health)
			health -= taken
			damaged.emit(taken, null, &"")
			if health <= 0.0:
				downed.emit(null, &"")
	if _refill_wait > 0.0:
		_refill_wait -= delta
		if _refill_wait <= 0.0:
			refill_started.emit()
	elif stamina < max_stamina:
		stamina = minf(stamina + stamina_refill_rate * delta, max_stamina)
		if _is_worn_out and stamina >= stamina_recover_at:
			_is_worn_out = false
			recovered.emit()
		if stamina == max_stamina:
			stamina_full.emit()


func hit(amount: float, source: Node = null, cause := &"") -> float:
	if _protection_left > 0.0 or health <= 0.0 or not (amount > 0.0 and amount < INF):
		return 0.0
	var taken := minf(maxf(amount - armor, min_damage), health)
	health -= taken
	_protection_left = protection_time
	damaged.emit(taken, source, cause)
	if health <= 0.0:
		downed.emit(source, cause)
	return taken


func heal(amount: float) -> float:
	if health <= 0.0 or not (amount > 0.0 and amount < INF):
		return 0.0
	var room := maxf(max_health - health - _banked, 0.0)
	_banked += amount
	return minf(amount, room)


func spend(cost: float) -> bool:
	if _is_worn_out or health <= 0.0 or not cost <= stamina:
		return false
	stamina -= cost
	_refill_wait = stamina_refill_delay
	stamina_spent.emit(cost)
	if stamina <= 0.0:
		_is_worn_out = true
		worn_out.emit()
	return true


func poison(damage: float) -> void:
	_poison = damage
	_poison_wait = 1.0
