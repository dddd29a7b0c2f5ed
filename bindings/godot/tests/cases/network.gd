extends "../case.gd"
## A server and a client over loopback, each with a branch of the tree and a world of its own.

const LOOPBACK := "127.0.0.1"
const PATIENCE_MS := 10_000


func test_a_synchronizer_carries_the_state() -> void:
	var server := ENetMultiplayerPeer.new()
	server.set_bind_ip(LOOPBACK)
	same(server.create_server(0), OK)
	var client := ENetMultiplayerPeer.new()
	client.set_bind_ip(LOOPBACK)
	same(client.create_client(LOOPBACK, server.host.get_local_port()), OK)
	var hero := _add_side("Server", server)
	var replica := _add_side("Client", client)
	var heard := record(replica)

	hero.hit(30)
	hero.apply(load("res://tests/fixtures/blessing.tres"))
	await _until(func() -> bool: return replica.health == 72)
	same([replica.max_health, replica.get_effects()[0].effect_name], [150, &"blessing"])
	hero.kill()
	await _until(func() -> bool: return replica.down)
	hero.revive()
	await _until(func() -> bool: return not replica.down)
	same([replica.health, heard], [50, ["downed", "revived"]])

	for side: Node in get_children():
		side.multiplayer.multiplayer_peer = null
		var path := side.get_path()
		side.free()
		get_tree().set_multiplayer(null, path)


func _add_side(title: String, peer: MultiplayerPeer) -> Vitals:
	var side := Node.new()
	side.name = title
	add_child(side)
	get_tree().set_multiplayer(SceneMultiplayer.new(), side.get_path())
	side.multiplayer.multiplayer_peer = peer
	var vitals := Vitals.new()
	vitals.name = "Vitals"
	vitals.world = VitalsWorld.new()
	side.add_child(vitals)
	var synchronizer := MultiplayerSynchronizer.new()
	synchronizer.name = "Synchronizer"
	synchronizer.replication_config = SceneReplicationConfig.new()
	synchronizer.replication_config.add_property(^"Vitals:state")
	side.add_child(synchronizer)
	return vitals


func _until(condition: Callable) -> void:
	var deadline := Time.get_ticks_msec() + PATIENCE_MS
	while not condition.call() and Time.get_ticks_msec() < deadline:
		OS.delay_msec(1)
		await frames(1)
	same(condition.call(), true)
