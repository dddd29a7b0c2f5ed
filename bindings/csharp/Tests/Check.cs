using System;
using System.Collections.Generic;
using System.Linq;

namespace Vitals.Tests
{
    internal static class Check
    {
        public static void Equal<T>(T expected, T actual)
        {
            if (!EqualityComparer<T>.Default.Equals(expected, actual))
            {
                throw new InvalidOperationException($"expected {expected}, got {actual}");
            }
        }

        public static void True(bool condition) => Equal(true, condition);

        public static void AtMost(long most, long actual) => Equal(most, Math.Max(most, actual));

        public static void Sequence<T>(IEnumerable<T> actual, params T[] expected) =>
            Equal(string.Join(", ", expected), string.Join(", ", actual));

        public static void Contains(string part, string text) => Equal(part, text.Contains(part) ? part : text);

        public static TError Throws<TError>(string messagePart, Action action)
            where TError : Exception
        {
            try
            {
                action();
            }
            catch (Exception error)
            {
                Equal(typeof(TError).Name, error.GetType() == typeof(TError) ? typeof(TError).Name : error.ToString());
                Contains(messagePart, error.Message);
                return (TError)error;
            }
            throw new InvalidOperationException($"expected {typeof(TError).Name}");
        }

        /// <summary>Checks that a frame allocates nothing once it is warm.</summary>
        public static void NoGarbage(Action frame)
        {
            long Run()
            {
                // A background collection that ends meanwhile would count the unused rest of this thread's buffer.
                GC.Collect();
                long before = GC.GetAllocatedBytesForCurrentThread();
                for (int i = 0; i < 300; i++)
                {
                    frame();
                }
                return GC.GetAllocatedBytesForCurrentThread() - before;
            }

            Run();
            Equal(0, Run());
        }

        /// <summary>Makes an object on another thread, since Mono takes any stale word on a stack for a reference.</summary>
        public static WeakReference Dropped(Func<object> make)
        {
            WeakReference made = null;
            var thread = new System.Threading.Thread(() => made = new WeakReference(make()));
            thread.Start();
            thread.Join();
            return made;
        }

        public static List<EventKind> Record(Actor actor)
        {
            var heard = new List<EventKind>();
            actor.EventRaised += (_, raised) => heard.Add(raised.Kind);
            return heard;
        }

        public static EventKind[] Kinds(this Span<VitalsEvent> events) =>
            events.ToArray().Select(one => one.Kind).ToArray();
    }
}
