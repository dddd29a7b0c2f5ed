using UnityEngine;

namespace Vitals.Unity
{
    /// <summary>What the views that are bars have in common.</summary>
    public abstract class GaugeView : VitalsView
    {
        /// <summary>Whether it hides while it has nothing to say.</summary>
        [Tooltip("Hide it while it has nothing to say, such as at full health.")]
        public bool AutoHide;

        /// <summary>The color of the empty part.</summary>
        public Color Back = new(0, 0, 0, 0.5f);

        private protected GaugeView()
        {
        }

        private protected sealed override Color ColorOf(Ink ink) => ink == Ink.Back ? Back : FillColor(ink);

        private protected abstract Color FillColor(Ink ink);
    }
}
