//! Rules files, loaded into a world whose actors already use what they may retune.

#![no_main]

use vitals::{Effect, FileError, Rules};
use vitals_fuzz::{STAGE, exercise, restored};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut world = restored(&STAGE);
    for number in 1..=3 {
        let actor = world.spawn_with(Rules::from_bits(number), &[Effect::from_bits(number)]);
        world.hit(actor.unwrap(), 30.0).unwrap();
    }
    let before = world.checksum();
    match world.load_rules_file(input) {
        Ok(contents) => {
            let after = world.checksum();
            assert_eq!(world.load_rules_file(input).as_ref(), Ok(&contents));
            assert_eq!(world.checksum(), after, "loading a file again changed the world");
            for (position, &rules) in contents.rules.iter().enumerate().take(4) {
                let effect = contents.effects.get(position).copied();
                world.spawn_with(rules, effect.as_slice()).unwrap();
            }
            exercise(&mut world);
        }
        Err(FileError::Text { line, message }) => {
            assert!((1..=input.split(|&byte| byte == b'\n').count()).contains(&line));
            assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
            assert_eq!(world.checksum(), before, "a refused file changed the world");
        }
        Err(error) => panic!("{error}"),
    }
});
