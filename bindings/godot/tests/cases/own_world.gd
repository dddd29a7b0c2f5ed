extends "../case.gd"
## A world that the game steps, with and without nodes.

var _world := VitalsWorld.new()


func test_only_the_game_steps_it() -> void:
	var hero := _join()
	var heard := record(hero)
	hero.hit(30)
	get_tree().paused = true
	await frames(60)
	same(hero.protection_left, 0.8)
	_world.advance_flicks(VitalsWorld.FLICKS_PER_SECOND)
	same([heard, _world.time, hero.world], [["damaged", "protection_ended"], 1, _world])


func test_a_time_scale_is_a_property_of_the_node_and_a_call_of_the_world() -> void:
	var hero := _join()
	hero.time_scale = 0.5
	hero.protect(9)
	_world.advance(2)
	same([hero.protection_left, _world.get_time_scale(hero.actor)], [8, 0.5])
	_world.set_time_scale(hero.actor, 2)
	same(hero.time_scale, 2)


func test_finding_a_name_and_reserving_change_nothing() -> void:
	var number := _world.define_name(Vitals.NAME_CAUSE, "lava")
	var checksum := _world.checksum()
	_world.reserve(1000)
	same(_world.find_name(Vitals.NAME_CAUSE, "lava"), number)
	same([_world.find_name(Vitals.NAME_CAUSE, "ice"), _world.checksum()], [-1, checksum])
	expect_error("the limit of 16777216")
	_world.reserve(1 << 30)


func test_a_replay_after_a_rollback_ends_alike() -> void:
	var hero := _join()
	var poison := effect_with({"damage": 5})
	var save := _world.save()
	var checksums: Array[int] = []
	for _replay: int in 3:
		hero.apply(poison, self, &"bog")
		hero.hit(20, null, &"claw", &"slash")
		_world.spawn(rules_with({"armor": 9}))
		_world.advance(2.5)
		same(hero.health, 76)
		checksums.append(_world.checksum())
		holds(_world.restore(save))
		same(hero.health, 100)
	same(checksums.count(checksums[0]), 3)


func test_a_restore_takes_back_the_sources_that_are_no_actors() -> void:
	var hero := _join()
	var poison := effect_with({"damage": 5})
	var before := _world.save()
	var darts: Array[Node] = []
	var saves: Array[PackedByteArray] = []
	for replay: int in 2:
		darts.append(Node.new())
		add_child(darts[replay])
		_world.restore(before)
		hero.apply(poison, darts[replay])
		saves.append(_world.save())
	same(saves[0], saves[1])
	_world.restore(before)
	hero.apply(poison, self)
	_world.restore(saves[1])
	same(hero.get_effects()[0].source, darts[1])


func test_a_node_that_spawned_after_the_save_is_left_without_an_actor() -> void:
	var save := _world.save()
	var late := _join()
	var handle := late.actor
	_world.restore(save)
	same([_world.spawn(), late.exists()], [handle, false])
	expect_error("despawned")
	late.hit(30)
	same(_world.get_health(handle), 100)
	late.actor = handle
	same([late.hit(30).taken, _world.get_health(handle)], [28, 72])


func test_a_node_moves_between_worlds_with_its_state() -> void:
	var hero := spawn({"max_health": 50})
	hero.hit(12)
	hero.apply(effect_with({"healing": 1}))
	hero.world = _world
	_world.advance(2)
	hero.world = null
	same([hero.health, hero.get_effects().size(), _world.actor_count], [42, 1, 0])
	await frames(61)
	same(hero.health, 43)


func test_a_node_keeps_its_world_alive() -> void:
	var hero := _join()
	_world = null
	same([hero.hit(30).taken, hero.world.actor_count], [28, 1])


func test_batches() -> void:
	var actors := _world.spawn_many(3)
	_world.despawn(actors[1])
	var hits := _world.hit_many(actors, [10, 10, 30], options_with({"cause": &"blast"}), actors[0])
	same(hits.amounts, [8, 0, 28])
	same(hits.outcomes, [Vitals.OUTCOME_DONE, Vitals.OUTCOME_GONE, Vitals.OUTCOME_DONE])
	same(_world.heal_many(actors, [20, 20, 20]).amounts, [8, 0, 20])
	same(_world.spend_many(actors, [25, 25, 500]).amounts, [25, 0, 0])
	same(_world.levels_many(actors).health, [100, 0, 92])
	same(_world.fractions_many(actors).stamina, [0.75, 0, 1])
	var events := _world.take_events()
	same(events.kinds, [Vitals.EVENT_DAMAGED, Vitals.EVENT_DAMAGED, Vitals.EVENT_STAMINA_SPENT])
	same([events.actors[1], events.amounts[1], events.at(1).cause], [actors[2], 28, &"blast"])
	same([events.source_actors[1], _world.take_events().count], [actors[0], 0])
	_world.despawn_many(actors)
	same(_world.get_actors(), [])


func test_a_batch_of_effects() -> void:
	var actors := _world.spawn_many(3)
	var poison := effect_with({"damage": 5})
	_world.define_effect("herb", effect_with({"healing": 1}))
	_world.despawn(actors[1])
	var results := _world.apply_many(actors, [poison, poison, "herb"], actors[0], &"bog", 2.0)
	same(results.outcomes, [Vitals.OUTCOME_DONE, Vitals.OUTCOME_GONE, Vitals.OUTCOME_DONE])
	var herb := _world.get_effects(actors[2])[0]
	same([herb.effect_name, herb.cause, herb.time_left], [&"herb", &"bog", 2])
	holds(_world.has_effect(actors[0], poison))


func test_a_peek_shows_each_event_once_and_leaves_it_for_the_take() -> void:
	for is_mixed: bool in [false, true]:
		if is_mixed:
			_join().hit(1)
		_world.hit(_world.spawn(), 12)
		same(_world.peek_events().amounts, [10])
		_world.hit(_world.spawn(), 22)
		same([_world.peek_events().amounts, _world.peek_events().count], [[20], 0])
		same(_world.take_events().amounts, [10, 20])


func test_memory_grows_with_the_actors() -> void:
	var empty := _world.memory
	_world.spawn_many(1000)
	holds(empty > 0 and _world.memory > empty + 32_000)


func test_nodes_get_signals_and_the_other_actors_events() -> void:
	var hero := _join()
	var heard := record(hero)
	var rat := _world.spawn()
	_world.set_event_enabled(Vitals.EVENT_PROTECTION_ENDED, false)
	_world.hit_many([hero.actor, rat], [10, 10])
	_world.advance(1)
	same([heard, _world.take_events().actors], [["damaged"], [rat]])


func test_a_game_that_takes_events_once_in_ten_seconds_loses_none() -> void:
	_join()
	var rat := _world.spawn(rules_with({"max_health": 1e9, "protection_time": 0}))
	for _take: int in 2:
		for _second: int in 10:
			for _hit: int in 2500:
				_world.hit(rat, 10)
			_world.advance(1)
		var kinds := _world.take_events().kinds
		same([kinds.size(), kinds.count(Vitals.EVENT_DAMAGED)], [25_000, 25_000])


func test_events_that_nobody_takes_do_not_pile_up() -> void:
	_join()
	_spawn_ticking()
	for _minute: int in 10:
		_world.advance(60)
	var events := _world.take_events()
	holds(events.count < 20_000)
	same(events.kinds[-1], Vitals.EVENT_EVENTS_LOST)
	same(events.count - 1 + events.amounts[-1], 60_001)


func test_important_events_outlast_minor_ones_that_nobody_takes() -> void:
	_join()
	var rat := _spawn_ticking()
	_world.advance(600)
	_world.kill(rat)
	_world.advance(1)
	_world.revive(rat)
	var events := _world.take_events()
	var kinds := events.kinds
	holds(events.count < 20_000)
	for kind: int in [Vitals.EVENT_DOWNED, Vitals.EVENT_EFFECT_ENDED, Vitals.EVENT_REVIVED]:
		same(kinds.count(kind), 1)
	same(events.count - 1 + events.amounts[-1], 60_005)


func test_a_game_that_only_peeks_sees_all_while_the_queue_stays_capped() -> void:
	_join()
	_spawn_ticking()
	_world.take_events()
	for _second: int in 300:
		_world.advance(1)
		same(_world.peek_events().count, 100)
	var events := _world.take_events()
	holds(events.count < 20_000)
	same(events.count - 1 + events.amounts[-1], 30_000)


## An actor without a node, which raises 100 events a second.
func _spawn_ticking() -> int:
	var poison := effect_with({"damage": 1e-6, "period": 0.01, "duration": INF, "hit_flags": 1})
	return _world.spawn(null, [poison])


func _join() -> Vitals:
	var vitals := Vitals.new()
	vitals.world = _world
	add_child(vitals)
	return vitals
