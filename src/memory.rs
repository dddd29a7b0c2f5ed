//! Allocation that reports failure instead of aborting.

use crate::Error;
use alloc::{boxed::Box, vec::Vec};
use core::ops::{Deref, DerefMut};

/// A `Box` that can be made without aborting, which stable Rust offers only for slices.
#[derive(Debug)]
pub(crate) struct Boxed<T>(Box<[T; 1]>);

impl<T> Boxed<T> {
    pub fn new(value: T) -> Result<Self, Error> {
        let mut one = Vec::new();
        one.try_reserve_exact(1)?;
        one.push(value);
        one.try_into().map(Self).or(Err(Error::OutOfMemory))
    }

    #[cfg(feature = "ffi")]
    pub fn into_raw(self) -> *mut T {
        Box::into_raw(self.0).cast()
    }
}

impl<T> Deref for Boxed<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.0[0]
    }
}

impl<T> DerefMut for Boxed<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0[0]
    }
}

/// Lets `items` hold `capacity` in all, and asks for no more than that.
pub(crate) fn reserve_total<T>(items: &mut Vec<T>, capacity: usize) -> Result<(), Error> {
    Ok(items.try_reserve_exact(capacity.saturating_sub(items.len()))?)
}

pub(crate) fn zeroed<T: Clone + Default>(length: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(length)?;
    items.resize(length, T::default());
    Ok(items)
}

pub(crate) fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    items.try_reserve(1)?;
    items.push(item);
    Ok(())
}

pub(crate) fn try_clone<T: Clone>(items: &[T]) -> Result<Vec<T>, Error> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

/// Whether `items` are so few that loading them ahead would cost more than it saves.
#[inline(always)]
pub(crate) fn fits_cache<T>(items: &[T]) -> bool {
    size_of_val(items) <= 128 * 1024
}

/// Starts loading `item` into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(item: *const T) {
    branches::prefetch_read_data::<T, 0>(item);
}

/// `prefetch` for an item that need not exist.
#[inline(always)]
pub(crate) fn prefetch_at<T>(items: &[T], position: usize) {
    prefetch(items.as_ptr().wrapping_add(position));
}
