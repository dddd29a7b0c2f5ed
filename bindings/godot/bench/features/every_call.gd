## Finds the commands and readings of an actor, so that a new one is timed unasked.

## What a required argument is given, by its name or else by its type.
const SAMPLES := {
	"effect": "_poison",
	"setting": "Vitals.SETTING_ARMOR",
	"tags": "1",
	"options": "null",
	TYPE_FLOAT: "5.5",
	TYPE_INT: "0",
	TYPE_BOOL: "true",
}
const LOOP := """
static func run(world: VitalsWorld, actors: PackedInt64Array, _poison: VitalsEffect) -> void:
	for actor: int in actors:
		world.%s(%s)
"""


## A compiled loop for each, since `callv` would cost more than the call.
static func loops() -> Dictionary:
	var found := {}
	for method: Dictionary in ClassDB.class_get_method_list(&"VitalsWorld", true):
		var parameters: Array = method.args
		var defaults: Array = method.default_args
		var arguments := parameters.slice(0, parameters.size() - defaults.size()).map(_sample)
		var is_static: bool = method.flags & METHOD_FLAG_STATIC != 0
		if arguments.slice(0, 1) == ["actor"] and "" not in arguments and not is_static:
			var loop := GDScript.new()
			loop.source_code = LOOP % [method.name, ", ".join(PackedStringArray(arguments))]
			loop.reload()
			found[method.name] = loop
	return found


static func _sample(parameter: Dictionary) -> String:
	if parameter.name == "actor":
		return "actor"
	return SAMPLES.get(parameter.name, SAMPLES.get(parameter.type, ""))
