extends "../case.gd"
## What the controls show. `screenshots.gd` shows how they look.


func test_a_bar_hides_at_full_and_trails_a_loss() -> void:
	var hero := spawn()
	var bar := VitalsBar.new()
	add_child(bar)
	await frames(2)
	same([bar.vitals, bar.self_modulate.a], [hero, 0])
	hero.hit(52)
	await frames(10)
	same([bar.self_modulate.a, bar.get_trail()], [1, 1])
	await frames(70)
	same(bar.get_trail(), 0.5)
	hero.heal(50)
	await frames(20)
	same(bar.self_modulate.a, 0)


func test_a_bar_at_rest_follows_whatever_changes() -> void:
	var hero := spawn()
	var full := hero.state
	var other := spawn()
	other.hit(27)
	var bar := VitalsBar.new()
	add_child(bar)
	var seen: Array = []
	for change: Callable in [
		hero.hit.bind(52),
		hero.set_state.bind(full),
		bar.set.bind(&"hide_when_full", false),
		bar.set.bind(&"vitals", other),
	]:
		await frames(5)
		change.call()
		await frames(80)
		seen.append([bar.get_trail(), bar.self_modulate.a])
	same(seen, [[0.5, 1], [1, 0], [1, 1], [0.75, 1]])


func test_the_revision_grows_only_with_the_hud() -> void:
	var hero := spawn()
	var first := hero.get_hud_revision()
	hero.team = 3
	same(hero.get_hud_revision(), first)
	hero.hit(30)
	same([hero.get_hud_revision(), hero.get_hud_revision()], [first + 1, first + 1])


func test_hearts_follow_a_potion_in_a_pause_menu() -> void:
	var hero := spawn()
	var hearts := VitalsHearts.new()
	add_child(hearts)
	hero.hit(30)
	await frames(2)
	same(hearts.get_text(), "Health = 72")
	get_tree().paused = true
	hero.heal(3)
	await frames(2)
	same(hearts.get_text(), "Health = 75")


func test_a_huge_max_health_gives_a_count_of_hearts() -> void:
	spawn({"max_health": 1e12})
	var hearts := VitalsHearts.new()
	add_child(hearts)
	await frames(2)
	holds(hearts.get_minimum_size().y < 3 * hearts.heart_size)


func test_the_stage_bar_flashes_on_a_change_of_stage() -> void:
	var hero := spawn({"stage_size_0": 30, "stage_size_1": 50, "regen_step": 1})
	var bar := VitalsStageBar.new()
	add_child(bar)
	await frames(2)
	var flashes := [bar.is_flashing()]
	for change: Callable in [hero.hit.bind(42), hero.can_heal, hero.heal.bind(20)]:
		change.call()
		await frames(2)
		flashes.append(bar.is_flashing())
		await frames(40)
	same(flashes, [false, true, false, true])


func test_the_status_box_lists_effects() -> void:
	var hero := spawn()
	var box := VitalsStatusBox.new()
	box.hidden_effects = [&"secret"]
	add_child(box)
	for label: String in ["deep_cut", "secret", "deep_cut", ""]:
		hero.apply(effect_with({"resource_name": label, "stacking": Vitals.STACKING_STACK}))
	await frames(2)
	same(box.get_titles(), ["Deep Cut ×2"])


func test_colors_come_from_the_theme() -> void:
	var bar := VitalsBar.new()
	add_child(bar)
	same(bar.get_color(&"high"), VitalsControl.DEFAULT_COLORS[&"high"])
	bar.theme = Theme.new()
	bar.theme.set_color(&"high", &"VitalsControl", Color.RED)
	bar.theme.set_color(&"low", &"VitalsControl", Color.RED)
	bar.theme.set_color(&"low", &"VitalsBar", Color.BLUE)
	bar.add_theme_color_override(&"loss", Color.GREEN)
	await frames(1)
	same([&"high", &"low", &"loss"].map(bar.get_color), [Color.RED, Color.BLUE, Color.GREEN])


func test_controls_outlive_their_actor() -> void:
	var hero := spawn({"dash_charges": 3})
	var meter := VitalsDashMeter.new()
	for control: Control in [meter, VitalsStaminaBar.new(), VitalsStatusBox.new(), VitalsBar.new()]:
		add_child(control)
	await frames(2)
	same(meter.get_minimum_size().x, 68)
	hero.free()
	await frames(2)
	holds(not meter.has_actor())
