using System;

namespace Vitals.Events
{
    /// <summary>A list that gives a span, which .NET Standard's does not.</summary>
    internal sealed class EventList
    {
        private VitalsEvent[] _items;

        public EventList(int capacity = 0) => _items = new VitalsEvent[capacity];

        public int Count { get; private set; }

        public Span<VitalsEvent> Span => new(_items, 0, Count);

        public ref readonly VitalsEvent this[int index] => ref _items[index];

        public void Clear() => Count = 0;

        public void Append(ReadOnlySpan<VitalsEvent> events)
        {
            int needed = Count + events.Length;
            if (needed > _items.Length)
            {
                Array.Resize(ref _items, Math.Max(2 * needed, 64));
            }
            events.CopyTo(_items.AsSpan(Count));
            Count = needed;
        }
    }
}
