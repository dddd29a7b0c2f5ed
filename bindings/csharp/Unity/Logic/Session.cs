using System;
using System.Collections.Generic;

namespace Vitals.Unity
{
    /// <summary>An asset that holds rules or an effect.</summary>
    internal interface IDefinition
    {
        /// <summary>Empty for an asset that was made in code and never named.</summary>
        string Name { get; }

        /// <summary>False once the engine has unloaded it.</summary>
        bool IsLoaded { get; }

        /// <summary>Its settings as they are now: a <see cref="RulesDef"/> or an <see cref="EffectDef"/>.</summary>
        object Def { get; }
    }

    /// <summary>The world of one play, and the assets that have been defined in it.</summary>
    internal sealed class Session : IDisposable
    {
        private readonly Dictionary<IDefinition, int> _handles = new();
        private readonly Dictionary<(Type, string), IDefinition> _owners = new();

        public Session() => World.Restored += ForgetVoided;

        public World World { get; } = new();

        /// <summary>The components that have an actor.</summary>
        public Dictionary<ActorId, ActorLife> Lives { get; } = new();

        /// <summary>Defines an asset in a world, under its name if it has one, and gives the handle's number.</summary>
        public static int Define(World world, string name, object def) => (def, name.Length) switch
        {
            (RulesDef rules, 0) => world.CreateRules(rules).Bits,
            (RulesDef rules, _) => world.DefineRules(name, rules).Bits,
            (_, 0) => world.CreateEffect((EffectDef)def).Bits,
            _ => world.DefineEffect(name, (EffectDef)def).Bits,
        };

        /// <summary>The number of the asset's handle. It is defined on first use.</summary>
        public int HandleOf(IDefinition asset)
        {
            if (_handles.TryGetValue(asset, out int handle))
            {
                return handle;
            }
            var (name, def) = (asset.Name, asset.Def);
            var key = (def.GetType(), name);
            if (name.Length > 0 && _owners.TryGetValue(key, out IDefinition owner) && owner != asset)
            {
                if (owner.IsLoaded)
                {
                    throw new InvalidOperationException(
                        $"Two assets are named \"{name}\". Saves match by name, so rename one.");
                }
                _handles.Remove(owner);
            }
            handle = Define(World, name, def);
            _owners[key] = asset;
            return _handles[asset] = handle;
        }

        /// <summary>Lets the world follow an asset that was changed, if it is in use.</summary>
        public void Retune(IDefinition asset)
        {
            if (!_handles.TryGetValue(asset, out int handle))
            {
                return;
            }
            object def = asset.Def;
            if (def is RulesDef rules)
            {
                World.RetuneRules(new Rules(handle), rules);
            }
            else
            {
                World.RetuneEffect(new Effect(handle), (EffectDef)def);
            }
        }

        public void Dispose() => World.Dispose();

        /// <summary>Forgets handles that now mean nothing or something else. The rest keep the save's tuning.</summary>
        private void ForgetVoided()
        {
            foreach (ActorLife life in new List<ActorLife>(Lives.Values))
            {
                life.AfterRestore();
            }
            foreach (var (asset, handle) in new Dictionary<IDefinition, int>(_handles))
            {
                bool isKept = asset.IsLoaded && (asset.Def is RulesDef
                    ? handle <= World.RulesCount && World.RulesName(new Rules(handle)) == asset.Name
                    : handle <= World.EffectCount && World.EffectName(new Effect(handle)) == asset.Name);
                if (!isKept)
                {
                    _handles.Remove(asset);
                }
            }
        }
    }
}
