using UnityEngine;

namespace Vitals.Unity
{
    /// <summary>The tuning that a kind of actor shares.</summary>
    [CreateAssetMenu(menuName = "Vitals/Rules", fileName = "Rules")]
    public sealed class RulesAsset : RulesFields
    {
        /// <summary>These rules in <see cref="VitalsRuntime.World"/>.</summary>
        public Rules Rules => new(VitalsRuntime.Session.HandleOf(this));

        private protected override object Def => ToDef();

        /// <summary>A copy of the settings, for a world of your own.</summary>
        public RulesDef ToDef() => Fill(new RulesDef());
    }
}
