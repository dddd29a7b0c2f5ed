use crate::support::*;
use vitals::{EventKind::*, *};

#[test]
fn a_time_scale_speeds_up_every_timer_and_bar() {
    for scale in [0.25, 1.0, 4.0] {
        let mut game = Game::new(RulesDef { regen_rate: 2.0, ..Default::default() });
        game.world.set_time_scale(game.hero, scale).unwrap();
        game.hit(10.0);
        game.spend(30.0);
        game.events();
        game.wait(1.2 / scale);
        assert_eq!((game.health(), game.stamina()), (94.4, 85.0));
        game.wait(100.0);
        let times =
            [(RefillStarted, 0.7), (ProtectionEnded, 0.8), (StaminaFull, 1.7), (Regenerated, 4.0)];
        assert_eq!(game.timeline(), times.map(|(kind, time)| (kind, time / scale)));
    }
}

#[test]
fn a_pause_keeps_the_time_scale_and_a_scale_of_zero_stands_still() {
    let mut game = Game::default();
    game.world.protect(game.hero, 10.0).unwrap();
    for (scale, paused, left) in
        [(2.0, false, 8.0), (2.0, true, 8.0), (0.0, false, 8.0), (1.0, false, 7.0)]
    {
        game.world.set_time_scale(game.hero, scale).unwrap();
        game.world.set_paused(game.hero, paused).unwrap();
        game.wait(1.0);
        assert_eq!((game.read().protection_left, game.read().paused), (left, paused));
        assert_eq!(game.world.time_scale(game.hero), Ok(scale));
    }
}
