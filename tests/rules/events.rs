use crate::support::*;
use vitals::limits::{EVENT_GRACE_TIME, EVENT_QUEUE_BASE, EVENT_QUEUE_PER_ACTOR};
use vitals::{EventKind::*, *};

#[test]
fn kinds_can_be_switched_off_and_on() {
    let mut game = Game::default();
    game.world.set_event_enabled(Damaged, false);
    game.hit(5.0);
    game.wait(1.0);
    game.world.set_event_enabled(Damaged, true);
    game.hit(5.0);
    assert_eq!(game.kinds(), [ProtectionEnded, Damaged]);
}

#[test]
fn a_neglected_queue_drops_minor_kinds_first_and_reports_the_loss() {
    let mut game = Game::new(RulesDef { max_health: 1e6, ..bare() });
    let (effect, cap) = (
        game.world.create_effect(&EffectDef::default()).unwrap(),
        EVENT_QUEUE_BASE + EVENT_QUEUE_PER_ACTOR,
    );
    game.wait(EVENT_GRACE_TIME + 1.0);
    (0..cap).for_each(|_| _ = game.hit(1.0));
    (0..cap).for_each(|_| _ = game.apply(effect));
    game.kill();
    game.wait(0.0);
    let events = game.events();
    let count = |kind| events.iter().filter(|event| event.kind == kind).count();
    assert_eq!(
        [Damaged, EffectApplied, Downed, EventsLost].map(count),
        [cap / 8 * 6, cap / 8, 1, 1]
    );
    let (loss, raised) = (events[events.len() - 1], 2 * cap + 3);
    assert_eq!((loss.kind, loss.amount), (EventsLost, (raised - (events.len() - 1)) as f64));
    game.revive();
    assert_eq!(game.kinds(), [Revived]);
}

#[test]
fn a_restore_drops_queued_events() {
    let mut game = Game::default();
    game.hit(5.0);
    game.world.restore(&game.world.save().unwrap()).unwrap();
    assert_eq!(game.kinds(), []);
}

/// It spans every row of the wheel, and actors in many of a row's words.
#[test]
fn every_timer_falls_due_in_the_advance_that_reaches_it() {
    let (mut world, mut rng) = (World::new().unwrap(), fastrand::Rng::with_seed(1));
    let mut due = std::collections::BTreeSet::new();
    for round in 0..3000 {
        for _ in 0..4 {
            let (actor, seconds) =
                (world.spawn(Rules::DEFAULT).unwrap(), 10f64.powf(rng.f64() * 7.0 - 2.0));
            let length = (seconds * 1000.0) as i64;
            let protection_time = length as f64 / 1000.0;
            if rng.bool() {
                world.protect(actor, protection_time).unwrap();
            } else {
                let options = HitOptions { protection_time, ..Default::default() };
                world.hit_with(actor, 5.0, &options).unwrap();
            }
            due.insert((world.flicks() + length * FLICKS_PER_SECOND / 1000, actor));
        }
        world.take_events();
        let longest = [
            FLICKS_PER_SECOND / 100,
            FLICKS_PER_SECOND / 10,
            3 * FLICKS_PER_SECOND,
            3600 * FLICKS_PER_SECOND,
        ];
        world
            .advance_flicks(rng.i64(0..=longest[if round < 2900 { round % 3 } else { 3 }]))
            .unwrap();
        let later = due.split_off(&(world.flicks() + 1, Actor::NONE));
        let mut expected: Vec<_> =
            std::mem::replace(&mut due, later).into_iter().map(|(_, actor)| actor).collect();
        expected.sort();
        assert_eq!(
            world.take_events().iter().map(|event| event.actor).collect::<Vec<_>>(),
            expected
        );
    }
    assert!(due.len() < 100, "nearly all have been seen to fall due");
}

#[test]
fn timers_outlast_any_number_of_stale_bookings() {
    for moves_a_frame in [3, 5000] {
        let mut world = World::new().unwrap();
        let actors: Vec<_> = (0..16).map(|_| world.spawn(Rules::DEFAULT).unwrap()).collect();
        world.set_event_enabled(EventKind::StaminaSpent, false);
        world.protect(actors[0], 30.0).unwrap();
        for _ in 0..100 {
            for &actor in actors.iter().cycle().take(moves_a_frame) {
                world.spend(actor, 0.001).unwrap();
            }
            world.advance(0.01).unwrap();
        }
        world.spend(actors[15], 50.0).unwrap();
        let mut expected = World::new().unwrap();
        expected.restore(&world.save().unwrap()).unwrap();
        for _ in 0..300 {
            world.advance(0.1).unwrap();
            expected.advance(0.1).unwrap();
            assert_eq!(world.take_events(), expected.take_events());
        }
        assert_eq!(world.stamina(actors[15]), Ok(100.0));
        assert_eq!(world.read(actors[0]).unwrap().health_state, HealthState::Open);
    }
}

fn count(events: &[Event], kind: EventKind) -> usize {
    events.iter().filter(|event| event.kind == kind).count()
}

fn crowd(size: usize) -> (World, Vec<Actor>) {
    let mut world = World::new().unwrap();
    let actors = (0..size).map(|_| world.spawn(Rules::DEFAULT).unwrap()).collect();
    (world, actors)
}

#[test]
fn a_storm_of_commands_loses_none() {
    let (mut world, actors) = crowd(10_001);
    for &actor in &actors {
        assert!(world.hit(actor, 500.0).unwrap().downed);
        world.despawn(actor).unwrap();
    }
    world.advance(1.0 / 60.0).unwrap();
    let events = world.take_events();
    assert_eq!((count(events, Downed), events.len()), (10_001, 20_002));
}

#[test]
fn a_hitch_of_ten_seconds_loses_none_in_one_step_or_in_many() {
    for steps in [1, 600] {
        let (mut world, actors) = crowd(2_000);
        let poison =
            EffectDef { damage: 1.0, period: 0.25, duration: FOREVER, ..Default::default() };
        let poison = world.create_effect(&poison).unwrap();
        world.apply_many(&actors, &vec![poison; actors.len()], &[], |_, _| {}).unwrap();
        for _ in 0..2 {
            world.take_events();
            (0..steps).for_each(|_| world.advance(10.0 / f64::from(steps)).unwrap());
            let events = world.take_events();
            assert_eq!((count(events, Damaged), events.len()), (80_000, 80_000));
        }
    }
}

#[test]
fn a_peek_shows_each_event_once_and_leaves_it_for_the_take() {
    let mut game = Game::default();
    game.hit(5.0);
    assert_eq!(game.world.peek_events()[0].kind, Damaged);
    game.wait(1.0);
    assert_eq!(
        game.world.peek_events().iter().map(|it| it.kind).collect::<Vec<_>>(),
        [ProtectionEnded]
    );
    assert_eq!(game.world.peek_events(), []);
    assert_eq!(game.kinds(), [Damaged, ProtectionEnded]);
}

#[test]
fn a_game_that_only_peeks_sees_all_while_the_queue_stays_capped() {
    let mut game = Game::new(RulesDef { max_health: 1e6, ..bare() });
    game.give(EffectDef { damage: 1.0, period: 0.01, duration: FOREVER, ..Default::default() });
    game.events();
    for _ in 0..300 {
        game.wait(1.0);
        let events = game.world.peek_events();
        assert_eq!((count(events, Damaged), events.len()), (100, 100));
    }
    let events = game.events();
    assert!(events.len() < EVENT_QUEUE_BASE);
    assert_eq!(events.last().unwrap().amount + count(&events, Damaged) as f64, 30_000.0);
}

#[test]
fn regeneration_between_hits_adds_up() {
    let mut game = Game::with_health(RulesDef { regen_rate: 30.0, ..bare() }, 100.0);
    for _ in 0..4 {
        game.hit(30.0);
        game.wait(0.75);
    }
    game.wait(1.0);
    assert_eq!(game.health(), 100.0);
    assert_eq!(game.pick(Regenerated, |event| event.amount), [22.5, 22.5, 22.5, 52.5]);
}

#[test]
fn healers_who_take_turns_get_their_own_credit() {
    let mut game = Game::new(RulesDef { max_health: 2000.0, start_health: 0.5, ..bare() });
    for turn in 0..1000 {
        game.world.heal_with(game.hero, 1.0, &Credit::new(Actor::NONE, turn % 2)).unwrap();
    }
    game.wait(0.0);
    let mut credited = [0.0; 2];
    game.events().iter().for_each(|event| credited[event.cause as usize] += event.amount);
    assert_eq!(credited, [500.0; 2]);
}
