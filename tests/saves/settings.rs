//! Saves know a setting by its number and leave its default out, so what `settings.txt` lists may
//! be added to, but never changed.

use vitals::{EffectSetting, Setting, SettingInfo, Unit};

const PROMISED: &str = include_str!("settings.txt");

fn settings() -> impl Iterator<Item = (String, &'static SettingInfo)> {
    let rules = Setting::ALL.map(|it| (format!("rules {}", it as u32), it.info()));
    let effects = EffectSetting::ALL.map(|it| (format!("effect {}", it as u32), it.info()));
    rules.into_iter().chain(effects)
}

/// A line for the setting, and one for each of its options.
fn lines((number, info): (String, &SettingInfo)) -> Vec<String> {
    let SettingInfo { name, default, min, max, modifiable, may_be_forever, .. } = info;
    let (meaning, options) = match info.unit {
        Unit::Choice(options) => ("Choice".into(), options.values),
        Unit::Flags(options) => ("Flags".into(), options.values),
        unit => (format!("{unit:?} from {min} to {max}"), &[][..]),
    };
    let traits = [(modifiable, " modifiable"), (may_be_forever, " or forever")];
    let traits: String = traits.iter().filter(|it| *it.0).map(|it| it.1).collect();
    let count = info.shape.count();
    let options = options.iter().zip(0..).map(|(it, n)| format!("{number} option {n} {}", it.0));
    let setting = format!("{number} {name}[{count}] = {default}, {meaning}{traits}");
    [setting].into_iter().chain(options).collect()
}

#[test]
fn settings_keep_their_numbers_units_defaults_and_ranges() {
    let current: Vec<_> = settings().flat_map(lines).collect();
    for line in PROMISED.lines() {
        assert!(current.iter().any(|it| it == line), "old saves rely on `{line}`");
    }
    let new: Vec<_> =
        current.into_iter().filter(|it| !PROMISED.lines().any(|line| line == it)).collect();
    assert!(new.is_empty(), "add these lines to tests/saves/settings.txt:\n{}", new.join("\n"));
}
