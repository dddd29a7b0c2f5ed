//! A world's names, rules and effects in its save.

use super::definitions::Saved;
use super::ensure;
use super::envelope::{Reader, Sink};
use crate::catalog::{Catalog, Definitions};
use crate::limits::MAX_DEFINITIONS;
use crate::{Error, Name, NameKind};
use zerocopy::little_endian::U16;

pub(super) fn write_catalog(catalog: &Catalog, sink: &mut impl Sink) {
    for names in &catalog.names {
        sink.put(U16::new(names.len() as u16));
        names.iter().for_each(|name| sink.put_name(name));
    }
    write_definitions(&catalog.rules, sink);
    write_definitions(&catalog.effects, sink);
}

fn write_definitions<T: Saved>(definitions: &Definitions<T>, sink: &mut impl Sink) {
    sink.put(U16::new(definitions.0.len() as u16));
    for definition in &definitions.0 {
        sink.put_name(&definition.name);
        definition.tuning.write(sink);
    }
}

/// `catalog` is empty or sound, before and after. In a rollback it is mostly the right one already.
pub(super) fn read_catalog(reader: &mut Reader<'_>, catalog: &mut Catalog) -> Result<(), Error> {
    if !catalog.rules.0.is_empty() && reader.skip_if_same(|sink| write_catalog(catalog, sink)) {
        return Ok(());
    }
    catalog.clear();
    fill(reader, catalog).inspect_err(|_| catalog.clear())
}

fn fill(reader: &mut Reader<'_>, catalog: &mut Catalog) -> Result<(), Error> {
    for kind in NameKind::ALL {
        let count = reader.take::<U16>()?.get();
        ensure(usize::from(count) <= kind.limit(), "number of names")?;
        for _ in 0..count {
            let name = reader.take_name()?;
            ensure(!name.is_none() && catalog.number_of(kind, name.as_str()).is_none(), "name")?;
            catalog.add_name(kind, name)?;
        }
    }
    read_definitions(reader, &mut catalog.rules)?;
    read_definitions(reader, &mut catalog.effects)?;
    let has_default_type = catalog.number_of(NameKind::DamageType, Name::DEFAULT) == Some(0);
    ensure(has_default_type && catalog.rules.find(Name::DEFAULT) == Some(0), "defaults")
}

fn read_definitions<T: Saved>(
    reader: &mut Reader<'_>,
    definitions: &mut Definitions<T>,
) -> Result<(), Error> {
    let count = reader.take::<U16>()?.get();
    ensure(usize::from(count) <= MAX_DEFINITIONS, "number of definitions")?;
    for _ in 0..count {
        let name = reader.take_name()?;
        ensure(name.is_none() || definitions.find(name.as_str()).is_none(), "name")?;
        definitions.add(name, T::read(reader)?)?;
    }
    Ok(())
}
