extends "../case.gd"
## The tree, pausing, pooling, freeing and saves.

const KNIGHT := "res://tests/fixtures/knight.tscn"


func test_it_works_outside_the_tree_where_its_timers_stand_still() -> void:
	var hero := Vitals.new()
	same(hero.hit(30).taken, 28)
	await frames(6)
	same(hero.protection_left, 0.8)
	add_child(hero)
	await frames(6)
	same([hero.health, hero.protection_left], [72, 0.7])
	same([hero.is_processing(), hero.is_physics_processing()], [false, false])


func test_reparenting_and_pooling_keep_the_state() -> void:
	var hero := spawn()
	hero.hit(30)
	hero.reparent(spawn())
	await frames(6)
	hero.get_parent().remove_child(hero)
	await frames(60)
	add_child(hero)
	same([hero.health, hero.protection_left], [72, 0.7])
	hero.respawn()
	same([hero.health, hero.protection_left], [100, 0])


func test_pause_and_process_mode() -> void:
	var nodes: Array[Vitals] = [spawn(), spawn(), spawn(), spawn()]
	nodes[1].process_mode = PROCESS_MODE_ALWAYS
	nodes[2].process_mode = PROCESS_MODE_DISABLED
	nodes[3].paused = true
	for node: Vitals in nodes:
		node.hit(30)
	get_tree().paused = true
	await frames(6)
	get_tree().paused = false
	await frames(6)
	same(nodes.map(func(node: Vitals) -> float: return node.protection_left), [0.7, 0.6, 0.8, 0.8])


func test_a_potion_in_a_pause_menu_counts() -> void:
	var hero := spawn({"protection_time": 0})
	hero.hit(92)
	get_tree().paused = true
	hero.heal(50)
	var heal: VitalsEvent = await hero.healed
	get_tree().paused = false
	same([heal.amount, hero.hit(32).downed, hero.health], [50, false, 30])


func test_time_scale() -> void:
	var hero := spawn()
	Engine.time_scale = 0.5
	await frames(1)
	hero.hit(30)
	await frames(12)
	same(hero.protection_left, 0.7)


func test_rules_that_are_set_before_anything_happens_start_it_over() -> void:
	var boss := spawn()
	same(boss.health, 100)
	boss.rules = rules_with({"max_health": 500})
	same(boss.health, 500)
	boss.hit(102)
	boss.rules = rules_with({"max_health": 900})
	same([boss.health, boss.max_health], [400, 900])


func test_freeing_leaks_nothing() -> void:
	var totals: Array = []
	for _pass: int in 3:
		for _life: int in 200:
			var knight := (load(KNIGHT) as PackedScene).instantiate()
			var bullet := Node.new()
			add_child(knight)
			Vitals.find(knight).hit(10, bullet, &"bullet")
			knight.free()
			bullet.free()
		await frames(1)
		var objects := Performance.get_monitor(Performance.OBJECT_COUNT)
		totals.append([VitalsWorld.get_shared().actor_count, objects])
	same(totals[2], totals[1])
	same(totals[2][0], 0)


func test_state_reaches_a_world_that_has_not_met_its_resources() -> void:
	var knight := (load(KNIGHT) as PackedScene).instantiate()
	add_child(knight)
	var saved := Vitals.find(knight)
	saved.apply(load("res://tests/fixtures/blessing.tres"))
	saved.heal(40)
	var state := saved.state
	knight.free()
	var loaded := Vitals.new()
	loaded.world = VitalsWorld.new()
	add_child(loaded)
	loaded.state = state
	same([loaded.health, loaded.max_health, loaded.team], [290, 300, 3])
	var labels := loaded.get_effects().map(
		func(it: VitalsActiveEffect) -> String: return it.effect_name
	)
	same(labels, ["haste", "blessing"])


func test_a_state_from_a_pause_menu_runs_on() -> void:
	var hero := spawn()
	hero.hit(30)
	get_tree().paused = true
	var state := hero.state
	get_tree().paused = false
	var loaded := spawn()
	loaded.state = state
	await frames(6)
	same(loaded.protection_left, 0.7)


func test_a_scene_stores_the_setup_and_not_the_state() -> void:
	var hero := spawn({"max_health": 40, "shield_types_1": ["fire"]})
	hero.hit(12)
	var scene := PackedScene.new()
	scene.pack(hero)
	var path := "user://hero.tscn"
	ResourceSaver.save(scene, path)
	scene = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	DirAccess.remove_absolute(path)
	var copy: Vitals = scene.instantiate()
	add_child(copy)
	same([copy.health, copy.rules.shield_types_1], [40, ["fire"]])


func test_a_scene_is_loaded_and_instantiated_on_another_thread() -> void:
	var thread := Thread.new()
	var make := func() -> Node:
		var scene: PackedScene = ResourceLoader.load(
			KNIGHT, "", ResourceLoader.CACHE_MODE_IGNORE_DEEP
		)
		return scene.instantiate()
	thread.start(make)
	while thread.is_alive():
		await frames(1)
	var knight: Node = thread.wait_to_finish()
	add_child(knight)
	same(Vitals.find(knight).health, 250)
