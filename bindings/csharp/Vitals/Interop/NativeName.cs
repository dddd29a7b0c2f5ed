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
            var chars = (name ?? throw new ArgumentNullException(nameof(name))).AsSpan(0, Math.Min(name.Length, MostChars));
            fixed (byte* text = Text)
            {
                // C would see only what comes before a NUL, so such a name is passed as the empty one.
                int length = chars.IndexOf('\0') >= 0 ? 0 : Encoding.UTF8.GetBytes(chars, new Span<byte>(text, MostBytes));
                text[length] = 0;
            }
        }

        public static string Read(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);
    }
}
