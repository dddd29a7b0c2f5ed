use crate::support::*;
use vitals::*;

fn at(health: f64) -> Hud {
    let mut game = Game::new(bare());
    game.hit(100.0 - health);
    game.hud()
}

fn hearts(hud: Hud) -> (i64, i64, i64) {
    (hud.full_hearts, hud.half_hearts, hud.empty_hearts)
}

#[test]
fn hearts_come_in_halves_rounded_up() {
    let shown = [100.0, 75.0, 72.0, 76.0, 0.4, 0.0].map(at).map(hearts);
    assert_eq!(shown, [(10, 0, 0), (7, 1, 2), (7, 1, 2), (8, 0, 2), (0, 1, 9), (0, 0, 10)]);
    assert_eq!(hearts(Game::new(RulesDef { max_health: 95.0, ..bare() }).hud()), (9, 1, 0));
    assert_eq!(
        hearts(Game::new(RulesDef { max_health: 1e12, ..bare() }).hud()),
        (100_000_000_000, 0, 0)
    );
}

#[test]
fn the_number_rounds_up() {
    assert_eq!([72.0, 71.2, 0.4, 0.0].map(|health| at(health).number), [72, 72, 1, 0]);
    assert_eq!(at(1.0).max_number, 100);
}

#[test]
fn bands_begin_above_their_shares() {
    let bands = [60.000001, 60.0, 30.000001, 30.0].map(|health| at(health).band);
    assert_eq!(bands, [Band::High, Band::Medium, Band::Medium, Band::Low]);
}

#[test]
fn bars_show_while_there_is_something_to_see() {
    let mut game = Game::new(RulesDef { shield_cap: first(&[0.0, 40.0], 0.0), ..bare() });
    let visible = |game: &Game| (game.hud().health_bar_visible, game.hud().stamina_bar_visible);
    assert_eq!(visible(&game), (false, false));
    game.add_shield(1, 10.0);
    assert_eq!(
        (visible(&game), game.hud().shield_fractions, game.hud().shield_count),
        ((true, false), [0.0, 0.25, 0.0, 0.0], 2)
    );
    game.hit(35.0);
    game.spend(100.0);
    game.hero = game.world.load_actor(&game.world.save_actor(game.hero).unwrap()).unwrap();
    game.world.carry_over(game.hero).unwrap();
    game.wait(1.2);
    let hud = game.hud();
    assert_eq!(
        (visible(&game), hud.health_fraction, hud.stamina_fraction, hud.worn_out),
        ((true, true), 0.75, 0.15, true)
    );
}

#[test]
fn the_stage_bar_has_a_segment_for_each_stage() {
    let mut game = Game::new(RulesDef {
        stage_size: first(&[2.0, 4.0, 10.0], 0.0),
        regen_step: 1.0,
        ..bare()
    });
    game.hit(3.0);
    game.dash();
    game.wait(0.25);
    let hud = game.hud();
    assert_eq!((hud.stage, hud.stage_count, hud.regen_progress), (1, 3, 0.25));
    assert_eq!(
        (hud.stage_widths, hud.stage_fills),
        (first(&[0.125, 0.25, 0.625], 0.0), first(&[0.0, 0.75, 1.0], 0.0))
    );
    assert_eq!((hud.dash_charges, hud.max_dash_charges, hud.dash_progress), (0, 1, 0.25));
    assert_eq!((at(50.0).stage_count, at(50.0).stage_fills[0]), (1, 0.5));
}

#[test]
fn a_crowd_is_read_in_one_call() {
    let (mut game, mut levels) = (Game::default(), Vec::new());
    game.hit(30.0);
    game.spend(25.0);
    game.world.levels_many(&[game.hero], |_, health, stamina| levels.push((health, stamina)));
    game.world.fractions_many(&[game.hero], |_, health, stamina| levels.push((health, stamina)));
    assert_eq!(levels, [(72.0, 75.0), (0.72, 0.75)]);
}
