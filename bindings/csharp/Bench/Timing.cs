using System;
using System.Diagnostics;

namespace Vitals.Bench
{
    internal static class Timing
    {
        /// <summary>Repeats work until .NET has compiled it again, with all its optimizations.</summary>
        public static void WarmUp(double seconds, Action work)
        {
            var clock = Stopwatch.StartNew();
            do
            {
                work();
            }
            while (clock.Elapsed.TotalSeconds < seconds);
            // Ends any background collection, which would blur the figures.
            GC.Collect();
        }

        /// <summary>
        /// The median round's seconds, and the bytes that an average round allocates. One more round comes first, in
        /// which buffers grow.
        /// </summary>
        public static (double Seconds, double Bytes) Median(int rounds, Action round, Action prepare = null)
        {
            var (times, bytes) = (new double[rounds], 0L);
            prepare?.Invoke();
            round();
            for (int i = 0; i < rounds; i++)
            {
                prepare?.Invoke();
                long before = GC.GetAllocatedBytesForCurrentThread(), start = Stopwatch.GetTimestamp();
                round();
                times[i] = (Stopwatch.GetTimestamp() - start) / (double)Stopwatch.Frequency;
                bytes += GC.GetAllocatedBytesForCurrentThread() - before;
            }
            Array.Sort(times);
            return (times[rounds / 2], (double)bytes / rounds);
        }
    }
}
