//! Turning C's pointers into Rust's types, and back.

use super::guard::Failure;
use crate::{Error, Status};
use core::ffi::{CStr, c_char};
use core::mem::MaybeUninit;

/// Where a result goes that the caller must want. Check it before anything changes.
#[inline(always)]
pub(super) unsafe fn output<'a, T>(pointer: *mut T) -> Result<&'a mut MaybeUninit<T>, Status> {
    unsafe { pointer.cast::<MaybeUninit<T>>().as_mut() }.ok_or(Status::NullPointer)
}

/// Writes a result that the caller must want, and that took no change to get.
#[inline(always)]
pub(super) unsafe fn give<T>(pointer: *mut T, value: T) -> Result<(), Failure> {
    unsafe { output(pointer) }?.write(value);
    Ok(())
}

/// Writes a result, if the caller wants it.
#[inline(always)]
pub(super) unsafe fn offer<T>(pointer: *mut T, value: T) -> Result<(), Failure> {
    unsafe { offer_at(pointer, 0, value) };
    Ok(())
}

#[inline(always)]
pub(super) unsafe fn offer_at<T>(array: *mut T, position: usize, value: T) {
    if !array.is_null() {
        unsafe { array.add(position).write(value) };
    }
}

/// Copies options that may be null.
#[inline(always)]
pub(super) unsafe fn or_default<T: Copy + Default>(options: *const T) -> T {
    unsafe { options.as_ref() }.copied().unwrap_or_default()
}

/// An array, which may be null if it is empty.
#[inline(always)]
pub(super) unsafe fn array<'a, T>(pointer: *const T, count: usize) -> Result<&'a [T], Status> {
    if count == 0 {
        Ok(&[])
    } else if pointer.is_null() {
        Err(Status::NullPointer)
    } else if count > isize::MAX as usize / size_of::<T>() {
        Err(Status::LimitReached)
    } else {
        Ok(unsafe { core::slice::from_raw_parts(pointer, count) })
    }
}

pub(super) unsafe fn text<'a>(pointer: *const c_char) -> Result<&'a str, Failure> {
    if pointer.is_null() {
        return Err(Status::NullPointer.into());
    }
    Ok(unsafe { CStr::from_ptr(pointer) }.to_str().or(Err(Error::BadName))?)
}

/// The value of an enum that has this number.
pub(super) fn variant<T: Copy>(all: &[T], number: u32) -> Result<T, Error> {
    all.get(number as usize).copied().ok_or(Error::UnknownValue)
}

/// Reports how many items there are, and lets `fill` write them if there is a buffer with room.
pub(super) unsafe fn sized<T>(
    (buffer, capacity): (*mut T, usize),
    (count, needed): (*mut usize, usize),
    fill: impl FnOnce() -> Result<(), Error>,
) -> Result<(), Failure> {
    unsafe { give(count, needed) }?;
    match buffer.is_null() {
        true => Ok(()),
        false if capacity < needed => Err(Status::BufferTooSmall.into()),
        false => Ok(fill()?),
    }
}
