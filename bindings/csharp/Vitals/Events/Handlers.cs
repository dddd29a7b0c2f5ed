#nullable enable
using System;
using System.Collections.Generic;

namespace Vitals.Events
{
    /// <summary>
    /// The handlers of one actor, or of a world. Like a delegate it never changes, so a handler can subscribe and
    /// unsubscribe. Unlike in a delegate, one that throws does not stop the rest. A kind of null means every kind.
    /// </summary>
    internal readonly struct Handlers
    {
        private readonly Entry[]? _entries;

        // What any entry listens for, so that other events need not look at the array.
        private readonly ulong _kinds;

        private Handlers(List<Entry> entries)
        {
            (_entries, _kinds) = (entries.ToArray(), 0);
            foreach (Entry entry in entries)
            {
                _kinds |= entry.Kinds;
            }
        }

        public Handlers With(EventKind? kind, Action<Actor, VitalsEvent>? handler)
        {
            var entries = new List<Entry>(_entries ?? Array.Empty<Entry>());
            foreach (Delegate single in handler?.GetInvocationList() ?? Array.Empty<Delegate>())
            {
                entries.Add(new Entry(MaskOf(kind), (Action<Actor, VitalsEvent>)single));
            }
            return new Handlers(entries);
        }

        public Handlers Without(EventKind? kind, Action<Actor, VitalsEvent>? handler)
        {
            var entries = new List<Entry>(_entries ?? Array.Empty<Entry>());
            foreach (Delegate single in handler?.GetInvocationList() ?? Array.Empty<Delegate>())
            {
                int index = entries.FindLastIndex(entry => entry.Kinds == MaskOf(kind) && entry.Handler.Equals(single));
                if (index >= 0)
                {
                    entries.RemoveAt(index);
                }
            }
            return new Handlers(entries);
        }

        public bool ListensFor(EventKind kind) => (_kinds >> (int)kind & 1) != 0;

        public void Raise(Actor actor, in VitalsEvent raised, ref List<Exception>? errors)
        {
            foreach (Entry entry in _entries!)
            {
                try
                {
                    if ((entry.Kinds >> (int)raised.Kind & 1) != 0)
                    {
                        entry.Handler(actor, raised);
                    }
                }
                catch (Exception error)
                {
                    (errors ??= new()).Add(error);
                }
            }
        }

        private static ulong MaskOf(EventKind? kind) => kind is { } one ? 1ul << (int)one : ulong.MaxValue;

        private readonly struct Entry
        {
            public readonly ulong Kinds;
            public readonly Action<Actor, VitalsEvent> Handler;

            public Entry(ulong kinds, Action<Actor, VitalsEvent> handler) => (Kinds, Handler) = (kinds, handler);
        }
    }
}
