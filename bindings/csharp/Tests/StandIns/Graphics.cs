using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public enum RenderMode { ScreenSpaceOverlay }

    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);

        public static Vector2 zero => default;
    }

    public struct Vector3
    {
        public float x, y;

        public Vector3(float x, float y) => (this.x, this.y) = (x, y);
    }

    public struct Vector4
    {
        public static implicit operator Vector4(Vector2 v) => default;
    }

    public readonly struct Rect
    {
        public Rect(float x, float y, float width, float height) =>
            (this.x, this.y, this.width, this.height) = (x, y, width, height);

        public float x { get; }

        public float y { get; }

        public float width { get; }

        public float height { get; }
    }

    public struct Color
    {
        public float r, g, b, a;

        public Color(float r, float g, float b, float a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);

        public Color(float r, float g, float b) : this(r, g, b, 1) { }

        public static Color operator *(Color a, Color b) => new(a.r * b.r, a.g * b.g, a.b * b.b, a.a * b.a);
    }

    public struct Color32
    {
        public byte r, g, b, a;

        public static implicit operator Color32(Color c) =>
            new() { r = (byte)(c.r * 255), g = (byte)(c.g * 255), b = (byte)(c.b * 255), a = (byte)(c.a * 255) };
    }

    public struct Mathf
    {
        public static float Lerp(float a, float b, float t) => a + ((b - a) * Math.Clamp(t, 0, 1));
    }

    public sealed class Canvas : Behaviour
    {
        public RenderMode renderMode { get; set; }
    }

    public sealed class CanvasRenderer : Component { }
}

namespace UnityEngine.UI
{
    public class VertexHelper
    {
        public int currentVertCount => Vertices.Count;

        internal List<(Vector3 Position, Color32 Color)> Vertices { get; } = new();

        internal List<(int, int, int)> Triangles { get; } = new();

        public void Clear()
        {
            Vertices.Clear();
            Triangles.Clear();
        }

        public void AddVert(Vector3 position, Color32 color, Vector4 uv0) => Vertices.Add((position, color));

        public void AddTriangle(int idx0, int idx1, int idx2) => Triangles.Add((idx0, idx1, idx2));
    }

    public abstract class Graphic : MonoBehaviour
    {
        private bool _isDirty;

        public virtual Color color { get; set; } = new(1, 1, 1);

        public RectTransform rectTransform => (RectTransform)transform;

        internal VertexHelper Mesh { get; } = new();

        internal int Rebuilds { get; private set; }

        public virtual void SetVerticesDirty() => _isDirty = true;

        public Rect GetPixelAdjustedRect() => rectTransform.rect;

        internal void Rebuild()
        {
            if (_isDirty)
            {
                (_isDirty, Rebuilds) = (false, Rebuilds + 1);
                OnPopulateMesh(Mesh);
            }
        }

        protected virtual void OnEnable() => SetVerticesDirty();

        protected virtual void OnDisable() => Mesh.Clear();

        protected virtual void OnPopulateMesh(VertexHelper vh) { }
    }

    public abstract class MaskableGraphic : Graphic { }
}
