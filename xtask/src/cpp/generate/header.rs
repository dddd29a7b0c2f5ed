//! The enums and structs of the C header.

use anyhow::Result;

use crate::api::{self, Api, StructKind};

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

pub struct Header {
    pub enums: Vec<Item<Variant>>,
    pub structs: Vec<Item<Field>>,
}

impl Header {
    pub fn of_core() -> Result<Self> {
        let api = Api::get()?;
        let variant = |it: &api::Variant| Variant {
            name: it.name.into(),
            help: it.help.into(),
            value: it.value,
        };
        let enums = api.enums.iter().map(|it| Item {
            name: it.name.into(),
            help: it.help.into(),
            members: it.variants.iter().map(variant).collect(),
        });
        let structs = api.structs.iter().filter(|it| it.name != "Sizes").map(|it| {
            let field = |field: &api::Field| Field {
                name: field.name.into(),
                help: field.help.into(),
                kind: crate::c::header::type_name(field.ty, it.kind != StructKind::Record)
                    .trim()
                    .replace(" *", "*"),
                length: field.length.map(|it| {
                    it.constant.map_or(it.count.to_string(), |it| format!("VITALS_{it}"))
                }),
            };
            Item {
                name: it.name.into(),
                help: it.help.into(),
                members: it.fields.iter().map(field).collect(),
            }
        });
        Ok(Self { enums: enums.collect(), structs: structs.collect() })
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
