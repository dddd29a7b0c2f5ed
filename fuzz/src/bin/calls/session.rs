//! One world behind the C interface. Every pointer passed here is valid or null.

use crate::call::{self, Call, Command, Edit, Hit, Id, Number, Target, Who};
use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};
use vitals::ffi::{self, *};
use vitals::{ActiveEffect, Actor, ApplyOptions, Credit, Effect, Event, HealResult, HitFlags};
use vitals::{HitOptions, HitResult, Hud, Outcome, Reading, Rules, SpendResult, Status, limits};
use zerocopy::{FromZeros, IntoBytes};

const FILES: [&str; 2] = [
    include_str!("../../../../tests/fight/rules.toml"),
    include_str!("../../../../tests/fight/retuned.toml"),
];
/// Enough for one longest step, and little enough to keep a run short.
const TIME_BUDGET: f64 = limits::MAX_TIME_STEP + 300.0;
const MAX_BATCH: usize = 4;

/// All that a call can give back.
#[derive(Debug, Default, PartialEq)]
pub struct Results {
    hits: [HitResult; MAX_BATCH],
    heals: [HealResult; MAX_BATCH],
    spends: [SpendResult; MAX_BATCH],
    outcome: Outcome,
    number: u32,
    actor: Actor,
}

pub struct Session {
    world: *mut ffi::World,
    splits_advances: bool,
    time_left: f64,
    issued: Vec<Actor>,
    world_save: Vec<u8>,
    actor_save: Vec<u8>,
}

impl Drop for Session {
    fn drop(&mut self) {
        unsafe { vitals_world_destroy(self.world) }
    }
}

#[track_caller]
fn ok(status: Status) {
    assert_eq!(status, Status::Ok);
}

/// Asks for the count, sees that one less is refused, and fills a buffer of exactly that size.
fn fetch<T: Default + Clone>(
    call: impl Fn(*mut T, usize, *mut usize) -> Status,
) -> Result<Vec<T>, Status> {
    let mut count = 0;
    match call(null_mut(), 0, &mut count) {
        Status::Ok => {}
        status => return Err(status),
    }
    let mut items = vec![T::default(); count];
    if count > 0 {
        assert_eq!(call(items.as_mut_ptr(), count - 1, &mut count), Status::BufferTooSmall);
    }
    ok(call(items.as_mut_ptr(), count, &mut count));
    Ok(items)
}

fn edit(def: &mut [u8], edits: &[Edit]) {
    for edit in edits.iter().take(8) {
        let (field, bytes) = match *edit {
            Edit::Double(field, value) => (field, value.get().as_bytes().to_vec()),
            Edit::Whole(field, value) => (field, value.get().as_bytes().to_vec()),
        };
        let start = usize::from(field) * bytes.len() % def.len();
        def[start..][..bytes.len()].copy_from_slice(&bytes);
    }
}

fn name(number: u8) -> CString {
    CString::new("n".repeat(usize::from(number) % (limits::MAX_NAME_LENGTH + 2))).unwrap()
}

/// A setting's number, or the first that is none.
fn setting(number: u8) -> u32 {
    u32::from(number) % (vitals::Setting::ALL.len() as u32 + 1)
}

fn rules(id: Id) -> Rules {
    Rules::from_bits(id.get())
}

fn effect(id: Id) -> Effect {
    Effect::from_bits(id.get())
}

impl Session {
    pub fn new(save: &[u8], splits_advances: bool) -> Self {
        let mut world = null_mut();
        ok(unsafe { vitals_world_create(&mut world) });
        let (issued, world_save, actor_save) = (vec![Actor::NONE], Vec::new(), Vec::new());
        let mut session =
            Self { world, splits_advances, time_left: TIME_BUDGET, issued, world_save, actor_save };
        session.restore(save);
        session
    }

    pub fn save(&self) -> Vec<u8> {
        fetch(|to, room, size| unsafe { vitals_world_save(self.world, to, room, size) }).unwrap()
    }

    pub fn restore(&mut self, save: &[u8]) {
        ok(unsafe { vitals_world_restore(self.world, save.as_ptr(), save.len()) });
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        let (mut events, mut count) = (null(), 0);
        ok(unsafe { vitals_world_take_events(self.world, &mut events, &mut count) });
        (0..count).map(|position| unsafe { *events.add(position) }).collect()
    }

    pub fn readings(&self) -> Vec<(Reading, Hud, Vec<ActiveEffect>)> {
        let world = self.world;
        let read = |actor| unsafe {
            let (mut reading, mut hud) = Default::default();
            ok(vitals_actor_read(world, actor, &mut reading));
            ok(vitals_actor_hud(world, actor, &mut hud));
            let effects = fetch(|to, room, n| vitals_actor_effects(world, actor, to, room, n));
            (reading, hud, effects.unwrap())
        };
        let actors = fetch(|to, room, n| unsafe { vitals_world_actors(world, to, room, n) });
        actors.unwrap().into_iter().map(read).collect()
    }

    pub fn call(&mut self, call: &Call) -> (Status, Results) {
        let mut results = Results::default();
        let status = self.dispatch(call, &mut results);
        let text = unsafe { CStr::from_ptr(vitals_world_error_text(self.world, status as u32)) };
        assert!(text.to_str().is_ok_and(|text| !text.is_empty()));
        if results.actor != Actor::NONE {
            self.issued.push(results.actor);
        }
        (status, results)
    }

    fn actor(&self, who: Who) -> Actor {
        match who {
            Who::First => *self.issued.get(1).unwrap_or(&Actor::NONE),
            Who::Latest => self.issued[self.issued.len() - 1],
            Who::Issued(position) => self.issued[usize::from(position) % self.issued.len()],
            Who::Any(bits) => Actor::from_bits(bits),
        }
    }

    fn options(&self, hit: Hit) -> HitOptions {
        let [penetration_share, penetration, protection_time] =
            hit.details.map_or([0.0; 3], |details| details.map(Number::get));
        HitOptions {
            source: self.actor(hit.source),
            damage_type: hit.damage_type.get(),
            flags: HitFlags::from_bits_retain(hit.flags.get()),
            penetration_share,
            penetration,
            protection_time,
            ..HitOptions::default()
        }
    }

    fn batch(&self, items: &[(Who, Number)]) -> (Vec<Actor>, Vec<f64>, usize) {
        let items = items.iter().take(MAX_BATCH);
        let count = items.len();
        let (actors, amounts) = items.map(|&(who, it)| (self.actor(who), it.get())).unzip();
        (actors, amounts, count)
    }

    fn dispatch(&mut self, call: &Call, out: &mut Results) -> Status {
        let world = self.world;
        unsafe {
            match call {
                Call::Advance(seconds) => self.advance(seconds.get(), self.splits_advances),
                Call::AdvanceWhole(seconds) => self.advance(seconds.get(), false),
                Call::FriendlyFire(on) => vitals_world_set_friendly_fire(world, (*on).into()),
                Call::EnableEvent(kind, on) => {
                    let is_report = kind.get() == vitals::EventKind::EventsLost as u32;
                    vitals_world_set_event_enabled(world, kind.get(), (*on || is_report).into())
                }
                Call::Reserve(255) => vitals_world_reserve(world, usize::MAX),
                Call::Reserve(more) => vitals_world_reserve(world, (*more).into()),
                Call::Save => {
                    self.world_save = self.save();
                    Status::Ok
                }
                Call::Restore => {
                    vitals_world_restore(world, self.world_save.as_ptr(), self.world_save.len())
                }
                Call::LoadFile(which) => {
                    let text = FILES[usize::from(*which)];
                    vitals_world_load_rules_file(world, text.as_ptr(), text.len())
                }
                Call::DefineName(kind, text) => {
                    vitals_name_define(world, kind.get(), name(*text).as_ptr(), &mut out.number)
                }
                Call::EditRules(id, edits, target) => self.edit_rules(rules(*id), edits, *target),
                Call::EditEffect(id, edits, modifiers, target) => {
                    self.edit_effect(effect(*id), edits, modifiers, *target)
                }
                Call::Spawn(id) => vitals_actor_spawn(world, rules(*id), &mut out.actor),
                Call::SpawnWith(id, effects) => {
                    let effects: Vec<_> = effects.iter().copied().map(effect).collect();
                    let (first, count) = (effects.as_ptr(), effects.len());
                    vitals_actor_spawn_with(world, rules(*id), first, count, &mut out.actor)
                }
                Call::LoadActor => {
                    let save = &self.actor_save;
                    vitals_actor_load(world, save.as_ptr(), save.len(), &mut out.actor)
                }
                Call::HitMany(items, hits) => {
                    let (actors, amounts, count) = self.batch(items);
                    let options: Vec<_> = hits.iter().map(|&hit| self.options(hit)).collect();
                    let (who, amounts, to) =
                        (actors.as_ptr(), amounts.as_ptr(), out.hits.as_mut_ptr());
                    vitals_world_hit_many(
                        world,
                        who,
                        amounts,
                        count,
                        options.as_ptr(),
                        hits.len(),
                        to,
                    )
                }
                Call::HealMany(items) => {
                    let ((actors, amounts, count), to) =
                        (self.batch(items), out.heals.as_mut_ptr());
                    vitals_world_heal_many(
                        world,
                        actors.as_ptr(),
                        amounts.as_ptr(),
                        count,
                        null(),
                        0,
                        to,
                    )
                }
                Call::SpendMany(items) => {
                    let ((actors, costs, count), to) = (self.batch(items), out.spends.as_mut_ptr());
                    vitals_world_spend_many(world, actors.as_ptr(), costs.as_ptr(), count, to)
                }
                Call::On(who, command) => self.command(self.actor(*who), command, out),
                Call::OnFirst(command) => self.command(self.actor(Who::First), command, out),
                Call::OnLatest(command) => self.command(self.actor(Who::Latest), command, out),
            }
        }
    }

    fn advance(&mut self, seconds: f64, in_two_parts: bool) -> Status {
        let world = self.world;
        if !(0.0..=limits::MAX_TIME_STEP).contains(&seconds) {
            return unsafe { vitals_world_advance(world, seconds) };
        }
        let seconds = if seconds > self.time_left { 0.0 } else { seconds };
        self.time_left -= seconds;
        let (step, mut now) = ((seconds * vitals::FLICKS_PER_SECOND as f64) as i64, 0);
        ok(unsafe { vitals_world_flicks(world, &mut now) });
        let fits = now + step <= limits::MAX_WORLD_TIME as i64 * vitals::FLICKS_PER_SECOND;
        let first = if in_two_parts && fits { step / 3 } else { 0 };
        if first > 0 {
            ok(unsafe { vitals_world_advance_flicks(world, first) });
        }
        unsafe { vitals_world_advance_flicks(world, step - first) }
    }

    fn edit_rules(&mut self, mut id: Rules, edits: &[Edit], target: Target) -> Status {
        let (world, mut def) = (self.world, RulesDef::new_zeroed());
        unsafe {
            if vitals_rules_def(world, id, &mut def, size_of_val(&def)) != Status::Ok {
                ok(vitals_rules_def_init(&mut def, size_of_val(&def)));
            }
            edit(def.as_mut_bytes(), edits);
            match target {
                Target::Retune => vitals_rules_retune(world, id, &def),
                Target::Create => vitals_rules_create(world, &def, &mut id),
                Target::Define(it) => vitals_rules_define(world, name(it).as_ptr(), &def, &mut id),
            }
        }
    }

    fn edit_effect(
        &mut self,
        mut id: Effect,
        edits: &[Edit],
        modifiers: &[call::Modifier],
        target: Target,
    ) -> Status {
        let (world, mut def) = (self.world, EffectDef::new_zeroed());
        unsafe {
            if vitals_effect_def(world, id, &mut def, size_of_val(&def)) != Status::Ok {
                ok(vitals_effect_def_init(&mut def, size_of_val(&def)));
            }
            let free = def.modifiers.iter_mut().skip(def.modifier_count as usize);
            for (place, it) in free.zip(modifiers) {
                let (index, op) = (it.index.map_or(0, Id::get), u32::from(it.op) / 127);
                let (setting, value) = (setting(it.setting), it.value.get());
                *place = Modifier { setting, index, op, reserved: 0, value };
                def.modifier_count += 1;
            }
            edit(def.as_mut_bytes(), edits);
            match target {
                Target::Retune => vitals_effect_retune(world, id, &def),
                Target::Create => vitals_effect_create(world, &def, &mut id),
                Target::Define(it) => vitals_effect_define(world, name(it).as_ptr(), &def, &mut id),
            }
        }
    }

    fn command(&mut self, actor: Actor, command: &Command, out: &mut Results) -> Status {
        let Results {
            hits: [hit, ..],
            heals: [heal, ..],
            spends: [spend, ..],
            outcome,
            number,
            ..
        } = out;
        let (world, index) = (self.world, |id: Option<Id>| id.map_or(0, Id::get));
        unsafe {
            match *command {
                Command::Despawn => vitals_actor_despawn(world, actor),
                Command::SetTeam(team) => vitals_actor_set_team(world, actor, team.get()),
                Command::SetPaused(on) => vitals_actor_set_paused(world, actor, on.into()),
                Command::SetRules(id) => vitals_actor_set_rules(world, actor, rules(id)),
                Command::Hit(amount, options) => {
                    let (options, mut preview) = (options.map(|it| self.options(it)), *hit);
                    let options = options.as_ref().map_or(null(), std::ptr::from_ref);
                    let told =
                        vitals_actor_preview(world, actor, amount.get(), options, &mut preview);
                    let status = vitals_actor_hit(world, actor, amount.get(), options, hit);
                    assert_eq!((told, preview), (status, *hit));
                    status
                }
                Command::Kill => vitals_actor_kill(world, actor, null(), hit),
                Command::Heal(amount, cause) => {
                    let credit = Credit::new(actor, cause.get());
                    vitals_actor_heal(world, actor, amount.get(), &credit, heal)
                }
                Command::Revive => vitals_actor_revive(world, actor, outcome),
                Command::Protect(time) => vitals_actor_protect(world, actor, time.get(), outcome),
                Command::CarryOver => vitals_actor_carry_over(world, actor),
                Command::AddShield(layer, amount) => {
                    vitals_actor_add_shield(world, actor, layer.get(), amount.get(), heal)
                }
                Command::Spend(cost) => vitals_actor_spend(world, actor, cost.get(), spend),
                Command::SetSprinting(on) => vitals_actor_set_sprinting(world, actor, on.into()),
                Command::AddStamina(it) => vitals_actor_add_stamina(world, actor, it.get(), heal),
                Command::Dash => vitals_actor_dash(world, actor, spend),
                Command::Apply(id, None) => {
                    vitals_actor_apply(world, actor, effect(id), null(), outcome)
                }
                Command::Apply(id, Some((source, cause, duration))) => {
                    let cause = cause.get() ^ limits::FIRST_NAMED_CAUSE;
                    let (source, duration) = (self.actor(source), duration.get());
                    let options = ApplyOptions { source, cause, reserved: 0, duration };
                    vitals_actor_apply(world, actor, effect(id), &options, outcome)
                }
                Command::RemoveEffect(id) => {
                    vitals_actor_remove_effect(world, actor, effect(id), number)
                }
                Command::RemoveTagged(tags) => {
                    vitals_actor_remove_tagged(world, actor, tags.get(), number)
                }
                Command::ClearEffects => vitals_actor_clear_effects(world, actor, number),
                Command::SetBase(which, at, value) => {
                    vitals_actor_set_base(world, actor, setting(which), index(at), value.get())
                }
                Command::ClearBase(which, at) => {
                    vitals_actor_clear_base(world, actor, setting(which), index(at))
                }
                Command::Save => {
                    let save = fetch(|to, room, n| vitals_actor_save(world, actor, to, room, n));
                    save.map(|save| self.actor_save = save).err().unwrap_or(Status::Ok)
                }
                Command::Restore => {
                    let save = &self.actor_save;
                    vitals_actor_restore(world, actor, save.as_ptr(), save.len())
                }
            }
        }
    }
}
