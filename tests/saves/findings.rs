//! What the fuzz targets found.

use crate::forge::patched;
use vitals::{Error, FLICKS_PER_SECOND, Rules, World, limits};

/// It loaded, and the world's own save could then not be restored.
#[test]
fn an_actor_without_stamina_that_is_not_worn_out_is_refused() {
    let mut world = World::new().unwrap();
    let actor = world.spawn(Rules::DEFAULT).unwrap();
    world.spend(actor, 10.0).unwrap();
    let save = world.save_actor(actor).unwrap();
    // From the end: the seal, the count of heals and the level of stamina.
    let forged = patched(&save, save.len() - 8 - 4 - 8, &[0; 8]);
    assert_eq!(world.load_actor(&forged), Err(Error::ImpossibleSave("stamina")));
}

/// Its first step came after the latest time that a timer can have.
#[test]
fn a_delay_of_regeneration_that_no_rules_allow_is_refused() {
    let mut world = World::new().unwrap();
    world.load_rules_file("[rules.default]\nregen_step = 5\nregen_delay = 3").unwrap();
    let actor = world.spawn(Rules::DEFAULT).unwrap();
    world.hit(actor, 10.0).unwrap();
    let (save, delay) = (world.save_actor(actor).unwrap(), (3 * FLICKS_PER_SECOND).to_le_bytes());
    let offset = save.windows(8).rposition(|bytes| bytes == delay).unwrap();
    let too_late = (2 * limits::MAX_DURATION as i64 * FLICKS_PER_SECOND).to_le_bytes();
    let forged = patched(&save, offset, &[too_late, i64::MAX.to_le_bytes()].concat());
    assert_eq!(world.load_actor(&forged), Err(Error::ImpossibleSave("regeneration")));
}
