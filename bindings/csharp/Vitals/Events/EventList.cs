using System;

namespace Vitals.Events
{
    /// <summary>A list that gives a span, which .NET Standard's does not, and gives memory back after a peak.</summary>
    internal sealed class EventList
    {
        private const int AlwaysKept = 256, QuietUsesBeforeShrinking = 600;

        private VitalsEvent[] _items = Array.Empty<VitalsEvent>();
        private int _quietUses;

        public int Count { get; private set; }

        public Span<VitalsEvent> Span => new(_items, 0, Count);

        public ref readonly VitalsEvent this[int index] => ref _items[index];

        public void Clear()
        {
            _quietUses = _items.Length > AlwaysKept && Count < _items.Length / 8 ? _quietUses + 1 : 0;
            if (_quietUses == QuietUsesBeforeShrinking)
            {
                _items = new VitalsEvent[Math.Max(2 * Count, AlwaysKept)];
            }
            Count = 0;
        }

        public void Append(ReadOnlySpan<VitalsEvent> events)
        {
            int needed = Count + events.Length;
            if (needed > _items.Length)
            {
                Array.Resize(ref _items, Math.Max(2 * needed, 16));
            }
            events.CopyTo(_items.AsSpan(Count));
            Count = needed;
        }
    }
}
