//! Reads the enums and structs back out of the C header, whose layout cbindgen keeps regular.

use anyhow::{Context, Result};

/// An enum or a struct, named without the `Vitals` prefix.
pub struct Item<T> {
    pub name: String,
    pub help: String,
    pub members: Vec<T>,
}

pub struct Variant {
    /// As in Rust: `NoEffect`.
    pub name: String,
    pub help: String,
    pub value: u32,
}

pub struct Field {
    pub name: String,
    pub help: String,
    /// The C type, of one element if it is an array.
    pub kind: String,
    pub length: Option<String>,
}

#[derive(Default)]
pub struct Header {
    pub enums: Vec<Item<Variant>>,
    pub structs: Vec<Item<Field>>,
}

impl Header {
    pub fn of_core() -> Result<Self> {
        Self::parse(vitals::ffi::generated::HEADER)
    }

    fn parse(text: &str) -> Result<Self> {
        let (mut header, mut help) = (Self::default(), String::new());
        let mut lines = text.lines().map(str::trim);
        while let Some(line) = lines.next() {
            if let Some(name) = line.strip_prefix("enum Vitals") {
                let (body, _) = body(&mut lines, ',');
                let members = variants(body).with_context(|| format!("reading {line}"))?;
                header.enums.push(Item { name: name.into(), help: help.clone(), members });
            } else if line == "typedef struct {" {
                let (body, end) = body(&mut lines, ';');
                let name = end.trim_start_matches("} Vitals").trim_end_matches(';').into();
                let members = body.into_iter().map(field).collect::<Option<_>>();
                let members = members.with_context(|| format!("reading {end}"))?;
                header.structs.push(Item { name, help: help.clone(), members });
            } else {
                read_comment(line, &mut help);
            }
        }
        Ok(header)
    }
}

impl Field {
    pub fn is_padding(&self) -> bool {
        self.name.starts_with("reserved")
    }

    /// C has only integers for a yes or no, so the help text tells them apart.
    pub fn is_bool(&self) -> bool {
        self.kind == "uint8_t" && self.help.starts_with("Whether")
    }
}

/// Whether the line belongs to a comment, whose text so far is `help`.
fn read_comment(line: &str, help: &mut String) -> bool {
    match line.strip_prefix("* ") {
        Some(text) => *help = format!("{help} {text}").trim_start().into(),
        None if line == "/**" => help.clear(),
        None => return line == "*/",
    }
    true
}

/// Each member's declaration and help text, and the line that closes them.
fn body<'a>(
    lines: &mut impl Iterator<Item = &'a str>,
    terminator: char,
) -> (Vec<(&'a str, String)>, &'a str) {
    let (mut members, mut help) = (Vec::new(), String::new());
    for line in lines {
        if line.starts_with('}') {
            return (members, line);
        }
        if !read_comment(line, &mut help) {
            members.extend(line.strip_suffix(terminator).map(|member| (member, help.clone())));
        }
    }
    (members, "")
}

/// The prefix to drop is the words that the last variant shares with all others but `VITALS_OK`.
fn variants(body: Vec<(&str, String)>) -> Option<Vec<Variant>> {
    let mut prefix = body.last()?.0;
    while !body.iter().all(|(line, _)| line.starts_with(prefix) || line.starts_with("VITALS_OK "))
        || !prefix.ends_with('_')
    {
        prefix = &prefix[..prefix.len().checked_sub(1)?];
    }
    let variant = |(line, help): (&str, String)| {
        let (name, value) = line.split_once(" = ")?;
        let name = name.strip_prefix(prefix).or(name.strip_prefix("VITALS_"))?;
        Some(Variant { name: super::pascal(name), help, value: value.parse().ok()? })
    };
    body.into_iter().map(variant).collect()
}

fn field((line, help): (&str, String)) -> Option<Field> {
    let (line, length) = match line.split_once('[') {
        Some((line, length)) => (line, Some(length.strip_suffix(']')?.into())),
        None => (line, None),
    };
    let (kind, name) = line.split_at(line.rfind([' ', '*'])? + 1);
    Some(Field { name: name.into(), help, kind: kind.trim().replace(" *", "*"), length })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variants_have_the_names_of_the_core() -> Result<()> {
        let header = Header::of_core()?;
        let names = |name: &str| -> Vec<String> {
            let items = header.enums.iter().filter(|item| item.name == name);
            items.flat_map(|item| &item.members).map(|variant| variant.name.clone()).collect()
        };
        assert_eq!(names("EventKind"), vitals::EventKind::ALL.map(|kind| format!("{kind:?}")));
        assert_eq!(names("Setting"), vitals::Setting::ALL.map(|setting| format!("{setting:?}")));
        assert_eq!(names("Status")[..2], ["Ok", "NullPointer"]);
        Ok(())
    }
}
