using System;
using System.Diagnostics;
using System.Globalization;

namespace Vitals.Bench
{
    internal static class Program
    {
        private const int Rounds = 5;

        // Long enough for .NET to compile a method again, with all its optimizations.
        private static readonly TimeSpan s_warmUp = TimeSpan.FromSeconds(0.3);

        /// <summary>The median round's seconds, and the bytes that an average round allocates.</summary>
        public static (double Seconds, double Bytes) Measure(Action round, Action prepare = null)
        {
            var (times, clock, bytes) = (new double[Rounds], Stopwatch.StartNew(), 0L);
            do
            {
                prepare?.Invoke();
                round();
            }
            while (clock.Elapsed < s_warmUp);
            // Ends any background collection, which would blur both figures.
            GC.Collect();
            for (int i = 0; i < Rounds; i++)
            {
                prepare?.Invoke();
                long before = GC.GetAllocatedBytesForCurrentThread(), start = Stopwatch.GetTimestamp();
                round();
                times[i] = (Stopwatch.GetTimestamp() - start) / (double)Stopwatch.Frequency;
                bytes += GC.GetAllocatedBytesForCurrentThread() - before;
            }
            Array.Sort(times);
            return (times[Rounds / 2], (double)bytes / Rounds);
        }

        private static int Main(string[] args)
        {
            var culture = CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            if (args.Length == 1 && args[0] == "features")
            {
                Features.Print(100, 10_000, 1_000_000);
                return 0;
            }
            if (args.Length != 3)
            {
                Console.Error.WriteLine(
                    "usage: Bench features | Bench baseline|calls|batches|handlers ACTORS ACTIVITY");
                return 2;
            }

            int actors = int.Parse(args[1], culture), frames = Math.Clamp(10_000_000 / actors, 60, 6000);
            using IContender contender = Battle.Contender(args[0], actors);
            var battle = new Battle(contender, actors, double.Parse(args[2], culture));
            long events = 0;
            var (seconds, bytes) = Measure(() => events = battle.Run(frames));
            Console.Write($"{seconds * 1e6 / frames:F3} us/frame, {(double)events / frames:F1} events/frame, ");
            Console.WriteLine($"{bytes / frames} bytes/frame");
            return 0;
        }
    }
}
