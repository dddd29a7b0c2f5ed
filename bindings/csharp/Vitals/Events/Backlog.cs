using System;

namespace Vitals
{
    public partial struct VitalsEvent
    {
        internal static VitalsEvent Lost(double count, double time) =>
            new() { kind = EventKind.EventsLost, amount = count, time = time };
    }
}

namespace Vitals.Events
{
    /// <summary>
    /// The events that left the core for handlers, kept for the next take. A game that never takes does not grow.
    /// </summary>
    internal sealed class Backlog
    {
        // Its full size from the start, so that filling it makes no garbage.
        private readonly EventList _events = new(2 * Limits.EventQueueBase);
        private double _lost;
        private double _lostAt;

        public void Append(ReadOnlySpan<VitalsEvent> events) => _events.Append(events);

        public void Trim()
        {
            if (_events.Count > Limits.EventQueueBase)
            {
                _lost += _events.Count;
                _lostAt = _events[_events.Count - 1].Time;
                _events.Clear();
            }
        }

        public void MoveTo(EventList taken)
        {
            taken.Clear();
            taken.Append(_events.Span);
            if (_lost > 0)
            {
                taken.Append(stackalloc[] { VitalsEvent.Lost(_lost, _lostAt) });
            }
            Clear();
        }

        public void Clear()
        {
            _events.Clear();
            _lost = 0;
        }
    }
}
