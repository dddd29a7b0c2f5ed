//! One world behind the C interface, and the calls that the fuzzer's bytes make on it.

use crate::draw::Draw;
use std::ffi::CStr;
use std::ptr::{null, null_mut};
use vitals::ffi::{self, *};
use vitals::{ActiveEffect, Event, EventKind, HitResult, Hud, Reading, Status, limits};

/// Enough for one longest step, and little enough to keep a run short.
const TIME_BUDGET: f64 = limits::MAX_TIME_STEP + 300.0;

/// Its name, and the function that draws its arguments and makes it.
type Call = (&'static str, fn(&mut Draw) -> Status);

// `COMMANDS` on an actor, the `OTHERS`, and a function for each kind of options.
include!("generated.rs");

const BY_HAND: &[Call] = &[
    ("preview and hit", |draw| unsafe {
        let (actor, amount, options) = (draw.actor(), draw.number(), draw.optional(hit_options));
        let [mut preview, mut hit] = [HitResult::default(); 2];
        let told = vitals_actor_preview(draw.world, actor, amount, options, &mut preview);
        let status = vitals_actor_hit(draw.world, actor, amount, options, &mut hit);
        assert_eq!((told, preview), (status, hit));
        status
    }),
    ("spawn", |draw| unsafe { vitals_actor_spawn(draw.world, draw.rules(), draw.actor_out()) }),
    ("world_set_event_enabled", |draw| {
        let kind = draw.whole();
        let is_on = draw.any() || kind == EventKind::EventsLost as u32;
        unsafe { vitals_world_set_event_enabled(draw.world, kind, is_on.into()) }
    }),
    ("world_save", |draw| {
        draw.world_save = save(draw.world);
        Status::Ok
    }),
    ("actor_save", |draw| {
        let actor = draw.actor();
        let save =
            fetch(|to, room, n| unsafe { vitals_actor_save(draw.world, actor, to, room, n) });
        save.map(|save| draw.actor_save = save).err().unwrap_or(Status::Ok)
    }),
];

/// The name of the call that the second world takes in two parts.
pub const SPLIT_ADVANCE: &str = "split advance";

/// A call, and all that it gave back.
#[derive(Debug, PartialEq)]
pub struct Answer {
    pub call: &'static str,
    pub status: Status,
    written: Vec<Vec<u64>>,
}

pub struct Session<'a> {
    world: *mut ffi::World,
    draw: Draw<'a>,
    splits_advances: bool,
    time_left: f64,
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        unsafe { vitals_world_destroy(self.world) }
    }
}

#[track_caller]
fn ok(status: Status) {
    assert_eq!(status, Status::Ok);
}

/// Asks for the count, sees that one less is refused, and fills a buffer of exactly that size.
fn fetch<T: Default + Clone>(
    call: impl Fn(*mut T, usize, *mut usize) -> Status,
) -> Result<Vec<T>, Status> {
    let mut count = 0;
    match call(null_mut(), 0, &mut count) {
        Status::Ok => {}
        status => return Err(status),
    }
    let mut items = vec![T::default(); count];
    if count > 0 {
        assert_eq!(call(items.as_mut_ptr(), count - 1, &mut count), Status::BufferTooSmall);
    }
    ok(call(items.as_mut_ptr(), count, &mut count));
    Ok(items)
}

fn save(world: *mut ffi::World) -> Vec<u8> {
    fetch(|to, room, size| unsafe { vitals_world_save(world, to, room, size) }).unwrap()
}

impl<'a> Session<'a> {
    pub fn new(save: &[u8], bytes: &'a [u8], splits_advances: bool) -> Self {
        let mut world = null_mut();
        ok(unsafe { vitals_world_create_sized(&Sizes::CURRENT, &mut world) });
        let draw = Draw::new(world, bytes);
        let mut session = Self { world, draw, splits_advances, time_left: TIME_BUDGET };
        session.restore(save);
        session
    }

    pub fn save(&self) -> Vec<u8> {
        save(self.world)
    }

    pub fn restore(&mut self, save: &[u8]) {
        ok(unsafe { vitals_world_restore(self.world, save.as_ptr(), save.len()) });
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        let (mut events, mut count) = (null(), 0);
        ok(unsafe { vitals_world_take_events(self.world, &mut events, &mut count) });
        (0..count).map(|position| unsafe { *events.add(position) }).collect()
    }

    pub fn readings(&self) -> Vec<(Reading, Hud, Vec<ActiveEffect>)> {
        let world = self.world;
        let read = |actor| unsafe {
            let (mut reading, mut hud) = Default::default();
            ok(vitals_actor_read(world, actor, &mut reading));
            ok(vitals_actor_hud(world, actor, &mut hud));
            let effects = fetch(|to, room, n| vitals_actor_effects(world, actor, to, room, n));
            (reading, hud, effects.unwrap())
        };
        let actors = fetch(|to, room, n| unsafe { vitals_world_actors(world, to, room, n) });
        actors.unwrap().into_iter().map(read).collect()
    }

    /// Makes the next call, while there are bytes for one.
    pub fn call(&mut self) -> Option<Answer> {
        if self.draw.is_empty() {
            return None;
        }
        let (call, status) = match self.draw.below(12) {
            0..5 => self.any_of(COMMANDS),
            5..8 => self.any_of(OTHERS),
            8..10 => self.any_of(BY_HAND),
            10 => (SPLIT_ADVANCE, self.advance(self.splits_advances)),
            _ => ("advance", self.advance(false)),
        };
        let text = unsafe { CStr::from_ptr(vitals_world_error_text(self.world, status as u32)) };
        assert!(text.to_str().is_ok_and(|text| !text.is_empty()));
        Some(Answer { call, status, written: self.draw.end_call() })
    }

    fn any_of(&mut self, calls: &[Call]) -> (&'static str, Status) {
        let (name, call) = calls[self.draw.below(calls.len())];
        (name, call(&mut self.draw))
    }

    fn advance(&mut self, in_two_parts: bool) -> Status {
        let (world, seconds) = (self.world, self.draw.number());
        if !(0.0..=limits::MAX_TIME_STEP).contains(&seconds) {
            return unsafe { vitals_world_advance(world, seconds) };
        }
        let seconds = if seconds > self.time_left { 0.0 } else { seconds };
        self.time_left -= seconds;
        let (step, mut now) = ((seconds * vitals::FLICKS_PER_SECOND as f64) as i64, 0);
        ok(unsafe { vitals_world_flicks(world, &mut now) });
        let fits = now + step <= limits::MAX_WORLD_TIME as i64 * vitals::FLICKS_PER_SECOND;
        let first = if in_two_parts && fits { step / 3 } else { 0 };
        if first > 0 {
            ok(unsafe { vitals_world_advance_flicks(world, first) });
        }
        unsafe { vitals_world_advance_flicks(world, step - first) }
    }
}
