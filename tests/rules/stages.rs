use crate::support::*;
use vitals::{EventKind::*, *};

fn staged() -> RulesDef {
    RulesDef { stage_size: first(&[3.0, 4.0, 5.0], 0.0), ..bare() }
}

fn stepping() -> RulesDef {
    RulesDef { regen_step: 1.0, regen_period: 5.0, ..staged() }
}

fn stage(game: &Game) -> (u32, f64, f64) {
    let reading = game.read();
    (reading.stage, reading.stage_health, reading.stage_max)
}

#[test]
fn regeneration_fills_only_the_current_stage_and_a_heal_lifts_it() {
    let mut game = Game::new(stepping());
    assert_eq!(game.read().max_health, 12.0);
    game.hit(3.0);
    game.wait(60.0);
    assert_eq!((stage(&game), game.kinds()), ((1, 4.0, 4.0), vec![Damaged, StageLost]));
    game.hit(2.0);
    assert_eq!(stage(&game), (1, 2.0, 4.0));
    game.wait(10.0);
    assert_eq!(stage(&game), (1, 4.0, 4.0));
    game.wait(60.0);
    assert_eq!(stage(&game), (1, 4.0, 4.0));
    assert_eq!(
        game.pick(Regenerated, |event| (event.time, event.amount)),
        [(65.0, 1.0), (70.0, 1.0)]
    );
    game.heal(1.0);
    assert_eq!(stage(&game), (0, 1.0, 3.0));
    game.wait(5.0);
    assert_eq!(
        (stage(&game), game.kinds()),
        ((0, 2.0, 3.0), vec![Healed, StageRegained, Regenerated])
    );
}

#[test]
fn damage_runs_on_through_stages_and_the_last_downs() {
    let mut game = Game::new(staged());
    game.hit(8.0);
    assert_eq!(
        (stage(&game), game.pick(StageLost, |event| event.index)),
        ((2, 4.0, 5.0), vec![0, 1])
    );
    game.hit(4.0);
    assert_eq!(game.kinds(), [Damaged, Downed]);
    game.revive();
    assert_eq!(game.pick(StageRegained, |event| event.index), [1, 0]);
}

#[test]
fn rules_can_stop_each_hit_at_the_end_of_a_stage() {
    let mut game = Game::new(RulesDef { stop_at_stage_end: true, ..staged() });
    let hits = [(); 3].map(|()| game.hit(100.0)).map(|hit| (hit.taken, hit.blocked, hit.downed));
    assert_eq!(hits, [(3.0, 97.0, false), (4.0, 96.0, false), (5.0, 0.0, true)]);
}

#[test]
fn a_modifier_of_the_max_scales_the_stages() {
    let mut game = Game::new(staged());
    let giant = game.give(lasting(&[Modifier::multiply(Setting::MaxHealth, 2.0)]));
    assert_eq!((game.read().max_health, stage(&game)), (24.0, (1, 2.0, 8.0)));
    game.remove(giant);
    assert_eq!(
        game.kinds(),
        [EffectApplied, MaxChanged, StageLost, EffectEnded, MaxChanged, StageRegained]
    );
}

#[test]
fn stage_sizes_can_change_in_play() {
    let mut game = Game::new(staged());
    game.set_base(Setting::StageSize, 0, 10.0);
    assert_eq!((game.read().max_health, stage(&game)), (19.0, (0, 3.0, 10.0)));
    game.give(lasting(&[Modifier::add(Setting::StageSize, -4.0).at(1)]));
    assert_eq!((game.read().max_health, stage(&game)), (15.0, (0, 7.0, 10.0)));
    game.hit(8.0);
    assert_eq!((stage(&game), game.pick(StageLost, |event| event.index)), ((2, 4.0, 5.0), vec![0]));
}

#[test]
fn a_step_shows_its_progress_and_keeps_it_through_a_hit() {
    let mut game = Game::new(stepping());
    assert_eq!(game.read().regen_progress, 0.0);
    game.hit(0.5);
    game.wait(2.0);
    game.hit(0.25);
    assert_eq!(game.read().regen_progress, 0.4);
    game.wait(3.0);
    assert_eq!(
        (game.read().regen_progress, game.pick(Regenerated, |event| event.amount)),
        (0.0, vec![0.75])
    );
}

#[test]
fn a_delay_makes_each_hit_restart_the_step() {
    let mut game = Game::new(RulesDef { regen_delay: 1.0, ..stepping() });
    game.hit(1.0);
    game.wait(5.0);
    game.hit(1.0);
    assert_eq!(game.read().regen_progress, 0.0);
    game.wait(60.0);
    assert_eq!(game.pick(Regenerated, |event| event.time), [11.0, 16.0]);
}

#[test]
fn smooth_regeneration_waits_for_its_delay_and_stops_at_the_top_of_the_stage() {
    let mut game = Game::new(RulesDef { regen_rate: 0.5, regen_delay: 2.0, ..staged() });
    game.hit(2.0);
    game.wait(3.0);
    assert_eq!(game.health(), 10.5);
    game.hit(4.0);
    game.wait(2.0);
    assert_eq!(stage(&game), (1, 1.5, 4.0));
    game.wait(60.0);
    assert_eq!(
        (game.health(), game.pick(Regenerated, |event| (event.time, event.amount))),
        (9.0, vec![(3.0, 0.5), (10.0, 2.5)])
    );
}

#[test]
fn smooth_regeneration_goes_on_in_the_stage_that_a_heal_reaches() {
    let mut game = Game::new(RulesDef { regen_rate: 1.0, ..staged() });
    game.hit(5.0);
    game.wait(1.0);
    game.heal(1.5);
    game.wait(2.0);
    assert_eq!(stage(&game), (0, 2.5, 3.0));
}

#[test]
fn nothing_regenerates_while_down() {
    let mut game = Game::new(RulesDef { regen_rate: 1.0, ..stepping() });
    game.kill();
    game.wait(60.0);
    assert_eq!((game.health(), game.pick(Regenerated, |_| ()).len()), (0.0, 0));
}
