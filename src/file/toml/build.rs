//! Makes the tree from the events, by TOML's rules on which table may be defined where.

use super::events::Event;
use super::{Extent, Failure, Key, Kind, Node, Tree};
use crate::memory::try_push;
use alloc::{string::String, vec, vec::Vec};
use hashbrown::HashTable;
use toml_parser::decoder::StringBuilder;
use toml_parser::parser::EventKind;
use toml_parser::{ErrorSink, ParseError, Span};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

const ROOT: u32 = 0;
const DUPLICATE: &str = "duplicate key";

pub(super) fn tree(source: &str, events: Vec<Event>) -> Result<Tree<'_>, Failure> {
    // What is empty was left out of the text, and will be refused.
    let written = events.iter().filter(|event| !event.span.range().is_empty());
    let keys = written.clone().filter(|event| event.kind == EventKind::SimpleKey).count();
    let nodes = written.filter(|event| !is_closing(event.kind)).count();
    let mut builder = Builder {
        tree: Tree { source, decoded: String::new(), nodes: Vec::new(), children: Vec::new() },
        events: events.into_iter(),
        index: HashTable::new(),
        seed: xxh3_64(source.as_bytes()),
    };
    builder.tree.decoded.try_reserve_exact(source.len())?;
    builder.tree.nodes.try_reserve_exact(1 + nodes)?;
    builder.index.try_reserve(keys, |_| 0).or(Err(Failure::OutOfMemory))?;
    builder.document()?;
    builder.finish()
}

fn is_closing(kind: EventKind) -> bool {
    use EventKind::{ArrayClose, ArrayTableClose, InlineTableClose, StdTableClose};
    matches!(kind, StdTableClose | ArrayTableClose | InlineTableClose | ArrayClose)
}

fn refusal(description: &'static str, offset: u32) -> Failure {
    let place = Span::new_unchecked(offset as usize, offset as usize);
    Failure::Syntax(ParseError::new(description).with_unexpected(place))
}

struct Builder<'a> {
    /// Until it is finished, the content of a list ends at its last item.
    tree: Tree<'a>,
    events: vec::IntoIter<Event>,
    /// The entries of all tables, by parent and key. It has room for every key from the start.
    index: HashTable<u32>,
    /// It comes from the text, so that no text can be made to collide.
    seed: u64,
}

impl<'a> Builder<'a> {
    fn document(&mut self) -> Result<(), Failure> {
        let mut table = self.add(ROOT, Key::default(), Kind::HeadedTable, Extent::default())?;
        while let Some(event) = self.events.next() {
            match event.kind {
                EventKind::SimpleKey => self.entry(table, event)?,
                _ => table = self.header(event)?,
            }
        }
        Ok(())
    }

    /// Gives the table that the entries after it go into.
    fn header(&mut self, open: Event) -> Result<u32, Failure> {
        let first = self.next()?;
        let (parent, key, close) = self.path(ROOT, first, Kind::ImpliedTable)?;
        let span = Extent { start: open.span.start, end: close.span.end };
        let known = self.find(parent, key).map(|id| (id, self.node(id).kind));
        let list = match (open.kind, known) {
            (EventKind::StdTableOpen, None) => {
                return self.add_entry(parent, key, Kind::HeadedTable, span);
            }
            (EventKind::StdTableOpen, Some((id, Kind::ImpliedTable))) => {
                let node = self.node(id);
                (node.key, node.kind, node.span) = (key, Kind::HeadedTable, span);
                return Ok(id);
            }
            (EventKind::ArrayTableOpen, None) => {
                self.add_entry(parent, key, Kind::ListOfTables, span)?
            }
            (EventKind::ArrayTableOpen, Some((id, Kind::ListOfTables))) => id,
            _ => return Err(refusal(DUPLICATE, key.offset)),
        };
        self.add_item(list, Kind::HeadedTable, span)
    }

    /// `a.b = 1`
    fn entry(&mut self, table: u32, first: Event) -> Result<(), Failure> {
        let (parent, key, value) = self.path(table, first, Kind::DottedTable)?;
        let is_open = parent == table || self.node(parent).kind == Kind::DottedTable;
        if !is_open || self.find(parent, key).is_some() {
            return Err(refusal(DUPLICATE, key.offset));
        }
        let id = self.add_entry(parent, key, Kind::List, value.span)?;
        self.fill(id, value)
    }

    /// Gives a node the value that starts with `first`.
    fn fill(&mut self, id: u32, first: Event) -> Result<(), Failure> {
        if first.kind == EventKind::Scalar {
            let raw = first.raw(self.tree.source);
            let (kind, content) = self.decode(|text, error| raw.decode_scalar(text, error))?;
            (self.node(id).kind, self.node(id).content) = (Kind::Scalar(kind), content);
            return Ok(());
        }
        let is_list = first.kind == EventKind::ArrayOpen;
        self.node(id).kind = if is_list { Kind::List } else { Kind::InlineTable };
        loop {
            let event = self.next()?;
            if is_closing(event.kind) {
                self.node(id).span.end = event.span.end;
                return Ok(());
            } else if is_list {
                let item = self.add_item(id, Kind::List, event.span)?;
                self.fill(item, event)?;
            } else {
                self.entry(id, event)?;
            }
        }
    }

    /// Follows the parts of a key through tables, which are made as `kind` if they are new.
    /// Gives the last table, the last part, and the event after the key.
    fn path(
        &mut self,
        mut table: u32,
        mut part: Event,
        kind: Kind,
    ) -> Result<(u32, Key, Event), Failure> {
        loop {
            let raw = part.raw(self.tree.source);
            let ((), decoded) = self.decode(|text, error| raw.decode_key(text, error))?;
            let (key, next) = (Key { offset: part.span.start, decoded }, self.next()?);
            if next.kind != EventKind::SimpleKey {
                return Ok((table, key, next));
            }
            table = match self.find(table, key) {
                Some(id) => self.enter(id, kind).map_err(|why| refusal(why, key.offset))?,
                None => self.add_entry(table, key, kind, part.span)?,
            };
            part = next;
        }
    }

    /// The table that a key goes on in, after a part that is known already.
    fn enter(&mut self, id: u32, kind: Kind) -> Result<u32, &'static str> {
        let node = self.node(id);
        match node.kind {
            Kind::ListOfTables => return Ok(node.content.end),
            Kind::ImpliedTable => node.kind = kind,
            Kind::HeadedTable if kind == Kind::DottedTable => return Err(DUPLICATE),
            Kind::HeadedTable | Kind::DottedTable => {}
            Kind::InlineTable => return Err("cannot add to a table in { } from outside it"),
            Kind::List => return Err("cannot add a key to a list in [ ]"),
            Kind::Scalar(_) => return Err("cannot add a key to a value that is no table"),
        }
        Ok(id)
    }

    fn next(&mut self) -> Result<Event, Failure> {
        self.events.next().ok_or_else(|| refusal("unexpected end", self.tree.source.len() as u32))
    }

    fn node(&mut self, id: u32) -> &mut Node {
        &mut self.tree.nodes[id as usize]
    }

    fn decode<T>(
        &mut self,
        decode: impl FnOnce(&mut dyn StringBuilder<'a>, &mut dyn ErrorSink) -> T,
    ) -> Result<(T, Extent), Failure> {
        let (start, mut error) = (self.tree.decoded.len(), None);
        let value = decode(&mut Tail { text: &mut self.tree.decoded, start }, &mut error);
        let extent = Extent::new(start..self.tree.decoded.len());
        error.map_or(Ok((value, extent)), |error| Err(Failure::Syntax(error)))
    }

    fn text(&self, key: Key) -> &[u8] {
        &self.tree.decoded.as_bytes()[key.decoded.range()]
    }

    fn hash(&self, parent: u32, key: Key) -> u64 {
        xxh3_64_with_seed(self.text(key), self.seed ^ xxh3_64(&parent.to_le_bytes()))
    }

    fn find(&self, parent: u32, key: Key) -> Option<u32> {
        let is_it = |&id: &u32| {
            let node = &self.tree.nodes[id as usize];
            node.parent == parent && self.text(node.key) == self.text(key)
        };
        self.index.find(self.hash(parent, key), is_it).copied()
    }

    fn add(&mut self, parent: u32, key: Key, kind: Kind, span: Extent) -> Result<u32, Failure> {
        let node = Node { parent, key, kind, span, content: Extent::default() };
        try_push(&mut self.tree.nodes, node).or(Err(Failure::OutOfMemory))?;
        Ok(self.tree.nodes.len() as u32 - 1)
    }

    fn add_entry(
        &mut self,
        table: u32,
        key: Key,
        kind: Kind,
        span: Extent,
    ) -> Result<u32, Failure> {
        let id = self.add(table, key, kind, span)?;
        // The last argument is for growing, which it never does.
        self.index.insert_unique(self.hash(table, key), id, |_| 0);
        Ok(id)
    }

    fn add_item(&mut self, list: u32, kind: Kind, span: Extent) -> Result<u32, Failure> {
        let id = self.add(list, Key { offset: span.start, ..Key::default() }, kind, span)?;
        self.node(list).content.end = id;
        Ok(id)
    }

    fn finish(self) -> Result<Tree<'a>, Failure> {
        let Self { mut tree, events, index, .. } = self;
        drop((events, index));
        let Tree { nodes, children, .. } = &mut tree;
        children.try_reserve_exact(nodes.len())?;
        children.extend(1..nodes.len() as u32);
        let place = |&id: &u32| (nodes[id as usize].parent, nodes[id as usize].key.offset);
        children.sort_unstable_by_key(place);
        let mut start = 0;
        while let Some(&first) = children.get(start) {
            let parent = nodes[first as usize].parent;
            let siblings = children[start..].iter();
            let end =
                start + siblings.take_while(|&&id| nodes[id as usize].parent == parent).count();
            nodes[parent as usize].content = Extent::new(start..end);
            start = end;
        }
        Ok(tree)
    }
}

/// Decodes onto the end of a text. That has room, since decoding makes nothing longer.
struct Tail<'a> {
    text: &'a mut String,
    start: usize,
}

impl StringBuilder<'_> for Tail<'_> {
    fn clear(&mut self) {
        self.text.truncate(self.start);
    }

    fn push_str(&mut self, more: &str) -> bool {
        self.text.try_reserve(more.len()).map(|()| self.text.push_str(more)).is_ok()
    }

    fn push_char(&mut self, more: char) -> bool {
        self.push_str(more.encode_utf8(&mut [0; 4]))
    }
}
