using System;
using System.Threading;

namespace Vitals.Interop
{
    /// <summary>Tells the collector of a world's native memory, so that undisposed worlds do not pile up.</summary>
    internal struct MemoryPressure
    {
        private const long LeastToCollect = 64 << 20;
        private static readonly bool s_isIgnored = Type.GetType("Mono.Runtime") != null;
        private static long s_total, s_totalToCollect = LeastToCollect;

        private long _told;

        /// <summary>Mono ignores pressure, so there a new world starts a collection if all have doubled in size.</summary>
        public static void BeforeNewWorld()
        {
            long total = Interlocked.Read(ref s_total), limit = Interlocked.Read(ref s_totalToCollect);
            bool collects = s_isIgnored && total > limit;
            if (collects)
            {
                GC.Collect();
            }
            long next = Math.Max(LeastToCollect, 2 * total);
            Interlocked.Exchange(ref s_totalToCollect, collects ? next : Math.Min(limit, next));
        }

        /// <summary>Small changes go untold, since each telling may start a collection.</summary>
        public void Set(long bytes)
        {
            // A 32-bit process refuses more.
            bytes = IntPtr.Size == 4 ? Math.Min(bytes, int.MaxValue) : bytes;
            long change = bytes - _told;
            if (Math.Abs(change) <= _told / 4)
            {
                return;
            }
            _told = bytes;
            Interlocked.Add(ref s_total, change);
            if (change > 0)
            {
                GC.AddMemoryPressure(change);
            }
            else
            {
                GC.RemoveMemoryPressure(-change);
            }
        }
    }
}
