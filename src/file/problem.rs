//! What is wrong with a rules file, and where.

use super::FileError;
use crate::limits::MAX_NAME_LENGTH;
use crate::{Error, SettingInfo};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};
use core::str::Utf8Error;
use toml::Spanned;

pub(super) enum Problem {
    At { offset: usize, message: String },
    OutOfMemory,
}

impl Problem {
    pub fn at<T>(place: &Spanned<T>, message: impl Display) -> Self {
        Self::At { offset: place.span().start, message: message.to_string() }
    }

    pub fn refused<T>(place: &Spanned<T>, error: Error) -> Self {
        if error == Error::OutOfMemory { Self::OutOfMemory } else { Self::at(place, error) }
    }

    pub fn not_utf8(error: Utf8Error) -> Self {
        Self::At {
            offset: error.valid_up_to(),
            message: "this is not UTF-8: save the file as UTF-8".into(),
        }
    }

    /// `name` is no `kind` that is `known`.
    pub fn unknown<'a>(
        name: &Spanned<impl AsRef<str>>,
        kind: &str,
        known: impl Iterator<Item = &'a str>,
    ) -> Self {
        let (text, known) = (name.get_ref().as_ref(), known.collect::<Vec<_>>());
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let (wanted, allowed) = (letters(text), known.join(", "));
        let twin = known.iter().find(|known| letters(known) == wanted);
        let hint = twin.map(|twin| format!(" (did you mean `{twin}`?)")).unwrap_or_default();
        Self::at(name, format!("unknown {kind} {}{hint}; allowed are {allowed}", Quoted(text)))
    }

    /// The parser knows no keys, so this takes the key from the line.
    pub fn syntax(
        text: &str,
        error: &toml::de::Error,
        setting: impl Fn(&str) -> Option<&'static SettingInfo>,
    ) -> Self {
        let offset = error.span().map_or(0, |span| span.start);
        let start =
            text.get(..offset).and_then(|before| before.rfind('\n')).map_or(0, |end| end + 1);
        let line = text[start..].lines().next().unwrap_or_default().trim();
        let mut message = format!("{} in {}", error.message(), Quoted(line));
        if let Some(info) = line.split_once('=').and_then(|(key, _)| setting(key.trim())) {
            let point = if info.unit.is_whole() { "" } else { ", with a point for decimals" };
            message += &format!("; {} is given once, as {}{point}", info.name, info.allowed());
        }
        Self::At { offset, message }
    }

    pub fn locate(self, bytes: &[u8]) -> FileError {
        let Self::At { offset, message } = self else { return Error::OutOfMemory.into() };
        let line = 1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count();
        FileError::Text { line, message }
    }
}

/// Displays text from the file: cut short, and with what is invisible spelled out.
pub(super) struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut characters = self.0.chars();
        f.write_str("`")?;
        for character in characters.by_ref().take(MAX_NAME_LENGTH) {
            match character {
                '"' | '\'' | '\\' => write!(f, "{character}")?,
                _ => write!(f, "{}", character.escape_debug())?,
            }
        }
        f.write_str(if characters.next().is_some() { "...`" } else { "`" })
    }
}
