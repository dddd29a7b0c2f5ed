#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Vitals.Interop
{
    /// <summary>Fits arrays and spans to what C takes.</summary>
    internal static class Arrays
    {
        /// <summary>
        /// For <c>fixed</c>. Debian's Mono cannot pin or index a read-only span from code that Roslyn compiled.
        /// </summary>
        public static ref T Start<T>(ReadOnlySpan<T> span) => ref MemoryMarshal.GetReference(span);

        /// <summary>The part of a buffer that a call filled. C takes an empty one for a question about the size.</summary>
        public static Span<T> Filled<T>(Span<T> buffer, nuint count) =>
            count <= (nuint)buffer.Length ? buffer.Slice(0, (int)count)
                : throw Errors.About(Status.BufferTooSmall, $"it needs {count}");

        /// <summary>An item of an array, which grows to hold it.</summary>
        public static ref T Reach<T>(ref T[] items, int index)
        {
            if (index >= items.Length)
            {
                Array.Resize(ref items, 2 * (index + 1));
            }
            return ref items[index];
        }

        public static void Check<T>(T[]? values, int most, string name)
        {
            if (values?.Length > most)
            {
                throw new ArgumentException($"{name} holds at most {most} values, not {values.Length}");
            }
        }

        public static T At<T>(T[]? values, int index, T otherwise) =>
            index < values?.Length ? values[index] : otherwise;
    }
}
