//! Random texts get the same verdict and the same tree as from the `toml` crate.

use super::{ScalarKind, Tree, Value};
use ::toml::de::{DeTable, DeValue};
use alloc::{format, string::String, vec::Vec};
use fastrand::Rng;

fn key(rng: &mut Rng) -> String {
    let parts = ["a", "b", "c", "'a'", " \"\\u0062\" ", "\"\""];
    (0..rng.usize(1..4)).map(|_| parts[rng.usize(..parts.len())]).collect::<Vec<_>>().join(".")
}

fn value(rng: &mut Rng) -> String {
    let scalars =
        ["1", "-1_0.5e1", "0xff", "true", "inf", "'é'", "\"a\\n\"", "\"\"\"\na\\\n b\"\"\""];
    let count = rng.usize(..3);
    match rng.u8(..5) {
        0 => format!("[{}]", (0..count).map(|_| value(rng)).collect::<Vec<_>>().join(",\n")),
        1 => format!("{{{}}}", (0..count).map(|_| entry(rng)).collect::<Vec<_>>().join(", ")),
        _ => scalars[rng.usize(..scalars.len())].into(),
    }
}

fn entry(rng: &mut Rng) -> String {
    format!("{} = {}", key(rng), value(rng))
}

fn document(rng: &mut Rng) -> String {
    let line = |_| match rng.u8(..4) {
        0 => format!("[{}]\n", key(rng)),
        1 => format!("[[{}]] # note\n", key(rng)),
        _ => entry(rng) + "\n",
    };
    let mut text: Vec<char> = (0..6).map(line).collect::<String>().chars().collect();
    for _ in 0..rng.usize(..5).saturating_sub(2) {
        let (position, typos) = (rng.usize(..text.len()), b"[]{}=.,\"'\\#\n\r a1");
        match rng.bool() {
            true => text.insert(position, typos[rng.usize(..typos.len())].into()),
            false => drop(text.remove(position)),
        }
    }
    text.into_iter().collect()
}

fn ours(value: Value<'_>) -> String {
    let inner = if let Some(table) = value.table() {
        let entries = table.entries().map(|(key, value)| (key.offset, key.text, ours(value)));
        format!("{{{:?}}}", entries.collect::<Vec<_>>())
    } else if let Some(items) = value.list() {
        format!("{:?}", items.map(ours).collect::<Vec<_>>())
    } else {
        match value.scalar().unwrap() {
            (ScalarKind::String, text) => format!("{text:?}"),
            (_, text) => text.into(),
        }
    };
    format!("{} {} {inner}", value.offset(), value.source().len())
}

fn theirs(span: core::ops::Range<usize>, value: &DeValue<'_>) -> String {
    let nested = |value: &::toml::Spanned<DeValue<'_>>| theirs(value.span(), value.get_ref());
    let inner = match value {
        DeValue::Table(table) => {
            let entries =
                table.iter().map(|(key, it)| (key.span().start, key.get_ref(), nested(it)));
            let mut entries: Vec<_> = entries.collect();
            entries.sort();
            format!("{{{entries:?}}}")
        }
        DeValue::Array(items) => format!("{:?}", items.iter().map(nested).collect::<Vec<_>>()),
        DeValue::String(text) => format!("{text:?}"),
        DeValue::Integer(integer) => integer.as_str().into(),
        DeValue::Float(float) => float.as_str().into(),
        DeValue::Boolean(boolean) => format!("{boolean}"),
        DeValue::Datetime(time) => format!("{time}"),
    };
    format!("{} {} {inner}", span.start, span.len())
}

#[test]
fn random_texts_mean_what_they_do_to_the_toml_crate() {
    let (mut rng, mut valid) = (Rng::with_seed(1), 0);
    for _ in 0..20_000 {
        let text = document(&mut rng);
        let tree = Tree::parse(&text).ok().map(|tree| ours(tree.root().0));
        let table = DeTable::parse(&text).ok().map(|table| DeValue::Table(table.into_inner()));
        assert_eq!(tree, table.map(|table| theirs(0..0, &table)), "{text}");
        valid += usize::from(tree.is_some());
    }
    assert!((2_000..18_000).contains(&valid), "{valid} were valid");
}
