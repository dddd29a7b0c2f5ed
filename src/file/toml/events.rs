//! Runs the parser, and keeps those of its events that make up the tree.

use super::{Extent, Failure};
use crate::memory::try_push;
use alloc::vec::Vec;
use core::cell::OnceCell;
use toml_parser::decoder::Encoding;
use toml_parser::parser::{self, EventKind, RecursionGuard, ValidateWhitespace};
use toml_parser::{Raw, Source, Span};

/// The most brackets within each other, and the most parts of a key. It bounds the stack.
const MAX_DEPTH: u32 = 80;

/// Half the size of the parser's own.
#[derive(Clone, Copy)]
pub(super) struct Event {
    pub kind: EventKind,
    encoding: Option<Encoding>,
    pub span: Extent,
}

impl Event {
    pub fn raw(self, source: &str) -> Raw<'_> {
        let range = self.span.range();
        let span = Span::new_unchecked(range.start, range.end);
        Raw::new_unchecked(source.get(range).unwrap_or_default(), self.encoding, span)
    }
}

/// Keys, scalars and brackets. They follow the grammar up to the first key or scalar that does not
/// decode.
pub(super) fn of(text: &str) -> Result<Vec<Event>, Failure> {
    let source = Source::new(text);
    let (count, mut tokens, mut events) = (source.lex().count(), Vec::new(), Vec::new());
    tokens.try_reserve_exact(count)?;
    tokens.extend(source.lex());
    events.try_reserve_exact(count)?;

    let failure = OnceCell::new();
    let mut keep = |event: parser::Event| {
        use EventKind::{Comment, Error, KeySep, KeyValSep, Newline, ValueSep, Whitespace};
        let (kind, span) = (event.kind(), Extent::new(event.span().start()..event.span().end()));
        if failure.get().is_none()
            && !matches!(
                kind,
                Whitespace | Newline | Comment | KeySep | KeyValSep | ValueSep | Error
            )
            && try_push(&mut events, Event { kind, encoding: event.encoding(), span }).is_err()
        {
            failure.get_or_init(|| Failure::OutOfMemory);
        }
    };
    let mut validator = ValidateWhitespace::new(&mut keep, source);
    let mut guard = RecursionGuard::new(&mut validator, MAX_DEPTH);
    parser::parse_document(&tokens, &mut guard, &mut |error| {
        failure.get_or_init(|| Failure::Syntax(error));
    });
    failure.into_inner().map_or(Ok(events), Err)
}
