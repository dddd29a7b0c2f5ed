using System.Collections.Generic;
using UnityEngine;

namespace Vitals.Unity
{
    /// <summary>What an effect does, and for how long.</summary>
    [CreateAssetMenu(menuName = "Vitals/Effect", fileName = "Effect")]
    public sealed class EffectAsset : EffectFields
    {
        /// <summary>What it does to the actor's settings.</summary>
        [Header("Modifiers")]
        public List<Modifier> Modifiers = new();

        /// <summary>This effect in <see cref="VitalsRuntime.World"/>.</summary>
        public Effect Effect => new(VitalsRuntime.Session.HandleOf(this));

        private protected override object Def => ToDef();

        /// <summary>A copy of the settings, for a world of your own.</summary>
        public EffectDef ToDef()
        {
            EffectDef def = Fill(new EffectDef());
            def.Modifiers.AddRange(Modifiers);
            return def;
        }
    }
}
