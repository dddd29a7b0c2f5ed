extends SceneTree
## Runs each `test_` method in `cases/`, or those whose path has the text after `--`.

const Case := preload("case.gd")
const CASES := "res://tests/cases"


func _initialize() -> void:
	await process_frame
	var wanted := "".join(OS.get_cmdline_user_args())
	var count := 0
	var failures := 0
	for file: String in DirAccess.get_files_at(CASES):
		if file.get_extension() != "gd":
			continue
		var script: GDScript = load(CASES.path_join(file))
		for method: Dictionary in script.get_script_method_list():
			var test: String = method.name
			if test.begins_with("test_") and (wanted.is_empty() or wanted in file + ":" + test):
				printerr("test: %s:%s" % [file, test])
				count += 1
				failures += 0 if await _passes(script, test) else 1
	print("%d tests, %d failed" % [count, failures])
	quit(1 if failures > 0 or count == 0 else 0)


func _passes(script: GDScript, test: String) -> bool:
	var case: Case = script.new()
	root.add_child(case)
	current_scene = case
	await case.call(test)
	var has_passed := case.has_passed()
	await process_frame
	case.free()
	paused = false
	Engine.time_scale = 1.0
	return has_passed
