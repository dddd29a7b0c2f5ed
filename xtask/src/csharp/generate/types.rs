//! The core's enums, structs and limits, read from its source and written in C#'s idiom.

use std::fs;

use anyhow::{Context, Result, bail};
use heck::ToUpperCamelCase;
use syn::{Attribute, Expr, Field, Item, ItemEnum, ItemStruct, Lit, Meta, Type, Visibility};
use vitals::limits::{MAX_SHIELDS, MAX_STAGES};

use super::imports::type_name;
use super::text::{block, summary};
use crate::util::{files_under, root};

const SEQUENTIAL: &str = "[StructLayout(LayoutKind.Sequential)]\n";
/// The structs that callers fill in. The rest are read-only.
const INPUTS: [&str; 3] = ["HitOptions", "ApplyOptions", "Credit"];
/// The struct that stands for an array, by the limit that is its length.
///
/// No struct here has a fixed buffer: .NET would guard the stack of each method that holds one,
/// which doubles the cost of a hit.
const ARRAYS: [(&str, usize, &str, &str); 2] = [
    ("MAX_SHIELDS", MAX_SHIELDS, "PerShield", "One number for each shield layer, outermost first."),
    ("MAX_STAGES", MAX_STAGES, "PerStage", "One number for each wound stage, best first."),
];

pub fn items() -> Result<Vec<Item>> {
    let folder = root().join("src/types");
    let files = files_under(&folder)?.into_iter().map(|file| folder.join(file));
    let mut items = Vec::new();
    for file in files.chain([root().join("src/limits.rs")]) {
        items.extend(syn::parse_file(&fs::read_to_string(file)?)?.items);
    }
    let settings = syn::parse_file(vitals::ffi::generated::SETTINGS)?.items;
    items.extend(settings.into_iter().filter(|item| matches!(item, Item::Enum(_))));
    Ok(items)
}

fn enum_items(items: &[Item]) -> impl Iterator<Item = &ItemEnum> {
    items.iter().filter_map(|item| if let Item::Enum(item) = item { Some(item) } else { None })
}

pub fn enums(items: &[Item]) -> Result<String> {
    let mut text = String::new();
    for item in enum_items(items) {
        let (mut head, mut body) = (doc(&item.attrs), String::new());
        if item.ident.to_string().ends_with("Flags") {
            head += "[Flags]\n";
            body += &(summary("No flag is set.") + "None = 0,\n");
        }
        for variant in &item.variants {
            let (_, value) = variant.discriminant.as_ref().context("a variant has no number")?;
            body += &format!("{}{} = {},\n", doc(&variant.attrs), variant.ident, literal(value)?);
        }
        text += &(block(&format!("{head}public enum {}", item.ident), &body) + "\n");
    }
    Ok(text)
}

pub fn actor_events(items: &[Item]) -> Result<String> {
    let kinds = enum_items(items).find(|item| item.ident == "EventKind").context("no EventKind")?;
    // Lost events belong to no actor.
    let events = kinds.variants.iter().filter(|kind| kind.ident != "EventsLost").map(|kind| {
        let name = &kind.ident;
        let head = format!("{}public event Action<Actor, VitalsEvent> {name}", doc(&kind.attrs));
        let call = format!("(EventKind.{name}, value);");
        block(&head, &format!("add => Subscribe{call}\nremove => Unsubscribe{call}")) + "\n"
    });
    Ok(block("public readonly partial struct Actor", &events.collect::<String>()))
}

pub fn limits(items: &[Item]) -> Result<String> {
    let mut body = String::new();
    for item in items {
        let Item::Const(item) = item else { continue };
        if matches!(item.vis, Visibility::Public(_)) {
            let name = item.ident.to_string().to_upper_camel_case();
            let (kind, value) = (shown_type(&name_of(&item.ty)?), literal(&item.expr)?);
            body += &format!("{}public const {kind} {name} = {value};\n\n", doc(&item.attrs));
        }
    }
    let head = summary("Every limit of the library. Input past one is refused.");
    Ok(block(&(head + "public static class Limits"), &body))
}

pub fn structs(items: &[Item]) -> Result<String> {
    let mut text = String::new();
    for item in items {
        match item {
            // The handles, which are tuples, are written by hand.
            Item::Struct(item) if matches!(item.fields, syn::Fields::Named(_)) => {
                text += &(data_struct(item)? + "\n");
            }
            _ => {}
        }
    }
    Ok(text + &ARRAYS.map(array_struct).join("\n"))
}

/// Private fields with the core's names and widths, and a property over each.
fn data_struct(item: &ItemStruct) -> Result<String> {
    let name = type_name(item.ident.to_string());
    let is_input = INPUTS.contains(&name.as_str());
    let (mut fields, mut properties, mut shown) = (String::new(), String::new(), Vec::new());
    let mut padding = String::new();
    for field in &item.fields {
        let private = field.ident.as_ref().context("a field has no name")?.to_string();
        let stored = stored_type(&field.ty)?;
        if let Some(length) = stored.strip_prefix("Padding") {
            padding = block(
                &format!("{SEQUENTIAL}private struct {stored}"),
                &numbered_fields("byte", length.parse()?),
            ) + "\n";
        }
        fields += &format!("private {stored} {private};\n");
        if !private.starts_with("reserved") {
            properties += &property(field, (&stored, &private), is_input);
            shown.push(format!("{0} = {{{0}}}", private.to_upper_camel_case()));
        }
    }
    let to_string = format!(
        "/// <inheritdoc/>\npublic override readonly string ToString() => $\"{{{{ {} }}}}\";",
        shown.join(", ")
    );
    let head = format!("{}{SEQUENTIAL}public partial struct {name}", doc(&item.attrs));
    Ok(block(&head, &format!("{fields}\n{padding}{properties}{to_string}")))
}

fn property(field: &Field, (stored, private): (&str, &str), is_input: bool) -> String {
    let shown = name_of(&field.ty).map_or(stored.to_owned(), |rust| shown_type(&rust));
    let (get, set) = match shown.as_str() {
        "bool" => (format!("{private} != 0"), "(byte)(value ? 1 : 0)".to_owned()),
        same if same == stored => (private.to_owned(), "value".to_owned()),
        _ => (format!("({shown}){private}"), format!("({stored})value")),
    };
    let (doc, name) = (doc(&field.attrs), private.to_upper_camel_case());
    match is_input {
        true => format!(
            "{doc}public {shown} {name} {{ readonly get => {get}; set => {private} = {set}; }}\n\n"
        ),
        false => format!("{doc}public readonly {shown} {name} => {get};\n\n"),
    }
}

fn numbered_fields(kind: &str, count: usize) -> String {
    (0..count).map(|position| format!("private {kind} item{position};\n")).collect()
}

fn array_struct((limit, count, name, about): (&str, usize, &str, &str)) -> String {
    let length = format!("Limits.{}", limit.to_upper_camel_case());
    let pinned = |value| format!("fixed (double* first = &item0) return {value};");
    let item = "(uint)index < Length ? first[index] : \
                throw new ArgumentOutOfRangeException(nameof(index))";
    let body = [
        numbered_fields("double", count),
        summary("How many there are.") + &format!("public readonly int Length => {length};\n"),
        summary("The number at a position.")
            + &block("public readonly double this[int index]", &block("get", &pinned(item))),
        summary("The numbers as an array.")
            + &block(
                "public readonly double[] ToArray()",
                &pinned("new Span<double>(first, Length).ToArray()"),
            ),
        "/// <inheritdoc/>\npublic override readonly string ToString() => \
         $\"[{string.Join(\", \", ToArray())}]\";"
            .into(),
    ];
    block(&format!("{}{SEQUENTIAL}public unsafe struct {name}", summary(about)), &body.join("\n"))
}

fn stored_type(rust: &Type) -> Result<String> {
    if let Type::Path(name) = rust
        && let syn::PathArguments::AngleBracketed(padding) = &name.path.segments[0].arguments
        && let syn::GenericArgument::Type(inner) = &padding.args[0]
    {
        return stored_type(inner);
    }
    if let Type::Array(array) = rust {
        let is_limit = |limit| matches!(&array.len, Expr::Path(name) if name.path.is_ident(limit));
        return Ok(match ARRAYS.iter().find(|(limit, ..)| is_limit(limit)) {
            Some((_, _, name, _)) => name.to_string(),
            None if name_of(&array.elem)? == "u8" => format!("Padding{}", literal(&array.len)?),
            None => bail!("an array is neither padding nor as long as a known limit"),
        });
    }
    Ok(match name_of(rust)?.as_str() {
        "bool" | "u8" => "byte".into(),
        "u16" | "ShortDamageType" => "ushort".into(),
        other => shown_type(other),
    })
}

/// Counts and the game's own numbers are `int`, as C# code expects.
fn shown_type(rust: &str) -> String {
    match rust {
        "f64" => "double".into(),
        "i64" => "long".into(),
        "u64" => "ulong".into(),
        "u8" | "u16" | "u32" | "usize" | "Cause" | "DamageType" | "ShortDamageType" => "int".into(),
        other => type_name(other.into()),
    }
}

fn name_of(rust: &Type) -> Result<String> {
    let Type::Path(name) = rust else { bail!("a type is not a plain name") };
    Ok(name.path.require_ident()?.to_string())
}

fn literal(expression: &Expr) -> Result<String> {
    let Expr::Lit(literal) = expression else { bail!("a value is not a literal") };
    Ok(match &literal.lit {
        Lit::Int(number) => number.base10_digits().into(),
        Lit::Float(number) => number.base10_digits().into(),
        Lit::Str(text) => text.value(),
        _ => bail!("a literal is neither a number nor a text"),
    })
}

fn doc(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(line) if line.path.is_ident("doc") => literal(&line.value).ok(),
        _ => None,
    });
    summary(lines.collect::<String>().trim())
}
