//! What batches give back: packed arrays with an entry for each actor.

use godot::prelude::*;

record! {
    /// What a batch of commands did, in the order of its actors.
    VitalsResults(it: (PackedFloat64Array, PackedByteArray))
    /// What each had taken, healed or spent. For an effect it is 0.
    get_amounts: PackedFloat64Array = it.0.clone();
    /// Each one's `Vitals.Outcome`.
    get_outcomes: PackedByteArray = it.1.clone();
}

record! {
    /// A batch of readings, in the order of its actors. One that does not exist reads as 0.
    VitalsLevels(it: (PackedFloat64Array, PackedFloat64Array))
    /// Each one's health.
    get_health: PackedFloat64Array = it.0.clone();
    /// Each one's stamina.
    get_stamina: PackedFloat64Array = it.1.clone();
}
