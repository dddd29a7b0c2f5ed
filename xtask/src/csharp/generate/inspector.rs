//! The fields of Unity's assets, which hold names where the definitions hold a world's numbers.

use vitals::{Shape, Unit};

use super::definitions::{Member, Table};
use super::text::{block, summary};

/// How the inspector shows one value of a setting.
struct Value<'a> {
    kind: &'a str,
    default: String,
    /// The definition's value, where `$` is the field's. A field without names needs no such step.
    from_names: Option<&'static str>,
}

fn value(member: &Member) -> Value<'_> {
    let named =
        |kind, default: &str, from| Value { kind, default: default.into(), from_names: Some(from) };
    match member.info.unit {
        Unit::DamageType => named("string", "\"\"", "Names.Number(world, NameKind.DamageType, $)"),
        Unit::Group => named("string", "\"\"", "Names.Number(world, NameKind.Group, $)"),
        Unit::Tags => named("List<string>", "new()", "Names.Bits(world, NameKind.Tag, $)"),
        Unit::DamageTypes => {
            let default = format!("new() {{ All = {} }}", member.info.default != 0.0);
            named("DamageTypes", &default, "$.Bits(world)")
        }
        _ => Value { kind: &member.item, default: member.item_default.clone(), from_names: None },
    }
}

/// A setting's field, and the statement that copies it into `def`.
fn field(member: &Member, header: Option<&str>) -> (String, String) {
    let (Value { kind, default, from_names }, name) = (value(member), &member.name);
    let convert = |from: &str| match member.info.unit {
        // The inspector's "Everything" sets all 32 bits, and clearing one flag leaves the rest.
        Unit::Flags(_) => format!("{from} & ({kind}){}", member.info.max),
        _ => from_names.unwrap_or("$").replace('$', from),
    };
    let (declaration, copy) = match member.info.shape {
        Shape::Single => {
            (format!("{kind} {name} = {default}"), format!("def.{name} = {}", convert(name)))
        }
        Shape::PerDamageType => (
            format!("List<TypeValue<{kind}>> {name} = new()"),
            format!(
                "foreach (var entry in {name}) \
                 def.{name}[Names.Number(world, NameKind.DamageType, entry.DamageType)] = entry.Value"
            ),
        ),
        shape => (
            format!("{kind}[] {name} = {{ {} }}", vec![default; shape.count()].join(", ")),
            format!("def.{name} = Array.ConvertAll({name}, item => {})", convert("item")),
        ),
    };
    // The range of the numbers would mean nothing here.
    let help = if from_names.is_some() { member.info.help.into() } else { member.help() };
    let header: String = header.iter().map(|group| format!("[Header({group:?})]\n")).collect();
    let delayed = if kind.contains("string") { "[Delayed]\n" } else { "" };
    let about = summary(&help);
    (
        format!("{about}{header}[Tooltip({help:?})]\n{delayed}public {declaration};\n\n"),
        format!("{copy};\n"),
    )
}

/// A base class for the asset, with the settings under their groups' headings.
pub fn fields(Table { kind, settings }: &Table) -> String {
    let mut sorted: Vec<_> = settings.iter().collect();
    sorted.sort_by_key(|member| {
        settings.iter().position(|first| first.info.group == member.info.group)
    });
    let (fields, copies): (String, String) = sorted
        .chunk_by(|a, b| a.info.group == b.info.group)
        .flat_map(|group| group.iter().enumerate())
        .map(|(position, member)| field(member, (position == 0).then_some(member.info.group)))
        .unzip();
    let head = format!("private protected {kind}Def Fill({kind}Def def, World world)");
    let body = fields + &block(&head, &(copies + "return def;"));
    let about = summary(&format!("The inspector's fields of a `{kind}Asset`."));
    block(&format!("{about}public abstract class {kind}Fields : DefinitionAsset"), &body)
}
