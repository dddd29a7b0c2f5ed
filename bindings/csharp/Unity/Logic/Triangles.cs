using System;
using System.Linq;
using System.Numerics;

namespace Vitals.Unity
{
    /// <summary>
    /// Each shape as triangles in the unit square, three corners at a time, so that views need no sprites.
    /// </summary>
    internal static class Triangles
    {
        private const int StepsPerSide = 12;
        private const float OutlineInside = 0.75f;

        // The whole rim can be seen from here.
        private static readonly Vector2 s_middle = new(0.5f, 0.52f);
        private static readonly Vector2[] s_box = { new(0, 0), new(0, 1), new(1, 1), new(1, 1), new(1, 0), new(0, 0) };
        private static readonly Vector2[] s_heart = AlongRim(0, (from, to) => new[] { s_middle, from, to });
        private static readonly Vector2[] s_halfHeart =
            AlongRim(StepsPerSide, (from, to) => new[] { s_middle, from, to });
        private static readonly Vector2[] s_outline =
            AlongRim(0, (from, to) => new[] { Inside(from), from, to, to, Inside(to), Inside(from) });

        public static Vector2[] Of(Shape shape) => shape switch
        {
            Shape.Heart => s_heart,
            Shape.HalfHeart => s_halfHeart,
            Shape.HeartOutline => s_outline,
            _ => s_box,
        };

        private static Vector2 Inside(Vector2 rim) => Vector2.Lerp(s_middle, rim, OutlineInside);

        private static Vector2[] AlongRim(int firstStep, Func<Vector2, Vector2, Vector2[]> corners) =>
            Enumerable.Range(firstStep, (2 * StepsPerSide) - firstStep)
                .SelectMany(step => corners(Rim(step), Rim(step + 1))).ToArray();

        /// <summary>The well-known heart curve, clockwise from the dip at its top.</summary>
        private static Vector2 Rim(int step)
        {
            float t = MathF.PI * step / StepsPerSide;
            float x = 16 * MathF.Pow(MathF.Sin(t), 3);
            float y = (13 * MathF.Cos(t)) - (5 * MathF.Cos(2 * t)) - (2 * MathF.Cos(3 * t)) - MathF.Cos(4 * t);
            return new Vector2(0.5f + (x / 36), 0.57f + (y / 36));
        }
    }
}
