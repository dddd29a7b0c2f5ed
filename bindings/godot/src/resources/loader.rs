//! Makes rules files resources, so that the editor lists them and an export includes them.

use super::VitalsRulesFile;
use godot::classes::{FileAccess, IResourceFormatLoader, ResourceFormatLoader, ResourceLoader};
use godot::global::Error;
use godot::prelude::*;
use std::cell::Cell;

const EXTENSION: &str = "toml";
const TYPE: &str = "VitalsRulesFile";

#[derive(GodotClass)]
#[class(init, tool, internal, base = ResourceFormatLoader)]
struct VitalsRulesFileLoader {}

// Several threads call these at once, so none of them borrows the loader.
#[godot_api]
impl IResourceFormatLoader for VitalsRulesFileLoader {
    #[func(gd_self)]
    fn get_recognized_extensions(_this: Gd<Self>) -> PackedStringArray {
        [GString::from(EXTENSION)].into()
    }

    #[func(gd_self)]
    fn handles_type(_this: Gd<Self>, name: StringName) -> bool {
        name == TYPE || name == "Resource"
    }

    #[func(gd_self)]
    fn get_resource_type(_this: Gd<Self>, path: GString) -> GString {
        let is_ours = path.get_extension().to_lower() == EXTENSION && has_rules(&path);
        if is_ours { TYPE.into() } else { GString::new() }
    }

    #[func(gd_self)]
    fn load(
        _this: Gd<Self>,
        path: GString,
        _original: GString,
        _threads: bool,
        _cache: i32,
    ) -> Variant {
        match FileAccess::file_exists(&path) {
            true => VitalsRulesFile::of(FileAccess::get_file_as_bytes(&path).to_vec()).to_variant(),
            false => Error::ERR_FILE_NOT_FOUND.to_variant(),
        }
    }
}

/// Leaves a project's other TOML files alone, yet takes a rules file that has a mistake in it.
fn has_rules(path: &GString) -> bool {
    let bytes = FileAccess::get_file_as_bytes(path);
    let mut lines = bytes.as_slice().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    lines.any(|line| line.starts_with(b"[rules.") || line.starts_with(b"[effects."))
}

thread_local! {
    static LOADER: Cell<Option<InstanceId>> = const { Cell::new(None) };
}

pub fn add_loader() {
    let loader = VitalsRulesFileLoader::new_gd();
    ResourceLoader::singleton().add_resource_format_loader(&loader);
    LOADER.set(Some(loader.instance_id()));
}

pub fn remove_loader() {
    let loader =
        LOADER.take().and_then(|id| Gd::<ResourceFormatLoader>::try_from_instance_id(id).ok());
    if let Some(loader) = loader {
        ResourceLoader::singleton().remove_resource_format_loader(&loader);
    }
}
