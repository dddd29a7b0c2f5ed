#nullable enable
using System;
using Vitals.Events;
using static Vitals.Interop.NativeMethods;

namespace Vitals
{
    public sealed unsafe partial class World
    {
        private readonly EventList _taken = new();
        private Dispatcher? _dispatcher;

        /// <summary>
        /// Raised for every event of every actor, after that actor's own handlers, and for lost events.
        /// </summary>
        public event Action<Actor, VitalsEvent> EventRaised
        {
            add => Dispatcher.Everyone = Dispatcher.Everyone.With(null, value);
            remove
            {
                if (_dispatcher != null)
                {
                    _dispatcher.Everyone = _dispatcher.Everyone.Without(null, value);
                }
            }
        }

        /// <summary>
        /// A world without handlers has none, and leaves its events in the core until they are taken.
        /// </summary>
        internal Dispatcher Dispatcher =>
            IsDisposed ? throw new ObjectDisposedException(nameof(World)) : _dispatcher ??= new(this);

        internal HandlerTable? HandlersIfAny => _dispatcher?.ByActor;

        /// <summary>
        /// All events since the last take. Each actor's come in time order. The span is your own copy, which lasts
        /// until the next take, whatever is called meanwhile. Handlers hear the same events, and do so first.
        /// </summary>
        public Span<VitalsEvent> TakeEvents()
        {
            if (_dispatcher == null)
            {
                _taken.Clear();
                MoveEventsTo(_taken);
            }
            else
            {
                _dispatcher.Deliver();
                _dispatcher.Backlog.MoveTo(_taken);
            }
            return _taken.Span;
        }

        /// <summary>Switches a kind of event on or off. All are on in a new world, and saves leave this out.</summary>
        public void SetEventEnabled(EventKind kind, bool enabled) =>
            Leave(vitals_world_set_event_enabled(Enter(), (uint)kind, enabled ? 1u : 0u));

        /// <summary>Events are copied, because a span of the core's own array could outlive it.</summary>
        internal void MoveEventsTo(EventList list)
        {
            VitalsEvent* events;
            nuint count;
            Status status = vitals_world_take_events(Enter(), &events, &count);
            try
            {
                list.Append(status == Status.Ok ? new ReadOnlySpan<VitalsEvent>(events, (int)count) : default);
            }
            finally
            {
                Leave(status);
            }
        }

        private void AfterAdvance()
        {
            _dispatcher?.Backlog.Trim();
            _dispatcher?.Deliver();
        }
    }
}
