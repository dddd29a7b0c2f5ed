using System;
using UnityEngine;

namespace Vitals.Unity
{
    /// <summary>The color of health in each <see cref="Band"/>.</summary>
    [Serializable]
    public sealed class BandColors
    {
        /// <summary>When health is high.</summary>
        public Color High = new(0.3f, 0.8f, 0.35f);

        /// <summary>When health is medium.</summary>
        public Color Medium = new(0.95f, 0.8f, 0.2f);

        /// <summary>When health is low.</summary>
        public Color Low = new(0.9f, 0.2f, 0.2f);

        internal Color Of(Ink ink) => ink switch { Ink.High => High, Ink.Medium => Medium, _ => Low };
    }
}
