//! Sequences of C calls, made on two worlds. One just runs. The other is restored from its save
//! after every call and takes its advances in two parts, and must never differ.

#![no_main]

mod draw;
mod session;

use session::{SPLIT_ADVANCE, Session};
use vitals::{Event, EventKind, FLICKS_PER_SECOND, Status, limits};
use vitals_fuzz::{STAGE, check_events, check_save, seal};

const MAX_CALLS: usize = 64;
/// Where a world's save holds its time.
const TIME: std::ops::Range<usize> = 12..20;

libfuzzer_sys::fuzz_target!(|input: (bool, &[u8])| {
    let (is_late, bytes) = input;
    let mut save = STAGE.clone();
    if is_late {
        let time = (limits::MAX_WORLD_TIME as i64 - 100) * FLICKS_PER_SECOND;
        save[TIME].copy_from_slice(&time.to_le_bytes());
        seal(&mut save);
    }
    let (mut steady, mut rolled) =
        (Session::new(&save, bytes, false), Session::new(&save, bytes, true));
    for _ in 0..MAX_CALLS {
        let Some(answer) = steady.call() else { break };
        let call = answer.call;
        assert_eq!(rolled.call().as_ref(), Some(&answer));
        assert_eq!(rolled.readings(), steady.readings());
        compare_events(steady.take_events(), rolled.take_events(), call);

        let before = std::mem::replace(&mut save, steady.save());
        assert!(answer.status == Status::Ok || save == before, "a refused call changed the world");
        assert!(rolled.save() == save, "the worlds differ after {call}");
        if save != before {
            check_save(&save);
        }
        rolled.restore(&save);
    }
});

fn compare_events(mut steady: Vec<Event>, mut rolled: Vec<Event>, call: &str) {
    check_events(&steady);
    if call == SPLIT_ADVANCE {
        // Across frame rates, the promise is for each actor's own events, while none are lost.
        if steady.iter().chain(&rolled).any(|event| event.kind == EventKind::EventsLost) {
            return;
        }
        steady.sort_by_key(|event| event.actor);
        rolled.sort_by_key(|event| event.actor);
    }
    assert_eq!(steady, rolled);
}
