#nullable enable
using System;
using Vitals.Events;
using static Vitals.Interop.NativeMethods;

namespace Vitals
{
    public sealed unsafe partial class World
    {
        private EventList? _taken;
        private Dispatcher? _dispatcher;
        private double _rollbackWindow = 10;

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
        /// Raised after <see cref="Restore"/>, which takes back actors, rules, effects and names made after the save.
        /// </summary>
        public event Action? Restored;

        /// <summary>
        /// The seconds of world time for which an actor that is gone keeps its handlers, so that
        /// <see cref="Restore"/> brings them back with it. It is 10 in a new world.
        /// </summary>
        public double RollbackWindow
        {
            get => _rollbackWindow;
            set => _rollbackWindow = value >= 0 ? value : throw new ArgumentOutOfRangeException(nameof(value));
        }

        /// <summary>A world that has never had a handler has none, and does not peek at its events.</summary>
        internal Dispatcher Dispatcher =>
            IsDisposed ? throw new ObjectDisposedException(nameof(World)) : _dispatcher ??= new(this);

        internal HandlerTable? HandlersIfAny => _dispatcher?.ByActor;

        internal Lineage Lineage { get; private set; } = new();

        /// <summary>
        /// All events since the last take. Each actor's come in time order. The span is your own copy, which lasts
        /// until the next take, whatever is called meanwhile. Handlers hear the same events, and do so first.
        /// </summary>
        public Span<VitalsEvent> TakeEvents()
        {
            _dispatcher?.Deliver();
            // The take would hide from the handlers what they have just caused.
            _dispatcher?.Peek();
            EventList taken = _taken ??= new();
            taken.Clear();
            VitalsEvent* events;
            nuint count;
            LeaveWithEvents(vitals_world_take_events(Enter(), &events, &count), &events, &count, taken);
            return taken.Span;
        }

        internal void PeekEvents(EventList list)
        {
            VitalsEvent* events;
            nuint count;
            LeaveWithEvents(vitals_world_peek_events(Enter(), &events, &count), &events, &count, list);
        }

        internal Actor Spawned(ActorId id)
        {
            Lineage.Spawned(id);
            HandlersIfAny?.Spawned(id);
            MayHaveGrown(GrowthOfSpawn);
            return this[id];
        }

        /// <summary>Events are copied, because a span of the core's own array could outlive it.</summary>
        private void LeaveWithEvents(Status status, VitalsEvent** events, nuint* count, EventList list)
        {
            try
            {
                list.Append(status == Status.Ok ? new ReadOnlySpan<VitalsEvent>(*events, (int)*count) : default);
            }
            finally
            {
                Leave(status);
            }
        }

        private void Advanced()
        {
            MayHaveGrown(GrowthOfAdvance);
            _dispatcher?.Deliver();
        }

        private void AfterRestore(ReadOnlySpan<byte> bytes)
        {
            long save = Lineage.Restored(bytes);
            _dispatcher?.Restored(save);
            Weigh();
            Restored?.Invoke();
        }
    }
}
