//! The C++ wrapper's enums, structs and definitions.

use vitals::{SettingInfo, Shape, Unit};

use super::header::{Field, Header, Item, Variant};
use super::{RESULTS, comment, definitions, each, pascal};

const UNWRITTEN: &str = "namespace detail {
/// Asks for a struct whose fields the library is about to write.
struct Unwritten {};
}  // namespace detail

";

pub fn files(header: &Header) -> [(&'static str, String); 3] {
    let is_definition = |item: &&Item<Field>| item.name.ends_with("Def");
    let structs = header.structs.iter().filter(|item| !is_definition(item));
    let definitions = each(definitions(), |(name, settings)| {
        let items = header.structs.iter().filter(|item| item.name == name);
        each(items, |item| definition(item, &settings))
    });
    [
        ("enums.hpp", file("#include <cstdint>", &each(&header.enums, enumeration))),
        (
            "structs.hpp",
            file(
                "#include <vitals.h>\n\n#include <array>\n#include <cstddef>\n\n\
                 #include \"enums.hpp\"\n#include \"handles.hpp\"",
                &format!("{UNWRITTEN}{}", each(structs, structure)),
            ),
        ),
        (
            "defs.hpp",
            file(
                "#include <vector>\n\n#include \"arrays.hpp\"\n#include \"structs.hpp\"",
                &definitions,
            ),
        ),
    ]
}

fn file(includes: &str, body: &str) -> String {
    format!("\n{includes}\n\nnamespace vitals {{\n\n{body}}}  // namespace vitals\n")
}

fn enumeration(Item { name, help, members }: &Item<Variant>) -> String {
    let mut variants = each(members, |Variant { name, help, value }| {
        format!("{}    {name} = {value},\n", comment("    /// ", help))
    });
    let mut operators = String::new();
    if name.ends_with("Flags") {
        variants.insert_str(0, "    None = 0,\n");
        operators = each(["|", "&"], |op| {
            format!(
                "constexpr {name} operator{op}({name} a, {name} b) noexcept {{\n    \
                 return static_cast<{name}>(static_cast<std::uint32_t>(a) {op} static_cast<std::uint32_t>(b));\n}}\n\
                 constexpr {name}& operator{op}=({name}& a, {name} b) noexcept {{ return a = a {op} b; }}\n\n"
            )
        });
    }
    let help = comment("/// ", help);
    format!("{help}enum class {name} : std::uint32_t {{\n{variants}}};\n\n{operators}")
}

/// C takes enums as plain integers where they are inputs.
fn field_type(owner: &str, field: &Field) -> String {
    match (owner, field.name.as_str(), field.kind.as_str()) {
        ("HitOptions", "flags", _) => "HitFlags".into(),
        ("Modifier", "setting", _) => "Setting".into(),
        ("Modifier", "op", _) => "ModifierOp".into(),
        (.., "VitalsActor") => "ActorId".into(),
        _ if field.is_bool() => "bool".into(),
        (.., kind) if kind.ends_with("_t") => format!("std::{kind}"),
        (.., kind) => kind.trim_start_matches("Vitals").into(),
    }
}

/// It has the layout of its C twin, so that arrays cross without a copy.
fn structure(Item { name, help, members }: &Item<Field>) -> String {
    // Zeroing or copying a result would cost up to a third of a call, so the library writes it in place.
    let is_result = RESULTS.contains(&name.as_str());
    let mut fields = each(members, |field| {
        let kind = field_type(name, field);
        let default = if is_result { "" } else { "{}" };
        let kind = field.length.iter().fold(kind, |kind, n| format!("std::array<{kind}, {n}>"));
        let help = if field.is_padding() { "".into() } else { comment("    /// ", &field.help) };
        format!("{help}    {kind} {}{default};\n", field.name)
    });
    if is_result {
        let zero = |field: &Field| match field.kind.as_str() {
            "VitalsOutcome" => format!("{}(Outcome::Gone)", field.name),
            _ => format!("{}()", field.name),
        };
        let zeros: Vec<_> = members.iter().map(zero).collect();
        fields += &format!(
            "\n    {name}() noexcept :\n{}    {{}}\n    explicit {name}(detail::Unwritten) noexcept {{}}\n",
            comment("        ", &zeros.join(", "))
        );
    }
    let offsets = each(members, |Field { name: field, .. }| {
        format!("static_assert(offsetof({name}, {field}) == offsetof(Vitals{name}, {field}));\n")
    });
    format!(
        "{}struct {name} {{\n{fields}}};\n\
         static_assert(sizeof({name}) == sizeof(Vitals{name}));\n{offsets}\n",
        comment("/// ", help)
    )
}

fn setting(info: &SettingInfo) -> String {
    let number = info.default;
    let (kind, default) = match info.unit {
        Unit::Switch => ("bool", (number != 0.0).to_string()),
        Unit::Choice(options) => {
            let variant = pascal(options.values[number as usize].0);
            (options.name, format!("{}::{variant}", options.name))
        }
        Unit::Flags(options) => (options.name, format!("{}{{{number}}}", options.name)),
        unit if unit.is_whole() => ("std::uint32_t", format!("{number}U")),
        _ => ("double", format!("{number:?}")),
    };
    let help = comment("    /// ", &format!("{} Allowed: {}.", info.help, info.allowed()));
    let (name, count) = (info.name, info.shape.count());
    match info.shape {
        Shape::Single => format!("{help}    {kind} {name} = {default};\n"),
        _ => format!(
            "{help}    std::array<{kind}, {count}> {name} = detail::filled<{kind}, {count}>({default});\n"
        ),
    }
}

fn definition(Item { name, help, members }: &Item<Field>, settings: &[&SettingInfo]) -> String {
    let mut fields = each(settings, |info| setting(info));
    if let Some(field) = members.iter().find(|field| field.name == "modifiers") {
        fields += &format!("    /// {}\n    std::vector<Modifier> modifiers{{}};\n", field.help);
    }
    let pairs =
        each(settings, |SettingInfo { name, .. }| format!("    visit(a.{name}, b.{name});\n"));
    format!(
        "{}struct {name} {{\n{fields}}};\n\nnamespace detail {{\n\
         /// Visits each setting in a `{name}` and its C twin.\n\
         template <class A, class B, class Visit>\n\
         void pair_settings(const Vitals{name}* /*kind*/, A& a, B& b, Visit visit) {{\n{pairs}}}\n\
         }}  // namespace detail\n\n",
        comment("/// ", help)
    )
}
