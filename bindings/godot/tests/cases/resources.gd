extends "../case.gd"
## Rules, effects and rules files.


func test_every_setting_is_a_property_with_the_cores_default() -> void:
	var rules := VitalsRules.new()
	var plain := spawn()
	var ruled := spawn({"armor": 2})
	for constant: String in ClassDB.class_get_enum_constants(&"Vitals", &"Setting"):
		var setting := constant.trim_prefix("SETTING_").to_lower()
		same([setting, setting in rules or setting + "_0" in rules], [setting, true])
		same(ruled.get_setting(setting), plain.get_setting(setting))


func test_the_inspector_gets_groups_ranges_and_units() -> void:
	var hints := {}
	for property: Dictionary in VitalsRules.new().get_property_list():
		hints[property.name] = property.hint_string
	holds("Shields" in hints and "Layer 3" in hints)
	same(hints.shield_share_2, "0,1,0.001,suffix:×")
	same(hints.regen_period, "0.01,100000000,0.001,hide_slider,suffix:s")
	same(hints.armor_mode, "Flat,Curve")


func test_editing_rules_retunes_their_nodes_alone() -> void:
	var shared: VitalsRules = load("res://tests/fixtures/tough.tres")
	var nodes: Array[Vitals] = [spawn(), spawn(), spawn()]
	nodes[0].rules = shared
	nodes[1].rules = shared.duplicate()
	nodes[2].rules = shared.duplicate()
	await frames(1)
	shared.max_health = 60
	nodes[1].rules.max_health = 70
	same(nodes.map(func(node: Vitals) -> float: return node.health), [60, 70, 250])
	shared.max_health = 250


func test_settings_that_only_fit_together_can_be_edited_one_by_one() -> void:
	var hero := spawn({"armor": 0})
	await frames(1)
	hero.rules.down_at = 5
	hero.rules.non_lethal_floor = 6
	holds(hero.hit(95).downed)


func test_an_edit_that_would_go_unnoticed_is_refused() -> void:
	var hero := spawn({"armor": 0})
	holds(hero.rules.type_multiplier.is_read_only())
	hero.rules.type_multiplier = {&"fire": 0}
	same(hero.hit(10, null, null, &"fire").taken, 0)


func test_editing_a_modifier_retunes_a_running_effect() -> void:
	var hero := spawn()
	var blessing: VitalsEffect = load("res://tests/fixtures/blessing.tres")
	hero.apply(blessing)
	blessing.modifiers[0].value = 20
	same(hero.max_health, 120)
	blessing.modifiers[0].value = 50


func test_effects_that_are_tuned_alike_differ_by_name() -> void:
	var hero := spawn()
	for label: String in ["burn", "poison", "burn"]:
		hero.apply(effect_with({"damage": 3, "resource_name": label}))
	same(hero.get_effects().size(), 2)


func test_a_copy_for_each_enemy_does_not_use_up_the_definitions() -> void:
	var world := VitalsWorld.new()
	var keeper := world.spawn(rules_with({"max_health": 0.5}))
	var size := 0
	for health: int in range(1, 321):
		var actor := world.spawn(rules_with({"max_health": health}))
		same(world.get_health(actor), health)
		world.despawn(actor)
		size = world.save().size() if health == 300 else size
	same([world.save().size(), world.get_max_health(keeper)], [size, 0.5])


func test_an_effect_that_is_named_after_a_missing_file_is_labelled_as_that_was() -> void:
	var world := VitalsWorld.new()
	world.load_rules_file(file_with('[effects."res://moved/weak_poison.tres"]'))
	same(world.find_effect("res://moved/weak_poison.tres").label, &"weak_poison")


func test_the_forever_switch() -> void:
	var effect := effect_with({"forever": true})
	same(effect.duration, INF)
	effect.forever = false
	same(effect.duration, 5)


func test_a_rules_file() -> void:
	var hero := Vitals.new()
	hero.rules_file = load("res://presets/floors.toml")
	hero.starting_effect_names = ["half_start"]
	add_child(hero)
	same([hero.health, hero.rules_file.get_rules_names()], [50, ["floors"]])
	same(
		[hero.apply("fragile"), hero.apply("herb")], [Vitals.OUTCOME_EXCLUDED, Vitals.OUTCOME_DONE]
	)
	var effect := hero.get_effects()[0].effect
	same([effect.label, effect.group, effect.forever], [&"half_start", &"challenge", true])
	same([effect.modifiers[0].setting, effect.modifiers[0].value], [&"start_health", 0.5])
	same(hero.world.find_rules("floors").shield_decay_rate_0, 2)


func test_setting_a_files_text_is_a_hot_reload() -> void:
	var text := "[rules.first]\n[rules.second]\nmax_health = %d"
	var hero := spawn()
	hero.rules_file = file_with(text % 80)
	hero.rules_name = &"second"
	await frames(1)
	hero.rules_file.text = text % 30
	same(hero.health, 30)


func test_definitions_by_name() -> void:
	var world := VitalsWorld.new()
	var rules := rules_with({"max_health": 40})
	holds(world.define_rules("rat", rules))
	holds(world.define_effect("slow", VitalsEffect.new()))
	var rat := world.spawn("rat", ["slow"])
	rules.max_health = 20
	same([world.get_health(rat), world.get_rules(rat).max_health], [20, 20])
	same(
		[world.has_effect(rat, world.find_effect("slow")), world.find_effect("fast")], [true, null]
	)
	var fire := world.define_name(Vitals.NAME_DAMAGE_TYPE, "fire")
	same([fire, world.get_name(Vitals.NAME_DAMAGE_TYPE, fire)], [1, &"fire"])
