class_name HurtSounds
extends AudioStreamPlayer
## A yelp for most hits, and a crunch for the brute's. Both are synthesised.

const RATE := 22050

var yelp := _synthesise(0.14, 620.0, 260.0, 0.05)
var crunch := _synthesise(0.42, 150.0, 38.0, 0.55)


func play_for(hit: VitalsEvent) -> void:
	stream = crunch if hit.cause == &"brute" else yelp
	play()


## A tone that slides between two pitches and dies away, with a share of noise.
static func _synthesise(
	seconds: float, from_hz: float, to_hz: float, noise: float
) -> AudioStreamWAV:
	var count := int(seconds * RATE)
	var samples := PackedByteArray()
	samples.resize(count * 2)
	var phase := 0.0
	for sample: int in count:
		var progress := float(sample) / count
		phase += TAU * lerpf(from_hz, to_hz, progress) / RATE
		var wave := lerpf(tanh(3.0 * sin(phase)), randf_range(-1.0, 1.0), noise * (1.0 - progress))
		var loudness := minf(progress * 40.0, 1.0) * pow(1.0 - progress, 2.0)
		samples.encode_s16(sample * 2, int(wave * loudness * 30000.0))
	var sound := AudioStreamWAV.new()
	sound.format = AudioStreamWAV.FORMAT_16_BITS
	sound.mix_rate = RATE
	sound.data = samples
	return sound
