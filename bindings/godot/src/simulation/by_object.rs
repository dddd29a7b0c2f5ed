//! Tables that are about objects, which can be freed without notice.

use godot::prelude::*;
use rustc_hash::FxHashMap;

pub type ByObject<T> = FxHashMap<InstanceId, T>;

/// Adds an entry. Rather than grow, a full table first sheds those whose `object` is freed.
pub fn insert_shedding<K: Eq + std::hash::Hash, T>(
    table: &mut FxHashMap<K, T>,
    (key, value): (K, T),
    object: fn(&K, &T) -> InstanceId,
) {
    if table.len() == table.capacity() {
        table.retain(|key, value| object(key, value).lookup_validity());
        table.reserve(table.len());
    }
    table.insert(key, value);
}

pub fn note<T>(table: &mut ByObject<T>, object: InstanceId, value: T) {
    insert_shedding(table, (object, value), |&object, _| object);
}
