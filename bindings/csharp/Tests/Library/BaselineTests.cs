using System;
using Vitals.Bench;

namespace Vitals.Tests
{
    internal static class BaselineTests
    {
        /// <summary>
        /// The baseline has floats and frame-sized steps, so a few events fall on the other side of an edge.
        /// </summary>
        public static void TheBenchmarksContendersDoTheSameWork()
        {
            double Events(string name)
            {
                using IContender contender = Battle.Contender(name, 2000);
                return new Battle(contender, 2000, 0.01).Run(300);
            }

            double expected = Events("baseline");
            foreach (string name in new[] { "calls", "batches", "handlers" })
            {
                Check.Equal((name, true), (name, Math.Abs((Events(name) / expected) - 1) < 0.02));
            }
        }
    }
}
