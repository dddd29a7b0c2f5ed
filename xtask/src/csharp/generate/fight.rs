//! Each call of the reference fight, for the C# player.

use heck::ToUpperCamelCase;

use super::methods::{getter_of, name};
use super::names::{convert, shown};
use super::text::block;
use crate::api::{Api, Call, Owner, Param, Role, StructKind, Type, Words};
use crate::generate::each;

/// C# reads arguments from left to right, which is the order of a line's words.
pub fn calls(api: &Api) -> String {
    let cases = each(api.fight_calls(), |(command, call)| {
        format!("case \"{command}\": {}; break;\n", statement(api, call))
    });
    let unknown = "default: throw new InvalidOperationException($\"unknown command {command}\");";
    let play =
        block("private void Call(string command)", &block("switch (command)", &(cases + unknown)));
    let readers = each(api.structs_of(StructKind::Options), |it| {
        let fields = each(it.shown(), |it| {
            format!("{} = {},\n", it.name.to_upper_camel_case(), next(it.ty))
        });
        let head = format!("\nprivate {0} Next{0}() => new()", it.name);
        format!("{};\n", block(&head, &fields).trim_end())
    });
    block("internal sealed partial class FightTests", &(play + &readers))
}

fn statement(api: &Api, call: &Call) -> String {
    let argument = |(param, words): (&Param, Words)| match words {
        Words::Options if param.role == Role::Shared => format!("new[] {{ {} }}", next(param.ty)),
        Words::One | Words::Options => next(param.ty),
        Words::List => format!("NextList(() => {})", next(param.ty)),
        Words::Save => "NextSave()".into(),
        Words::File => "NextFile()".into(),
    };
    let inputs = call.fight_words().filter(|(param, _)| param.role != Role::Subject);
    let arguments = inputs.map(argument).collect::<Vec<_>>().join(", ");
    let owner = if call.owner == Owner::Actor { "NextPlace()" } else { "_world" };
    let place = if call.spawns() { "NextPlace() = " } else { "" };
    match getter_of(api, call) {
        Some(getter) => format!("{owner}.{} = {arguments}", name(getter)),
        None => format!("{place}{owner}.{}({arguments})", name(call)),
    }
}

fn next(ty: Type) -> String {
    match ty {
        Type::F64 => "NextNumber()".into(),
        Type::Text => "NextWord()".into(),
        Type::Actor => "NextPlace().Id".into(),
        Type::Rules | Type::Effect => format!("_world.Find{}(NextWord())", shown(ty)),
        Type::Struct(name) => format!("Next{name}()"),
        _ => convert("NextWhole()", "int", &shown(ty)),
    }
}
