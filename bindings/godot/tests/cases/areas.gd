extends "../case.gd"
## Hitboxes and hurtboxes.


class Bullet:
	extends VitalsHitbox2D

	func _ready() -> void:
		position.x = -100.0

	func _physics_process(_delta: float) -> void:
		position.x += 5.0


func test_standing_in_spikes_hurts_again_when_protection_ends() -> void:
	for pair: Array in [
		[VitalsHitbox2D.new(), VitalsHurtbox2D.new()], [VitalsHitbox3D.new(), VitalsHurtbox3D.new()]
	]:
		var hero := spawn()
		var times: Array[float] = []
		hero.damaged.connect(func(hit: VitalsEvent) -> void: times.append(hit.time))
		_add(pair[0], self)
		_add(pair[1], self)
		await frames(110)
		same([times.size(), hero.health], [3, 76])
		holds(is_equal_approx(times[1] - times[0], 0.8))
		pair[0].free()
		pair[1].free()
		hero.free()


func test_a_blade_hits_once_in_the_weakest_spot_and_spares_its_wielder() -> void:
	var fighters: Array[Vitals] = []
	for _fighter: int in 2:
		var body := Node2D.new()
		add_child(body)
		fighters.append(spawn({"protection_time": 0}))
		fighters[-1].reparent(body)
		for multiplier: float in [1.0, 3.0]:
			var hurtbox := VitalsHurtbox2D.new()
			hurtbox.damage_multiplier = multiplier
			_add(hurtbox, body)
	var blade := VitalsHitbox2D.new()
	blade.repeats = false
	blade.effect = effect_with({"resource_name": "bleeding"})
	var landed: Array = []
	blade.landed.connect(
		func(target: Vitals, hit: VitalsHitResult) -> void: landed.append([target, hit.taken])
	)
	_add(blade, fighters[0].get_parent())
	await frames(60)
	same([landed, fighters[0].health], [[[fighters[1], 28]], 100])
	same(fighters[1].get_effects()[0].source, fighters[0].get_parent())


func test_without_protection_hits_keep_their_least_interval() -> void:
	var hero := spawn({"protection_time": 0})
	var spikes := VitalsHitbox2D.new()
	spikes.min_interval = 0.5
	_add(spikes, self)
	_add(VitalsHurtbox2D.new(), self)
	await frames(50)
	same(hero.health, 84)


func test_a_script_that_extends_a_hitbox_keeps_its_own_callbacks() -> void:
	var hero := spawn()
	var bullet := Bullet.new()
	_add(VitalsHurtbox2D.new(), self)
	_add(bullet, self)
	await frames(40)
	same([hero.health, bullet.position.x], [92, 100])


func test_a_handler_frees_the_hitbox() -> void:
	var hero := spawn()
	var spikes := VitalsHitbox2D.new()
	hero.damaged.connect(func(_hit: VitalsEvent) -> void: spikes.free())
	_add(VitalsHurtbox2D.new(), self)
	_add(spikes, self)
	await frames(60)
	same([hero.health, is_instance_valid(spikes)], [92, false])


func test_a_hitbox_rests_in_a_pause_and_starts_afresh_from_a_pool() -> void:
	var hero := spawn({"protection_time": 0})
	var spikes := VitalsHitbox2D.new()
	_add(VitalsHurtbox2D.new(), self)
	_add(spikes, self)
	await frames(5)
	get_tree().paused = true
	await frames(30)
	get_tree().paused = false
	same(hero.health, 92)
	spikes.min_interval = 10.0
	for health: int in [84, 76]:
		remove_child(spikes)
		add_child(spikes)
		await frames(5)
		same(hero.health, health)


func test_a_hurtbox_and_a_control_find_a_vitals_that_a_ready_adds() -> void:
	var body := Node2D.new()
	var followers: Array[Node] = [VitalsHurtbox2D.new(), VitalsBar.new()]
	for follower: Node in followers:
		body.add_child(follower)
	var vitals := Vitals.new()
	body.ready.connect(body.add_child.bind(vitals))
	add_child(body)
	await frames(1)
	same(followers.map(func(it: Node) -> Vitals: return it.get(&"vitals")), [vitals, vitals])


func _add(area: Node, parent: Node) -> void:
	if area is Area2D:
		var flat := CollisionShape2D.new()
		flat.shape = CircleShape2D.new()
		area.add_child(flat)
	else:
		var solid := CollisionShape3D.new()
		solid.shape = SphereShape3D.new()
		area.add_child(solid)
	parent.add_child(area)
