//! What the fuzz targets found.

use crate::forge::patched;
use vitals::{Error, Rules, World};

/// Where the `ActorRecord` lies in the save of an actor with the default rules.
const RECORD: usize = 12 + 1 + "default".len();

/// It loaded, and the world's own save could then not be restored.
#[test]
fn an_actor_without_stamina_that_is_not_worn_out_is_refused() {
    let mut world = World::new().unwrap();
    let actor = world.spawn(Rules::DEFAULT).unwrap();
    world.spend(actor, 10.0).unwrap();
    let forged = patched(&world.save_actor(actor).unwrap(), RECORD + 16, &[0; 8]);
    assert_eq!(world.load_actor(&forged), Err(Error::ImpossibleSave("stamina")));
}
