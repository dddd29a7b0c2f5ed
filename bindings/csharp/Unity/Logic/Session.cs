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

        /// <summary>Whether it holds rules rather than an effect.</summary>
        bool IsRules { get; }

        /// <summary>Its <see cref="RulesDef"/> or <see cref="EffectDef"/>, in that world's numbers.</summary>
        object Def(World world);
    }

    /// <summary>The world of one play, and the assets that have been defined in it.</summary>
    internal sealed class Session : IDisposable
    {
        private readonly Dictionary<IDefinition, int> _handles = new();
        private readonly Dictionary<(bool IsRules, string Name), IDefinition> _owners = new();

        public Session() => World.Restored += ForgetVoided;

        public World World { get; } = new();

        /// <summary>The components that have an actor.</summary>
        public Dictionary<ActorId, ActorLife> Lives { get; } = new();

        /// <summary>Throws what a world would refuse, before the asset has left any names in the real one.</summary>
        public static void Check(IDefinition asset)
        {
            using var trial = new World();
            Define(trial, asset);
        }

        /// <summary>The number of the asset's handle. It is defined on first use.</summary>
        public int HandleOf(IDefinition asset)
        {
            if (_handles.TryGetValue(asset, out int handle))
            {
                return handle;
            }
            Check(asset);
            string name = asset.Name;
            var key = (asset.IsRules, name);
            if (name.Length > 0 && _owners.TryGetValue(key, out IDefinition owner) && owner != asset)
            {
                if (owner.IsLoaded)
                {
                    throw new InvalidOperationException(
                        $"Two assets are named \"{name}\". Saves match by name, so rename one.");
                }
                _handles.Remove(owner);
            }
            handle = Define(World, asset);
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
            Check(asset);
            object def = asset.Def(World);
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

        /// <summary>Defines an asset under its name, if it has one, and gives the handle's number.</summary>
        private static int Define(World world, IDefinition asset) => (asset.Def(world), asset.Name) switch
        {
            (RulesDef rules, "") => world.CreateRules(rules).Bits,
            (RulesDef rules, var name) => world.DefineRules(name, rules).Bits,
            (var effect, "") => world.CreateEffect((EffectDef)effect).Bits,
            var (effect, name) => world.DefineEffect(name, (EffectDef)effect).Bits,
        };

        /// <summary>The name of a handle, or null for one that the world refuses.</summary>
        private string NameOf(bool isRules, int handle)
        {
            try
            {
                return isRules ? World.RulesName(new Rules(handle)) : World.EffectName(new Effect(handle));
            }
            catch (ArgumentException)
            {
                return null;
            }
        }

        /// <summary>Forgets the handles that a restore took back. The rest keep the save's tuning.</summary>
        private void ForgetVoided()
        {
            foreach (ActorLife life in new List<ActorLife>(Lives.Values))
            {
                life.AfterRestore();
            }
            foreach (var (asset, handle) in new Dictionary<IDefinition, int>(_handles))
            {
                if (!asset.IsLoaded || NameOf(asset.IsRules, handle) != asset.Name)
                {
                    _handles.Remove(asset);
                }
            }
        }
    }
}
