#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Vitals.Interop
{
    /// <summary>A name as C text, on the stack. One that the core would refuse stays one that it refuses.</summary>
    internal unsafe struct NativeName
    {
        private const int MostChars = Limits.MaxNameLength + 1;
        private const int MostBytes = 3 * MostChars;

        public fixed byte Text[MostBytes + 1];

        public NativeName(string name)
        {
            ReadOnlySpan<char> chars = name ?? throw new ArgumentNullException(nameof(name));
            chars = chars.Slice(0, Math.Min(chars.Length, MostChars));
            fixed (byte* text = Text)
            {
                // C would see only what comes before a NUL, so such a name is passed as the empty one.
                bool hasNul = chars.IndexOf('\0') >= 0;
                text[hasNul ? 0 : Encoding.UTF8.GetBytes(chars, new Span<byte>(text, MostBytes))] = 0;
            }
        }

        public static string Read(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);
    }
}
