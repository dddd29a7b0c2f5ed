//! Loading saves, which may name resources that this world has not met.

use super::Simulation;
use crate::problem::Checked;
use godot::classes::ResourceLoader;
use godot::prelude::*;
use vitals::{Actor, Effect, Error, Rules, World};

/// The resource that a definition is named after. Saves can come from a network, so only the
/// project's own resource files are opened.
fn resource_named(name: &str) -> Option<Gd<Resource>> {
    let file = name.split("::").next()?;
    let is_resource = [".tres", ".res", ".tscn", ".scn"].iter().any(|end| file.ends_with(end));
    let mut loader = ResourceLoader::singleton();
    if !file.starts_with("res://") || file.contains("..") || !is_resource || !loader.exists(file) {
        return None;
    }
    // One that is built into a file can be found for as long as that file is loaded.
    let _owner = loader.load(file)?;
    loader.has_cached(name).then(|| loader.load(name))?
}

impl Simulation {
    pub fn load_actor(&self, bytes: &[u8]) -> Checked<Actor> {
        self.load(|world| world.load_actor(bytes))
    }

    pub fn restore_actor(&self, actor: Actor, bytes: &[u8]) -> Checked<()> {
        self.load(|world| world.restore_actor(actor, bytes))
    }

    /// Runs `load` on an actor's save, and defines the resources that it turns out to need.
    fn load<T>(&self, load: impl Fn(&mut World) -> Result<T, Error>) -> Checked<T> {
        let mut last = None;
        loop {
            let result = load(&mut self.world_mut());
            let Err(error @ Error::MissingDefinition { name, .. }) = result else {
                return Ok(result?);
            };
            let advice = || format!("{error}: load its rules file or define it before the save");
            let resource = resource_named(name.as_str()).filter(|_| last != Some(name));
            match resource.ok_or_else(advice)?.try_cast() {
                Ok(rules) => drop(self.resolve::<Rules>(&rules)?),
                Err(other) => drop(self.resolve::<Effect>(&other.try_cast().map_err(|_| error)?)?),
            }
            last = Some(name);
        }
    }

    /// Nodes keep their actors. One that was spawned after the save is left without.
    pub fn restore(&self, bytes: &[u8]) -> Checked<()> {
        self.world_mut().restore(bytes)?;
        self.names.take();
        self.forget_definitions();
        self.drop_events();
        for link in self.links() {
            link.after_restore(self);
        }
        Ok(())
    }

    /// Saves an actor of `other`, and spawns it here.
    pub(super) fn import(&self, other: &Self, actor: Actor, rules: Rules) -> Checked<Actor> {
        let effects: Vec<_> = other.world().effects(actor)?.map(|active| active.effect).collect();
        for resource in effects.into_iter().filter_map(|effect| other.effect_resource(effect)) {
            self.resolve::<Effect>(&resource)?;
        }
        let bytes = other.world().save_actor(actor)?;
        let new = self.load_actor(&bytes)?;
        self.world_mut().set_rules(new, rules)?;
        Ok(new)
    }
}
