//! What the fuzz targets found.

use crate::forge::patched;
use vitals::{Error, Rules, World};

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
