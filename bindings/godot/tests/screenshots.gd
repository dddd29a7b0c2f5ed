extends SceneTree
## Writes the manual's pictures. After `cargo xtask test godot`, with a display:
##
##     godot --path target/xtask/godot/tests --fixed-fps 60 --resolution 1280x720 \
##         --script tests/screenshots.gd -- "$PWD/docs/images"

const POISON := preload("res://tuning/poison.tres")
const COLUMN := 280.0


func _initialize() -> void:
	await _demo()
	await _controls()
	quit()


func _demo() -> void:
	var game: Game = (load("res://main.tscn") as PackedScene).instantiate()
	root.add_child(game)
	await _frames(2)
	var hero := game.player.vitals
	game.player.position = Vector2(560, 320)
	hero.hit(27)
	hero.add_shield(0, 22)
	hero.apply(POISON, null, &"poison")
	var brute: Enemy = game.arena.get_node("Brute")
	var slime: Enemy = game.arena.get_node("Slime")
	brute.vitals.hit(50)
	brute.vitals.add_shield(0, 16)
	(game.arena.get_node("Slime3") as Enemy).vitals.hit(14)
	await _frames(25)
	hero.spend(30)
	hero.dash()
	slime.vitals.hit(8)
	await _frames(22)
	for enemy: Array in [
		[brute, 690, 285],
		[slime, 604, 338],
		[game.arena.get_node("Slime2"), 470, 270],
		[game.arena.get_node("Slime3"), 590, 195]
	]:
		enemy[0].position = Vector2(enemy[1], enemy[2])
	Input.action_press(&"attack")
	await _frames(10)
	await _save("godot-demo", root.get_visible_rect())
	game.free()


func _controls() -> void:
	var grid := GridContainer.new()
	grid.columns = 3
	grid.position = Vector2(20, 16)
	grid.add_theme_constant_override(&"h_separation", 36)
	grid.add_theme_constant_override(&"v_separation", 18)
	root.add_child(grid)
	RenderingServer.set_default_clear_color(Color("232839"))
	var cast: Array[Vitals] = []
	for _column: int in 3:
		var vitals := Vitals.new()
		vitals.rules = _rules()
		root.add_child(vitals)
		cast.append(vitals)
	for kind: GDScript in [
		VitalsHearts, VitalsBar, VitalsStageBar, VitalsStaminaBar, VitalsDashMeter, VitalsStatusBox
	]:
		for vitals: Vitals in cast:
			var control: VitalsControl = kind.new()
			control.vitals = vitals
			control.custom_minimum_size = Vector2(COLUMN, 20)
			grid.add_child(control)
	cast[0].hit(15)
	cast[1].hit(32)
	cast[2].hit(55)
	for vitals: Vitals in cast:
		vitals.apply(POISON)
	cast[1].dash()
	cast[2].spend(100)
	await _frames(56)
	cast[0].add_shield(0, 30)
	cast[0].add_shield(1, 15)
	cast[0].spend(25)
	cast[1].hit(14)
	cast[1].spend(60)
	cast[2].hit(27)
	cast[2].dash()
	cast[2].dash()
	await _frames(4)
	await _save("godot-controls", grid.get_rect().grow_individual(20, 16, 20, 16))


func _rules() -> VitalsRules:
	var rules := VitalsRules.new()
	rules.armor = 0
	rules.stage_size_0 = 25
	rules.stage_size_1 = 35
	rules.stage_size_2 = 40
	rules.shield_cap_0 = 50
	rules.shield_cap_1 = 50
	rules.regen_step = 10
	rules.regen_period = 1.5
	rules.dash_charges = 3
	rules.dash_recharge_time = 1.5
	return rules


func _frames(count: int) -> void:
	for _frame: int in count:
		await process_frame


func _save(title: String, area: Rect2) -> void:
	await RenderingServer.frame_post_draw
	var picture := root.get_texture().get_image().get_region(root.get_final_transform() * area)
	picture.convert(Image.FORMAT_RGB8)
	picture.save_png(OS.get_cmdline_user_args()[0].path_join(title + ".png"))
