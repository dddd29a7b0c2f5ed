//! Adds to classes that the godot crate has registered.

use godot::meta::ClassId;
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use godot::register::private::constant::{ConstantKind, ExportConstant, IntegerConstant};
use godot::sys::{get_library, interface_fn};

/// With an `index`, the accessors take it as their first argument.
pub fn add_property(
    class: ClassId,
    info: &PropertyInfo,
    (getter, setter): (&str, &str),
    index: Option<usize>,
) {
    let (getter, setter) = (StringName::from(getter), StringName::from(setter));
    // SAFETY: every pointer is to a value that outlives the call, and Godot copies them.
    unsafe {
        interface_fn!(classdb_register_extension_class_property_indexed)(
            get_library(),
            class.string_sys(),
            &info.property_sys(),
            setter.string_sys(),
            getter.string_sys(),
            index.map_or(-1, |index| index as i64),
        );
    }
}

pub fn add_group(class: ClassId, name: &str) {
    // SAFETY: as in `add_property`.
    unsafe {
        interface_fn!(classdb_register_extension_class_property_group)(
            get_library(),
            class.string_sys(),
            GString::from(name).string_sys(),
            GString::new().string_sys(),
        );
    }
}

pub fn add_subgroup(class: ClassId, name: &str) {
    // SAFETY: as in `add_property`.
    unsafe {
        interface_fn!(classdb_register_extension_class_property_subgroup)(
            get_library(),
            class.string_sys(),
            GString::from(name).string_sys(),
            GString::new().string_sys(),
        );
    }
}

pub fn add_enum<'a>(
    class: ClassId,
    name: &str,
    is_flags: bool,
    values: impl Iterator<Item = (&'a str, i64)>,
) {
    let values = values.map(|(name, value)| IntegerConstant::new(name, value)).collect();
    let kind = match is_flags {
        true => ConstantKind::Bitfield { name: name.into(), flags: values },
        false => ConstantKind::Enum { name: name.into(), enumerators: values },
    };
    ExportConstant::new(class, kind).register();
}

/// Loads the help that the godot crate made of a class's comments again, with more XML in it.
pub fn add_help(class: ClassId, methods: &str, members: &str, constants: &str) {
    let tag = format!("<class name=\"{class}\"");
    let Some(xml) = godot::docs::__gather_xml_docs().find(|xml| xml.contains(&tag)) else { return };
    let more = format!("<methods>{methods}</methods><constants>{constants}</constants>");
    let xml = xml.replace("<members>", &format!("{more}<members>{members}"));
    // SAFETY: the pointer and the length are those of `xml`.
    unsafe {
        interface_fn!(editor_help_load_xml_from_utf8_chars_and_len)(
            xml.as_ptr().cast(),
            xml.len() as i64,
        );
    }
}
