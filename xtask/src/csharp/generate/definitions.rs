//! `RulesDef` and `EffectDef`, from the settings table.

use heck::ToUpperCamelCase;
use vitals::{EffectSetting, Setting, SettingInfo, Shape, Unit};

use super::text::{block, summary};

pub struct Table {
    /// What the table defines: `Rules` or `Effect`.
    pub kind: &'static str,
    pub settings: Vec<Member>,
}

/// One setting as C# has it.
pub struct Member {
    pub info: &'static SettingInfo,
    pub name: String,
    /// The type of one of its values.
    pub item: &'static str,
}

impl Member {
    fn new(info: &'static SettingInfo) -> Self {
        let item = match info.unit {
            Unit::Amount | Unit::Rate | Unit::Seconds | Unit::Ratio => "double",
            Unit::Count | Unit::DamageType | Unit::Group => "int",
            Unit::DamageTypes | Unit::Tags => "uint",
            Unit::Switch => "bool",
            Unit::Choice(options) | Unit::Flags(options) => options.name,
        };
        Self { info, name: info.name.to_upper_camel_case(), item }
    }

    fn is_array(&self) -> bool {
        self.info.shape != Shape::Single
    }

    fn declaration(&self) -> String {
        format!("public {}{} {}", self.item, if self.is_array() { "[]" } else { "" }, self.name)
    }

    pub fn item_default(&self) -> String {
        let default = self.info.default;
        match self.info.unit {
            Unit::Switch => (default != 0.0).to_string(),
            Unit::Choice(options) => {
                format!(
                    "{}.{}",
                    self.item,
                    options.values[default as usize].0.to_upper_camel_case()
                )
            }
            Unit::Flags(_) if default == 0.0 => format!("{}.None", self.item),
            Unit::Flags(_) => format!("({}){default}", self.item),
            _ => default.to_string(),
        }
    }

    fn default(&self) -> String {
        let values = vec![self.item_default(); self.info.shape.count()].join(", ");
        if self.is_array() { format!("new {}[] {{ {values} }}", self.item) } else { values }
    }

    pub fn help(&self) -> String {
        format!("{} Allowed: {}.", self.info.help, self.info.allowed())
    }

    /// The statements that copy it to the native struct, and back.
    fn copies(&self) -> (String, String) {
        let Self { info, name, item } = self;
        let (index, each) = match self.is_array() {
            true => ("[i]", format!("for (int i = 0; i < {}; i++) ", info.shape.count())),
            false => ("", String::new()),
        };
        let native = format!("native->{}{index}", info.name);
        let value = match self.is_array() {
            true => format!("Arrays.At({name}, i, {})", self.item_default()),
            false => name.clone(),
        };
        let (to, from) = match *item {
            "double" | "uint" => (value, native.clone()),
            "bool" => (format!("{value} ? 1u : 0u"), format!("{native} != 0")),
            _ => (format!("(uint){value}"), format!("({item}){native}")),
        };
        let check = match self.is_array() {
            true => format!("Arrays.Check({name}, {}, nameof({name}));\n", info.shape.count()),
            false => String::new(),
        };
        (format!("{check}{each}{native} = {to};\n"), format!("{each}{name}{index} = {from};\n"))
    }
}

impl Table {
    pub fn both() -> [Self; 2] {
        let rules = Setting::ALL.map(|setting| Member::new(setting.info()));
        let effect = EffectSetting::ALL.map(|setting| Member::new(setting.info()));
        [
            Self { kind: "Rules", settings: rules.into() },
            Self { kind: "Effect", settings: effect.into() },
        ]
    }

    pub fn def(&self) -> String {
        let kind = self.kind;
        let mut body = String::new();
        for member in &self.settings {
            body += &summary(&format!("{} Default: {}.", member.help(), member.item_default()));
            body +=
                &format!("{} {{ get; set; }} = {};\n\n", member.declaration(), member.default());
        }
        let (write, read): (String, String) = self.settings.iter().map(Member::copies).unzip();
        let method = |name| format!("private unsafe void {name}(Native{kind}Def* native)");
        body += &(block(&method("WriteSettings"), &write) + "\n");
        body += &block(&method("ReadSettings"), &read);
        block(&format!("public sealed partial class {kind}Def"), &body)
    }
}
