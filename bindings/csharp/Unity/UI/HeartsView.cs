using UnityEngine;

namespace Vitals.Unity
{
    /// <summary>Health as full, half and outlined hearts, as large as fits.</summary>
    [AddComponentMenu("Vitals/Hearts View")]
    public sealed class HeartsView : VitalsView
    {
        // A uGUI mesh holds 65,000 vertices.
        private const int MeshLimit = 400;

        /// <summary>The hearts in a row.</summary>
        [Min(1)]
        public int PerRow = 10;

        /// <summary>The most hearts to draw. Those past it are left out.</summary>
        [Tooltip("The most hearts to draw. Those past it are left out.")]
        [Range(1, MeshLimit)]
        public int MaxHearts = 40;

        /// <summary>The color of the hearts.</summary>
        public BandColors Colors = new();

        private protected override void Draw(Picture picture, in Hud hud)
        {
            Rect area = rectTransform.rect;
            picture.Hearts(hud, area.width / area.height, PerRow, System.Math.Min(MaxHearts, MeshLimit));
        }

        private protected override Color ColorOf(Ink ink) => Colors.Of(ink);
    }
}
