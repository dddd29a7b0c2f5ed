using System;
using UnityEngine;
using UnityEngine.UI;

namespace Vitals.Unity
{
    /// <summary>
    /// A uGUI graphic that shows an actor. It needs no sprite, and rebuilds only when its picture changes.
    /// </summary>
    [RequireComponent(typeof(CanvasRenderer))]
    public abstract class VitalsView : MaskableGraphic
    {
        /// <summary>Whom it shows.</summary>
        [Tooltip("Whom it shows. None is the nearest one among its parents, when it is enabled.")]
        public VitalsBehaviour Target;

        private readonly Picture _picture = new();
        private Action _refresh;
        private VitalsBehaviour _parent;

        private protected VitalsView()
        {
        }

        /// <inheritdoc/>
        protected override void OnEnable()
        {
            base.OnEnable();
            // Drops what it showed before, such as the preview.
            _picture.Finish();
            _parent = GetComponentInParent<VitalsBehaviour>();
            VitalsRuntime.Views.Add(_refresh ??= Refresh);
        }

        /// <inheritdoc/>
        protected override void OnDisable()
        {
            VitalsRuntime.Views.Remove(_refresh);
            base.OnDisable();
        }

        /// <inheritdoc/>
        protected override void OnPopulateMesh(VertexHelper vh)
        {
            if (!Application.isPlaying)
            {
                Draw(_picture, Preview.Hud);
                _picture.Finish();
            }
            vh.Clear();
            Rect area = GetPixelAdjustedRect();
            foreach (Patch patch in _picture.Patches)
            {
                Color32 tint = ColorOf(patch.Ink) * color;
                int first = vh.currentVertCount;
                foreach (var corner in Triangles.Of(patch.Shape))
                {
                    float x = area.x + (area.width * Mathf.Lerp(patch.Left, patch.Right, corner.X));
                    float y = area.y + (area.height * Mathf.Lerp(patch.Bottom, patch.Top, corner.Y));
                    vh.AddVert(new Vector3(x, y), tint, Vector2.zero);
                }
                for (int i = first; i < vh.currentVertCount; i += 3)
                {
                    vh.AddTriangle(i, i + 1, i + 2);
                }
            }
        }

        private protected abstract void Draw(Picture picture, in Hud hud);

        private protected abstract Color ColorOf(Ink ink);

        private void Refresh()
        {
            VitalsBehaviour shown = Target != null ? Target : _parent;
            if (shown != null && shown.ActorIfAny.Exists)
            {
                shown.ActorIfAny.Hud(out Hud hud);
                Draw(_picture, hud);
            }
            if (_picture.Finish())
            {
                SetVerticesDirty();
            }
        }
    }
}
