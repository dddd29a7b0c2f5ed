//! Sequences of C calls, made on two worlds. One just runs. The other is restored from its save
//! after every call and takes its advances in two parts, and must never differ.

#![no_main]

mod call;
mod session;

use call::Call;
use session::Session;
use vitals::{Event, EventKind, FLICKS_PER_SECOND, Status, limits};
use vitals_fuzz::{STAGE, check_events, check_save, seal};

const MAX_CALLS: usize = 64;
/// Where a world's save holds its time.
const TIME: std::ops::Range<usize> = 12..20;

libfuzzer_sys::fuzz_target!(|input: (bool, Vec<Call>)| {
    let (is_late, calls) = input;
    let mut save = STAGE.clone();
    if is_late {
        let time = (limits::MAX_WORLD_TIME as i64 - 100) * FLICKS_PER_SECOND;
        save[TIME].copy_from_slice(&time.to_le_bytes());
        seal(&mut save);
    }
    let (mut steady, mut rolled) = (Session::new(&save, false), Session::new(&save, true));
    for call in calls.iter().take(MAX_CALLS) {
        let answer = steady.call(call);
        assert_eq!(rolled.call(call), answer);
        assert_eq!(rolled.readings(), steady.readings());
        compare_events(steady.take_events(), rolled.take_events(), call);

        let before = std::mem::replace(&mut save, steady.save());
        assert!(answer.0 == Status::Ok || save == before, "a refused call changed the world");
        assert!(rolled.save() == save, "the worlds differ after {call:?}");
        if save != before {
            check_save(&save);
        }
        rolled.restore(&save);
    }
});

fn compare_events(mut steady: Vec<Event>, mut rolled: Vec<Event>, call: &Call) {
    check_events(&steady);
    if matches!(call, Call::Advance(_)) {
        // Across frame rates, the promise is for each actor's own events, while none are lost.
        if steady.last().is_some_and(|event| event.kind == EventKind::EventsLost) {
            return;
        }
        steady.sort_by_key(|event| event.actor);
        rolled.sort_by_key(|event| event.actor);
    }
    assert_eq!(steady, rolled);
}
