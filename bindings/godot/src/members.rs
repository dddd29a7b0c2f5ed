//! Properties, methods and enums that are declared as data, with their help.

use crate::engine::{self, Method};
use crate::enums::Enumeration;
use godot::meta::ClassId;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};

pub struct Property {
    pub info: PropertyInfo,
    pub getter: String,
    /// Empty if it is read-only.
    pub setter: String,
    pub index: Option<usize>,
    pub group: String,
    pub subgroup: String,
    pub help: String,
}

/// The name of the property that a getter reads.
pub fn property_of(getter: &str) -> &str {
    getter.strip_prefix("get_").or(getter.strip_prefix("is_")).unwrap_or(getter)
}

impl Property {
    /// A read-only property.
    pub fn reading<T: GodotConvert>(getter: &str, help: &str) -> Self {
        Self::new(T::godot_shape().to_var_property(property_of(getter)), getter, help)
    }

    /// A property that the inspector shows and scenes store, with `get_NAME` and `set_NAME`.
    pub fn exported<T: GodotConvert>(name: &str, help: &str) -> Self {
        Self::new(T::godot_shape().to_export_property(name), &format!("get_{name}"), help)
            .settable()
    }

    pub fn new(info: PropertyInfo, getter: &str, help: &str) -> Self {
        Self {
            info,
            getter: getter.into(),
            setter: String::new(),
            index: None,
            group: String::new(),
            subgroup: String::new(),
            help: help.trim().into(),
        }
    }

    pub fn settable(self) -> Self {
        Self { setter: format!("set_{}", self.info.property_name), ..self }
    }

    pub fn in_group(self, group: &str) -> Self {
        Self { group: group.into(), ..self }
    }

    pub fn with_usage(mut self, usage: PropertyUsageFlags) -> Self {
        self.info.usage = usage;
        self
    }

    pub fn with_hint(mut self, hint: PropertyHint, text: &str) -> Self {
        self.info.hint_info = PropertyHintInfo { hint, hint_string: text.into() };
        self
    }
}

pub struct Members {
    pub class: ClassId,
    pub methods: Vec<Method>,
    pub properties: Vec<Property>,
    pub enums: Vec<Enumeration>,
}

impl Members {
    pub fn of<T: GodotClass>(properties: impl IntoIterator<Item = Property>) -> Self {
        let properties = properties.into_iter().collect();
        Self { class: T::class_id(), methods: Vec::new(), properties, enums: Vec::new() }
    }

    pub fn register(&self) {
        self.methods.iter().for_each(|method| (method.add)(self.class, method.name));
        let (mut group, mut subgroup) = ("", "");
        for property in &self.properties {
            if property.group != group {
                (group, subgroup) = (&property.group, "");
                engine::add_group(self.class, group);
            }
            if property.subgroup != subgroup {
                subgroup = &property.subgroup;
                engine::add_subgroup(self.class, subgroup);
            }
            let accessors = (property.getter.as_str(), property.setter.as_str());
            engine::add_property(self.class, &property.info, accessors, property.index);
        }
        for Enumeration { name, is_flags, values } in &self.enums {
            let values = values.iter().map(|value| (value.name, value.number));
            engine::add_enum(self.class, name, *is_flags, values);
        }
    }

    /// Godot takes the descriptions from here, and types and values from the class itself.
    pub fn document(&self) {
        let methods = self.methods.iter().map(|Method { name, help, .. }| {
            format!(r#"<method name="{name}"><description>{}</description></method>"#, markup(help))
        });
        let members = self.properties.iter().map(|Property { info, help, .. }| {
            format!(r#"<member name="{}" type="">{}</member>"#, info.property_name, markup(help))
        });
        let constants = self.enums.iter().flat_map(|it| &it.values).map(|value| {
            let (name, number, help) = (&value.name, value.number, markup(value.help.trim()));
            format!(r#"<constant name="{name}" value="{number}">{help}</constant>"#)
        });
        let (methods, members): (String, String) = (methods.collect(), members.collect());
        engine::add_help(self.class, &methods, &members, &constants.collect::<String>());
    }
}

/// Text with `code` in it, as BBCode inside XML.
fn markup(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    let part = |(position, part): (usize, &str)| match position % 2 {
        0 => part.to_owned(),
        _ => format!("[code]{part}[/code]"),
    };
    text.split('`').enumerate().map(part).collect()
}
