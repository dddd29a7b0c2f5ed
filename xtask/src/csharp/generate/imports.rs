//! The raw imports, and the structs that only they use.

use super::names::{escaped, is_shown, native, unchecked, variable};
use super::text::{block, listed, summary};
use crate::api::{Api, Call, Field, Indirection, Struct, Type};
use crate::generate::each;

/// The constants that are no limits.
pub const CONSTANTS: [&str; 2] = ["ABI_VERSION", "DEFAULT_RULES"];

const LIBRARY: &str = r#"#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
private const string Library = "__Internal";
#else
private const string Library = "vitals";
#endif
"#;

pub fn source(api: &Api) -> String {
    let constants = each(api.constants.iter().filter(|it| CONSTANTS.contains(&it.name)), |it| {
        format!("{}public const uint {} = {};\n\n", summary(it.help), it.name, it.value)
    });
    let sizes = each(api.sizes(), |(field, of)| {
        format!("{} = (uint)sizeof({}),\n", escaped(field.name), native(api, Type::Struct(of.name)))
    });
    let sizes = summary("The sizes of this binding's structs, to make a world with.")
        + block("public static NativeSizes Sizes => new()", &sizes).trim_end();
    let imports = each(&api.calls, |call| import(api, call));
    let head = summary("The C interface as it is, with none of the guards of a `World`.")
        + "public static unsafe class NativeMethods";
    let structs = api.structs.iter().filter(|it| !is_shown(api, it.name));
    format!(
        "{}\n{}{}public struct NativeWorld {{ }}",
        block(&head, &format!("{LIBRARY}\n{constants}{sizes};\n\n{imports}")),
        each(structs, |it| structure(api, it) + "\n"),
        summary("A world, which is only ever pointed to."),
    )
}

fn import(api: &Api, call: &Call) -> String {
    let params = call.params.iter().map(|param| {
        let ty = match param.indirection() {
            Indirection::None => unchecked(api, param.ty),
            Indirection::Const | Indirection::Mut => native(api, param.ty) + "*",
            Indirection::MutToConst => native(api, param.ty) + "**",
        };
        format!("{ty} {}", variable(param.name))
    });
    let returns = call.returns.map_or("void".into(), |ty| native(api, ty));
    let start = format!("public static extern {returns} {}", call.symbol);
    // .NET allows this only where a call is short and takes no lock, as an allocation may.
    let hint = if call.is_brief { "[SuppressGCTransition]\n" } else { "" };
    format!(
        "{}{hint}[DllImport(Library, CallingConvention = CallingConvention.Cdecl, \
         ExactSpelling = true)]\n{};\n\n",
        summary(format!("{} {}", call.help, call.c_help).trim_end()),
        listed(&start, &params.collect::<Vec<_>>(), 1),
    )
}

fn structure(api: &Api, it: &Struct) -> String {
    let field = |field: &Field| {
        let (name, ty) = (escaped(field.name), unchecked(api, field.ty));
        let declaration = match (field.ty, field.length) {
            (_, None) => format!("{ty} {name}"),
            // A fixed buffer can hold only numbers.
            (Type::Struct(item), Some(length)) => {
                format!("fixed ulong {name}[{}]", length.count * api.structure(item).size / 8)
            }
            (_, Some(length)) => format!("fixed {ty} {name}[{}]", length.count),
        };
        format!("{}public {declaration};\n\n", summary(field.help))
    };
    let (help, name) = (summary(it.help), it.name);
    let head =
        format!("{help}[StructLayout(LayoutKind.Sequential)]\npublic unsafe struct Native{name}");
    block(&head, &each(&it.fields, field))
}
