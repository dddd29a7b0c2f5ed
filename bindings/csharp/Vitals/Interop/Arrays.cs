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
