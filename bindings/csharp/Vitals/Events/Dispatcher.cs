#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;

namespace Vitals.Events
{
    /// <summary>Brings a world's events to their handlers, in order, whatever those handlers do.</summary>
    internal sealed class Dispatcher
    {
        private readonly World _world;
        private readonly EventList _pending = new();
        private int _goneBeforeTake;
        private int _next;
        private bool _isDelivering;

        public Dispatcher(World world) => _world = world;

        public HandlerTable ByActor { get; } = new();

        public Handlers Everyone { get; set; }

        public Backlog Backlog { get; } = new();

        public void AfterRestore()
        {
            _pending.Clear();
            Backlog.Clear();
            (_next, _goneBeforeTake) = (0, 0);
            ByActor.ForgetVoided(_world);
        }

        /// <summary>
        /// Takes the core's events and raises them. Called from a handler, it only puts them next in line.
        /// </summary>
        public void Deliver()
        {
            int waiting = _pending.Count;
            _world.MoveEventsTo(_pending);
            Backlog.Append(_pending.Span.Slice(waiting));
            _goneBeforeTake = ByActor.GoneCount;
            if (_isDelivering)
            {
                return;
            }

            List<Exception>? errors = RaisePending();
            ByActor.Forget(_goneBeforeTake);
            if (errors?.Count == 1)
            {
                ExceptionDispatchInfo.Throw(errors[0]);
            }
            if (errors != null)
            {
                throw new AggregateException("Several event handlers threw.", errors);
            }
        }

        private List<Exception>? RaisePending()
        {
            List<Exception>? errors = null;
            _isDelivering = true;
            for (_next = 0; _next < _pending.Count;)
            {
                VitalsEvent raised = _pending[_next++];
                Handlers own = ByActor.Of(raised.Actor);
                if (own.ListensFor(raised.Kind))
                {
                    own.Raise(_world[raised.Actor], raised, ref errors);
                }
                if (Everyone.ListensFor(raised.Kind))
                {
                    Everyone.Raise(_world[raised.Actor], raised, ref errors);
                }
            }
            _pending.Clear();
            _isDelivering = false;
            return errors;
        }
    }
}
