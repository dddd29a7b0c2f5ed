use crate::support::*;
use vitals::{EventKind::*, *};

fn poison(damage: f64) -> EffectDef {
    EffectDef {
        damage,
        hit_flags: HitFlags::PAST_ARMOR | HitFlags::PAST_PROTECTION,
        ..Default::default()
    }
}

fn from(source: Actor) -> ApplyOptions {
    ApplyOptions { source, cause: 9, ..Default::default() }
}

#[test]
fn one_long_advance_gives_every_tick() {
    let mut game = Game::default();
    game.give(poison(2.0));
    game.wait(5.0);
    let ticks = [1.0, 2.0, 3.0, 4.0, 5.0].map(|time| (Damaged, time));
    assert_eq!(
        game.timeline(),
        [&[(EffectApplied, 0.0)], &ticks[..], &[(EffectEnded, 5.0)]].concat()
    );
    assert_eq!((game.health(), game.effects()), (90.0, vec![]));
}

#[test]
fn a_tick_does_not_block_the_hit_that_follows() {
    let mut game = Game::default();
    game.give(poison(2.0));
    game.wait(1.0);
    assert_eq!((game.health(), game.hit(30.0).taken), (98.0, 28.0));
}

#[test]
fn armor_and_protection_stop_ordinary_ticks() {
    let mut game = Game::default();
    game.give(EffectDef {
        damage: 5.0,
        period: 0.4,
        duration: 0.8,
        damage_type: 3,
        ..Default::default()
    });
    game.hit(12.0);
    game.wait(1.0);
    // Protection ends at 0.8, just before the second tick.
    assert_eq!(
        game.pick(Damaged, |event| (event.time, event.amount, event.damage_type)),
        [(0.0, 10.0, 0), (0.8, 3.0, 3)]
    );
}

#[test]
fn a_kill_by_poison_is_credited_to_who_applied_it() {
    let mut game = Game::default();
    let (source, effect) =
        (game.world.spawn(game.rules).unwrap(), game.world.create_effect(&poison(60.0)).unwrap());
    game.world.apply_with(game.hero, effect, &from(source)).unwrap();
    game.world.despawn(source).unwrap();
    game.wait(5.0);
    assert_eq!(
        game.pick(Downed, |it| (it.time, it.source, it.cause, it.effect)),
        [(2.0, source, 9, effect)]
    );
}

#[test]
fn a_teammates_poison_stays_harmless_after_the_teammate_is_gone() {
    let mut game = Game::default();
    let (ally, effect) =
        (game.world.spawn(game.rules).unwrap(), game.world.create_effect(&poison(5.0)).unwrap());
    for actor in [ally, game.hero] {
        game.world.set_team(actor, 1).unwrap();
    }
    game.world.apply_with(game.hero, effect, &from(ally)).unwrap();
    game.world.despawn(ally).unwrap();
    game.wait(2.0);
    assert_eq!(game.health(), 100.0);
    game.world.apply_with(game.hero, effect, &from(game.hero)).unwrap();
    game.wait(1.0);
    assert_eq!(game.health(), 95.0);
}

#[test]
fn a_refresh_keeps_the_rhythm_unless_the_effect_restarts_it() {
    for (restart_period, ticks) in [(false, vec![3.0, 6.0, 9.0]), (true, vec![])] {
        let mut game = Game::default();
        let effect = game
            .world
            .create_effect(&EffectDef { period: 3.0, restart_period, ..poison(1.0) })
            .unwrap();
        for _ in 0..9 {
            game.apply(effect);
            game.wait(1.0);
        }
        assert_eq!((game.effects()[0].time_left, game.effects()[0].stacks), (4.0, 1));
        assert_eq!(game.pick(Damaged, |event| event.time), ticks);
    }
}

#[test]
fn a_refresh_never_shortens() {
    let mut game = Game::default();
    let effect = game.world.create_effect(&poison(1.0)).unwrap();
    game.world
        .apply_with(game.hero, effect, &ApplyOptions { duration: 20.0, ..Default::default() })
        .unwrap();
    game.apply(effect);
    assert_eq!((game.effects()[0].time_left, game.effects()[0].fraction_left), (20.0, 1.0));
    game.wait(19.0);
    assert_eq!(game.effects()[0].fraction_left, 0.2);
}

#[test]
fn stacks_add_up_to_their_cap() {
    let mut game = Game::default();
    let effect = game.give(EffectDef { stacking: Stacking::Stack, max_stacks: 3, ..poison(2.0) });
    (0..3).for_each(|_| _ = game.apply(effect));
    assert_eq!(game.pick(EffectApplied, |event| event.index), [1, 2, 3, 3]);
    game.wait(1.0);
    assert_eq!((game.health(), game.effects().len()), (94.0, 1));
}

#[test]
fn independent_copies_run_side_by_side() {
    let mut game = Game::default();
    let effect = game.give(EffectDef { stacking: Stacking::Independent, ..poison(2.0) });
    game.wait(0.5);
    game.apply(effect);
    game.wait(1.0);
    assert_eq!(game.effects().iter().map(|it| it.time_left).collect::<Vec<_>>(), [3.5, 4.0]);
    assert_eq!((game.pick(Damaged, |event| event.time), game.remove(effect)), (vec![1.0, 1.5], 2));
}

#[test]
fn at_one_instant_protection_ends_then_damage_then_heals_then_expiries() {
    let mut game = Game::new(RulesDef { protection_time: 1.0, regen_step: 1.0, ..bare() });
    let brief = EffectDef { duration: 1.0, ..Default::default() };
    game.hit(50.0);
    game.give(EffectDef {
        healing: 5.0,
        modifiers: vec![Modifier::add(Setting::Armor, 1.0)],
        ..brief.clone()
    });
    game.give(EffectDef { damage: 8.0, ..brief.clone() });
    game.give(EffectDef { damage: 3.0, ..brief });
    game.events();
    game.wait(1.0);
    let told: Vec<_> = game.events().iter().map(|event| (event.kind, event.amount)).collect();
    assert_eq!(
        told[..5],
        [(ProtectionEnded, 0.0), (Damaged, 7.0), (Damaged, 2.0), (Healed, 5.0), (Regenerated, 1.0)]
    );
    assert_eq!(told[5..], [(EffectEnded, 0.0); 3]);
}

#[test]
fn effects_can_drain_and_give_stamina() {
    let mut game = Game::default();
    game.give(EffectDef { stamina: -60.0, period: 0.5, duration: 1.5, ..Default::default() });
    game.wait(1.5);
    assert_eq!(game.pick(StaminaSpent, |event| event.amount), [60.0, 40.0]);
    game.give(EffectDef { stamina: 30.0, period: 0.1, duration: 0.1, ..Default::default() });
    game.wait(0.1);
    assert_eq!((game.stamina(), game.read().stamina_state), (30.0, StaminaState::Waiting));
}

#[test]
fn effects_go_singly_by_tag_or_all_at_once() {
    let mut game = Game::default();
    let effects =
        [0b001, 0b011, 0b100, 0, 0].map(|tags| game.give(EffectDef { tags, ..Default::default() }));
    assert_eq!((game.remove(effects[3]), game.remove(effects[3])), (1, 0));
    assert_eq!(game.world.remove_tagged(game.hero, 0b110), Ok(2));
    assert_eq!(game.world.clear_effects(game.hero), Ok(2));
    assert_eq!(
        game.pick(EffectEnded, |event| event.effect),
        [3, 1, 2, 0, 4].map(|index| effects[index])
    );
}

#[test]
fn going_down_ends_effects_unless_they_stay() {
    let mut game = Game::default();
    let fleeting = game.give(poison(1.0));
    let curse = game.give(EffectDef {
        stays_when_down: true,
        duration: FOREVER,
        healing: 0.5,
        ..poison(1.0)
    });
    game.kill();
    assert_eq!((game.apply(fleeting), game.apply(curse)), (Outcome::Down, Outcome::Done));
    game.wait(10.5);
    assert_eq!(
        (game.health(), game.effects().len(), game.effects()[0].time_left),
        (0.0, 1, FOREVER)
    );
    game.revive();
    game.wait(0.5);
    assert_eq!(game.health(), 49.5);
}

#[test]
fn an_exclusive_group_refuses_a_second_member() {
    let mut game = Game::default();
    let [one, rival, other] = [1, 1, 2]
        .map(|group| game.world.create_effect(&EffectDef { group, ..Default::default() }).unwrap());
    let outcomes = [one, rival, other, one].map(|effect| game.apply(effect));
    assert_eq!(outcomes, [Outcome::Done, Outcome::Excluded, Outcome::Done, Outcome::Done]);
    game.remove(one);
    assert_eq!(game.apply(rival), Outcome::Done);
}

#[test]
fn a_retuned_effect_changes_where_it_runs() {
    let mut game = Game::default();
    let effect = game.give(EffectDef::default());
    game.wait(1.5);
    let def = EffectDef { modifiers: vec![Modifier::add(Setting::MaxHealth, 10.0)], ..poison(3.0) };
    game.world.retune_effect(effect, &def).unwrap();
    assert_eq!((game.read().max_health, game.world.effect_def(effect)), (110.0, Ok(def)));
    game.wait(10.0);
    assert_eq!(game.pick(Damaged, |event| event.time), [2.5, 3.5, 4.5]);
}

#[test]
fn going_down_keeps_just_the_effects_that_stay() {
    let mut game = Game::default();
    let [_, staying] = [false, true]
        .map(|stays_when_down| game.give(EffectDef { stays_when_down, ..poison(1.0) }));
    game.kill();
    assert_eq!(game.effects().iter().map(|it| it.effect).collect::<Vec<_>>(), [staying]);
}

#[test]
fn a_tick_without_damage_is_no_hit_and_one_that_armor_stops_raises_nothing() {
    for (def, effect) in [
        (RulesDef::default(), EffectDef { stamina: 1.0, ..Default::default() }),
        (RulesDef { armor: 5.0, ..bare() }, EffectDef { damage: 5.0, ..Default::default() }),
    ] {
        let mut game = Game::new(def);
        game.give(effect);
        game.wait(5.0);
        assert_eq!(game.kinds(), [EffectApplied, EffectEnded]);
    }
}

#[test]
fn the_timers_of_a_poisoned_actor_come_in_time_order() {
    let mut game = Game::new(RulesDef { dash_recharge_time: 1.0, ..Default::default() });
    game.spend(30.0);
    game.give(EffectDef { period: 0.5, duration: 1.5, ..poison(1.0) });
    game.events();
    game.wait(0.75);
    assert_eq!(game.timeline(), [(Damaged, 0.5), (RefillStarted, 0.7)]);

    let mut game = Game::default();
    game.dash();
    game.give(EffectDef { period: 1.5, duration: 2.0, ..poison(1.0) });
    game.events();
    game.wait(3.0);
    assert_eq!(
        game.timeline(),
        [(DashRegained, 1.0), (DashReady, 1.0), (Damaged, 1.5), (EffectEnded, 2.0)]
    );
}

#[test]
fn a_damage_tick_comes_before_a_stamina_timer_of_the_same_instant() {
    let mut game = Game::default();
    game.spend(30.0);
    game.give(EffectDef { period: 0.7, ..poison(1.0) });
    game.events();
    game.wait(0.7);
    assert_eq!(game.kinds(), [Damaged, RefillStarted]);
}

#[test]
fn an_effect_that_stays_still_ends_on_time_when_going_down_removes_an_earlier_timer() {
    let mut game = Game::default();
    game.dash();
    game.give(EffectDef { duration: 1.05, stays_when_down: true, ..Default::default() });
    game.hit(500.0);
    (0..120).for_each(|_| game.wait(1.0 / 60.0));
    assert_eq!(game.pick(EffectEnded, |event| event.time), [1.05]);
}

fn bleed(max_stacks: u32) -> EffectDef {
    EffectDef { damage: 1.0, stacking: Stacking::Independent, max_stacks, ..Default::default() }
}

#[test]
fn a_teammates_hostile_effect_is_refused_and_changes_nothing() {
    let poison = EffectDef { damage: 13.0, ..Default::default() };
    let stacking = EffectDef { stacking: Stacking::Stack, ..poison.clone() };
    let curse = EffectDef { hostile: true, ..lasting(&[Modifier::add(Setting::Armor, 0.0)]) };
    for (def, health) in [(poison, 35.0), (stacking, 35.0), (curse, 100.0)] {
        let mut game = Game::new(bare());
        let [friend, enemy] = [(); 2].map(|()| game.world.spawn(game.rules).unwrap());
        [(game.hero, 1), (friend, 1), (enemy, 2)]
            .into_iter()
            .for_each(|(it, team)| game.world.set_team(it, team).unwrap());
        let (effect, hero) = (game.world.create_effect(&def).unwrap(), game.hero);
        let from = |source| ApplyOptions { source, ..Default::default() };
        assert_eq!(game.world.apply_with(hero, effect, &from(enemy)), Ok(Outcome::Done));
        let before = game.world.checksum();
        assert_eq!(game.world.apply_with(hero, effect, &from(friend)), Ok(Outcome::FriendlyFire));
        assert_eq!(game.world.checksum(), before);
        game.wait(5.0);
        assert_eq!(game.health(), health);

        let blessing = game.world.create_effect(&EffectDef::default()).unwrap();
        assert_eq!(game.world.apply_with(hero, blessing, &from(friend)), Ok(Outcome::Done));
        game.world.set_friendly_fire(true);
        assert_eq!(game.world.apply_with(hero, effect, &from(friend)), Ok(Outcome::Done));
    }
}

#[test]
fn independent_copies_keep_to_their_cap_and_the_oldest_makes_way() {
    let mut game = Game::new(bare());
    let effect = game.world.create_effect(&bleed(3)).unwrap();
    for cause in 1..=5 {
        game.world
            .apply_with(game.hero, effect, &ApplyOptions { cause, ..Default::default() })
            .unwrap();
    }
    let causes = |game: &Game| game.effects().iter().map(|it| it.cause).collect::<Vec<_>>();
    assert_eq!(
        (causes(&game), game.pick(EffectEnded, |event| event.cause)),
        (vec![3, 4, 5], vec![1, 2])
    );
    game.world.retune_effect(effect, &bleed(1)).unwrap();
    assert_eq!(causes(&game), [5]);
}

#[test]
fn no_effect_crowds_the_others_out() {
    let mut game = Game::new(bare());
    let [first, second] = [(); 2].map(|()| game.world.create_effect(&bleed(1000)).unwrap());
    for effect in [first, second] {
        (0..100).for_each(|_| assert_eq!(game.apply(effect), Outcome::Done));
    }
    let potion = game.give(EffectDef { healing: 5.0, ..Default::default() });
    let copies = |effect| game.effects().iter().filter(|it| it.effect == effect).count();
    assert_eq!([first, second, potion].map(copies), [31, 32, 1]);
}
