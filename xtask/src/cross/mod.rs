//! The `cross` suite: the reference fight as Linux x64, Windows x64, Linux ARM64 and WebAssembly code.

mod guest;

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

pub use guest::Guest;

use crate::native::Platform::{LinuxArm64, LinuxX64, Wasm32, WindowsX64};
use crate::{tools, util};

/// Each comes with denormals flushed to zero. WebAssembly has no such flags.
const ROUNDINGS: [&str; 4] = ["nearest", "up", "down", "zero"];

pub fn test(sh: &Shell) -> Result<()> {
    let fight = util::root().join("tests/fight");
    let (c_player, js_player) = (fight.join("player.c"), fight.join("player.mjs"));
    let guests = [
        Guest::c_program(sh, LinuxX64, &c_player)?,
        Guest::c_program(sh, WindowsX64, &c_player)?,
        Guest::c_program(sh, LinuxArm64, &c_player)?,
        Guest::node_script(sh, &js_player)?,
    ];
    sh.change_dir(fight);
    let saves = util::scratch()?;
    play_everywhere(sh, &guests, saves.path())?;
    swap_saves(sh, &guests, saves.path())?;
    lint(sh, &c_player, &js_player)
}

fn lint(sh: &Shell, c_player: &Path, js_player: &Path) -> Result<()> {
    let (format, tidy) = (tools::CLANG_FORMAT.get()?, tools::CLANG_TIDY.get()?);
    let (biome, root) = (tools::BIOME.get()?, util::root());
    let config = "--config-file=../../bindings/cpp/.clang-tidy";
    let style = ["--indent-style=space", "--indent-width=4", "--line-width=120"];
    util::capture(cmd!(sh, "{format} --dry-run --Werror {c_player}"))?;
    util::capture(cmd!(sh, "{tidy} --quiet {config} {c_player} -- -std=c99 -I {root}/include"))?;
    util::capture(cmd!(sh, "{biome} ci --error-on-warnings {style...} {js_player}")).map(drop)
}

/// A player prints the checksum, and a hash of every result, event and reading on the way.
fn play_everywhere(sh: &Shell, guests: &[Guest], saves: &Path) -> Result<()> {
    let (checksum, mut first) = (sh.read_file("checksum.txt")?, None);
    for guest in guests {
        let platform = guest.platform;
        let folder = sh.create_dir(saves.join(platform.name()))?;
        let roundings = ROUNDINGS.into_iter().filter(|_| platform != Wasm32);
        for rounding in [None].into_iter().chain(roundings.map(Some)) {
            let output = util::capture(guest.command(sh).arg("play").arg(&folder).args(rounding))?;
            let expected = first.get_or_insert_with(|| output.clone());
            ensure!(
                output.starts_with(checksum.trim()) && output == *expected,
                "{platform}, with rounding {rounding:?}, printed {output:?}; \
                 the checksum is {checksum:?}, and the first player printed {expected:?}"
            );
        }
        println!("{platform} ends the fight in {}", checksum.trim());
    }
    Ok(())
}

fn swap_saves(sh: &Shell, guests: &[Guest], saves: &Path) -> Result<()> {
    let folders: Vec<_> = guests.iter().map(|guest| saves.join(guest.platform.name())).collect();
    let mut first = None;
    for guest in guests {
        let output = util::capture(guest.command(sh).arg("resume").args(&folders))?;
        let (platform, endings) = (guest.platform, output.lines().collect::<Vec<_>>());
        let expected = first.get_or_insert_with(|| endings.first().unwrap_or(&"").to_string());
        ensure!(
            endings == vec![expected.as_str(); guests.len()],
            "{platform} went on from the saves to {endings:?}, not to {expected}"
        );
        println!("{platform} goes on alike from the saves of all {}", guests.len());
    }
    Ok(())
}
