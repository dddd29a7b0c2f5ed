//! The Unreal plugin's enums, results, definitions and delegates.

use vitals::{SettingInfo, Shape, Unit};

use super::header::{Field, Header, Item, Variant};
use super::{RESULTS, comment, definitions, each, pascal};

/// Enums that Blueprints have no use for.
const HIDDEN: [&str; 3] = ["Status", "EffectSetting", "NameKind"];

pub fn files(header: &Header) -> [(&'static str, String); 4] {
    let enums = header.enums.iter().filter(|item| !HIDDEN.contains(&item.name.as_str()));
    let values = header.structs.iter().filter(|item| RESULTS.contains(&item.name.as_str()));
    let kinds = header.enums.iter().filter(|item| item.name == "EventKind");
    [
        file("VitalsEnums.h", &[], each(enums, enumeration)),
        file("VitalsValues.h", &["VitalsEnums.h", "VitalsNative.h"], each(values, value)),
        file("VitalsDefs.h", &["VitalsOptions.h"], each(definitions(), definition)),
        file(
            "VitalsEventSource.h",
            &["Components/ActorComponent.h", "VitalsRecords.h"],
            each(kinds, event_source),
        ),
    ]
}

fn file(name: &'static str, includes: &[&str], body: String) -> (&'static str, String) {
    let generated = name.replace(".h", ".generated.h");
    let includes = [&["CoreMinimal.h"], includes, &[&generated]].concat();
    (name, format!("\n{}{body}", each(includes, |path| format!("#include \"{path}\"\n"))))
}

/// The editor shows it as a tooltip.
fn tooltip(help: &str) -> String {
    comment("\t/// ", help)
}

fn enumeration(Item { name, help, members }: &Item<Variant>) -> String {
    let mut variants = each(members, |Variant { name, help, value }| {
        format!("{}\t{name} = {value},\n", tooltip(help))
    });
    let mut specifiers = "BlueprintType".to_owned();
    if name.ends_with("Flags") {
        variants.insert_str(0, "\tNone = 0 UMETA(Hidden),\n");
        specifiers += ", meta = (Bitflags, UseEnumValuesAsMaskValuesInEditor = \"true\")";
    }
    let help = comment("/// ", help);
    format!("\n{help}UENUM({specifiers})\nenum class EVitals{name} : uint8\n{{\n{variants}}};\n")
}

/// A field's declaration, and the statement that fills it from `Native`.
fn value_field(field: &Field) -> (String, String) {
    let name =
        if field.is_bool() { format!("b{}", pascal(&field.name)) } else { pascal(&field.name) };
    let native = format!("Native.{}", field.name);
    let cast = |kind: String, default| (format!("static_cast<{kind}>({native})"), kind, default);
    let (converted, kind, default) = match field.kind.as_str() {
        kind if field.length.is_some() => {
            (format!("VitalsNative::ToArray({native})"), format!("TArray<{kind}>"), "")
        }
        _ if field.is_bool() => (native, "bool".into(), " = false"),
        "double" => (native, "double".into(), " = 0"),
        "int64_t" => (native, "int64".into(), " = 0"),
        "VitalsOutcome" => cast("EVitalsOutcome".into(), " = EVitalsOutcome::Gone"),
        kind if kind.starts_with("Vitals") => cast(format!("E{kind}"), " = {}"),
        _ => cast("int32".into(), " = 0"),
    };
    let declaration = format!(
        "\n{}\tUPROPERTY(BlueprintReadOnly, Category = \"Vitals\")\n\t{kind} {name}{default};\n",
        tooltip(&field.help)
    );
    (declaration, format!("\t\t{name} = {converted};\n"))
}

fn value(Item { name, help, members }: &Item<Field>) -> String {
    let shown = members.iter().filter(|field| !field.is_padding() && field.kind != "VitalsRules");
    let (fields, copies): (String, String) = shown.map(value_field).unzip();
    format!(
        "\n{}USTRUCT(BlueprintType)\nstruct VITALS_API FVitals{name}\n{{\n\tGENERATED_BODY()\n{fields}\n\
         \tFVitals{name}() = default;\n\n\
         \texplicit FVitals{name}(const vitals::{name}& Native)\n\t{{\n{copies}\t}}\n}};\n",
        comment("/// ", help)
    )
}

/// How the editor shows one value of a setting.
struct Property {
    kind: String,
    default: Option<String>,
    meta: String,
    /// The native value, where `$` is the property's.
    native: String,
}

fn property(info: &SettingInfo) -> Property {
    let SettingInfo { default, min, max, .. } = *info;
    let new = |kind: &str, default, meta: &str, native: &str| Property {
        kind: kind.into(),
        default,
        meta: meta.into(),
        native: native.into(),
    };
    let number = Some(default.to_string());
    let range = format!("ClampMin = \"{min}\", ClampMax = \"{max}\"");
    let named = |kind| format!("Names.Number(vitals::NameKind::{kind}, VitalsNative::Text($))");
    match info.unit {
        Unit::Amount | Unit::Rate | Unit::Ratio => new("double", number, &range, "$"),
        Unit::Seconds => new("double", number, &format!("{range}, ForceUnits = \"s\""), "$"),
        Unit::Count => new("int32", number, &range, "static_cast<uint32>($)"),
        Unit::Switch => new("bool", Some((default != 0.0).to_string()), "", "$"),
        Unit::Choice(options) => {
            let kind = format!("EVitals{}", options.name);
            let default = format!("{kind}::{}", pascal(options.values[default as usize].0));
            new(&kind, Some(default), "", &format!("static_cast<vitals::{}>($)", options.name))
        }
        Unit::Flags(options) => {
            let meta = format!("Bitmask, BitmaskEnum = \"/Script/Vitals.EVitals{}\"", options.name);
            new("int32", number, &meta, &format!("static_cast<vitals::{}>($)", options.name))
        }
        Unit::DamageType => new("FName", None, "", &named("DamageType")),
        Unit::Group => new("FName", None, "", &named("Group")),
        Unit::DamageTypes => new("FVitalsDamageTypes", None, "", "$.ToNative(Names)"),
        Unit::Tags => {
            new("TArray<FName>", None, "", "VitalsNative::Mask(Names, vitals::NameKind::Tag, $)")
        }
    }
}

/// A setting's declaration, and the statements that copy it into `Native`.
fn setting(info: &SettingInfo) -> (String, String) {
    let Property { kind, default, meta, mut native } = property(info);
    let (key, count) = (info.name, info.shape.count());
    let name = format!("{}{}", if kind == "bool" { "b" } else { "" }, pascal(key));
    let declare = |help: &str, meta: &str, declaration: &str| {
        let meta = if meta.is_empty() { "".into() } else { format!(", meta = ({meta})") };
        let (help, group) = (tooltip(help), info.group);
        format!(
            "\n{help}\tUPROPERTY(EditAnywhere, Category = \"{group}\"{meta})\n\t{declaration};\n"
        )
    };
    let mut forever = String::new();
    if info.may_be_forever {
        forever =
            declare("It lasts until it is removed.", "", &format!("bool b{name}Forever = false"));
        native = format!("b{name}Forever ? vitals::forever : {native}");
    }
    let assign =
        |place: &str, from: &str| format!("Native.{key}{place} = {};", native.replace('$', from));
    let repeat = |head: String, body: String| format!("{head}\n\t\t{{\n\t\t\t{body}\n\t\t}}");
    let (declaration, copy) = match info.shape {
        Shape::Single => (
            format!("{kind} {name}{}", each(default, |value| format!(" = {value}"))),
            assign("", &name),
        ),
        Shape::PerDamageType => (
            format!("TMap<FName, {kind}> {name}"),
            repeat(
                format!("for (const auto& Entry : {name})"),
                assign(
                    "[Names.Number(vitals::NameKind::DamageType, VitalsNative::Text(Entry.Key))]",
                    "Entry.Value",
                ),
            ),
        ),
        Shape::PerShield | Shape::PerStage => {
            let defaults =
                each(default, |value| format!(" = {{{}}}", vec![value; count].join(", ")));
            (
                format!("{kind} {name}[{count}]{defaults}"),
                repeat(
                    format!("for (uint32 Index = 0; Index < {count}; Index++)"),
                    assign("[Index]", &format!("{name}[Index]")),
                ),
            )
        }
    };
    (declare(info.help, &meta, &declaration) + &forever, format!("\t\t{copy}\n"))
}

fn definition((name, settings): (&str, Vec<&SettingInfo>)) -> String {
    let (mut fields, mut copies): (String, String) = settings.into_iter().map(setting).unzip();
    if name == "EffectDef" {
        fields += "\n\tUPROPERTY(EditAnywhere, Category = \"Modifiers\")\n\tTArray<FVitalsModifier> Modifiers;\n";
        copies += "\t\tfor (const FVitalsModifier& Modifier : Modifiers)\n\t\t{\n\
                   \t\t\tNative.modifiers.push_back(Modifier.ToNative(Names));\n\t\t}\n";
    }
    format!(
        "\nUSTRUCT()\nstruct VITALS_API FVitals{name}\n{{\n\tGENERATED_BODY()\n{fields}\n\
         \tvitals::{name} ToNative(FVitalsNames& Names) const\n\t{{\n\
         \t\tvitals::{name} Native;\n{copies}\t\treturn Native;\n\t}}\n}};\n"
    )
}

fn event_source(kinds: &Item<Variant>) -> String {
    let delegate = |name: &str, help: &str| {
        format!(
            "\n{}\tUPROPERTY(BlueprintAssignable, Category = \"Vitals|Events\")\n\
             \tFVitalsEventSignature On{name};\n",
            tooltip(help)
        )
    };
    let any = delegate("AnyEvent", "Every event, ahead of the delegate of its kind.");
    let delegates = each(&kinds.members, |kind| delegate(&kind.name, &kind.help));
    let cases = each(&kinds.members, |Variant { name, .. }| {
        format!("\t\tcase EVitalsEventKind::{name}: On{name}.Broadcast(Event); break;\n")
    });
    format!(
        "\n/// The delegates of a Vitals component: one for each kind of event.\nUCLASS(Abstract)\n\
         class VITALS_API UVitalsEventSource : public UActorComponent\n{{\n\tGENERATED_BODY()\n\n\
         public:{any}{delegates}\nprotected:\n\tvoid Raise(const FVitalsEvent& Event)\n\t{{\n\
         \t\tOnAnyEvent.Broadcast(Event);\n\t\tswitch (Event.Kind)\n\t\t{{\n{cases}\t\t}}\n\t}}\n}};\n"
    )
}
