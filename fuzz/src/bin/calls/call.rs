//! The calls, in a form that random bytes often make valid, but not always.

use arbitrary::Arbitrary;
use vitals::limits::*;

#[derive(Debug, Clone, Copy, Arbitrary)]
pub enum Number {
    Whole(u8),
    Fraction(u8),
    Edge(u8),
    Any(f64),
}

impl Number {
    pub fn get(self) -> f64 {
        #[rustfmt::skip]
        const EDGES: [f64; 16] = [
            0.0, -0.0, -1.0, 5e-324, f64::MAX, f64::INFINITY, f64::NAN, -MAX_AMOUNT, MAX_AMOUNT,
            MIN_AMOUNT, MAX_MULTIPLIER, MAX_DURATION, MIN_PERIOD, MAX_TIME_STEP, 1e-9, 1.0 / 3.0,
        ];
        match self {
            Self::Whole(number) => number.into(),
            Self::Fraction(number) => f64::from(number) / 240.0,
            Self::Edge(number) => EDGES[usize::from(number) % EDGES.len()],
            Self::Any(number) => number,
        }
    }
}

/// An index, a handle or an enum's number.
#[derive(Debug, Clone, Copy, Arbitrary)]
pub enum Id {
    Tiny(u8),
    Small(u8),
    Medium(u8),
    Any(u32),
}

impl Id {
    pub fn get(self) -> u32 {
        match self {
            Self::Tiny(number) => u32::from(number) % 4,
            Self::Small(number) => u32::from(number) % 14,
            Self::Medium(number) => u32::from(number) % 64,
            Self::Any(number) => number,
        }
    }
}

/// One of the handles issued so far, which may be stale, or a made-up one.
#[derive(Debug, Clone, Copy, Arbitrary)]
pub enum Who {
    First,
    Latest,
    Issued(u8),
    Any(u64),
}

/// Overwrites a field of a definition, by its position, so that a new setting is reached too.
#[derive(Debug, Clone, Copy, Arbitrary)]
pub enum Edit {
    Double(u8, Number),
    Whole(u8, Id),
}

#[derive(Debug, Clone, Copy, Arbitrary)]
pub struct Modifier {
    pub setting: u8,
    pub index: Option<Id>,
    pub op: u8,
    pub value: Number,
}

#[derive(Debug, Clone, Copy, Arbitrary)]
pub struct Hit {
    pub source: Who,
    pub damage_type: Id,
    pub flags: Id,
    pub details: Option<[Number; 3]>,
}

/// Where an edited definition goes.
#[derive(Debug, Clone, Copy, Arbitrary)]
pub enum Target {
    Retune,
    Create,
    Define(u8),
}

#[derive(Debug, Arbitrary)]
pub enum Call {
    /// Taken in two parts by the second world.
    Advance(Number),
    AdvanceWhole(Number),
    FriendlyFire(bool),
    EnableEvent(Id, bool),
    Reserve(u8),
    Save,
    Restore,
    LoadFile(bool),
    DefineName(Id, u8),
    EditRules(Id, Vec<Edit>, Target),
    EditEffect(Id, Vec<Edit>, Vec<Modifier>, Target),
    Spawn(Id),
    SpawnWith(Id, Vec<Id>),
    LoadActor,
    HitMany(Vec<(Who, Number)>, Vec<Hit>),
    HealMany(Vec<(Who, Number)>),
    SpendMany(Vec<(Who, Number)>),
    // Thrice, to make these as likely as they are many.
    On(Who, Command),
    OnFirst(Command),
    OnLatest(Command),
}

#[derive(Debug, Arbitrary)]
pub enum Command {
    Despawn,
    SetTeam(Id),
    SetPaused(bool),
    SetRules(Id),
    Hit(Number, Option<Hit>),
    Kill,
    Heal(Number, Id),
    Revive,
    Protect(Number),
    CarryOver,
    AddShield(Id, Number),
    Spend(Number),
    SetSprinting(bool),
    AddStamina(Number),
    Dash,
    Apply(Id, Option<(Who, Id, Number)>),
    RemoveEffect(Id),
    RemoveTagged(Id),
    ClearEffects,
    SetBase(u8, Option<Id>, Number),
    ClearBase(u8, Option<Id>),
    Save,
    Restore,
}
