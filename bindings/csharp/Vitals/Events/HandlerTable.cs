using System;
using System.Collections.Generic;

namespace Vitals.Events
{
    /// <summary>Each actor's handlers. One that is gone keeps them until its last events are delivered.</summary>
    internal sealed class HandlerTable
    {
        private readonly Dictionary<ActorId, Handlers> _ofGone = new();
        private readonly Queue<ActorId> _goneInOrder = new();
        private Place[] _ofLiving = Array.Empty<Place>();

        public int GoneCount => _goneInOrder.Count;

        public Handlers Of(ActorId id) =>
            HasPlace(id) ? _ofLiving[id.Index].Handlers
            : _ofGone.Count > 0 && _ofGone.TryGetValue(id, out Handlers last) ? last
            : default;

        /// <summary>For an actor that exists.</summary>
        public void Set(ActorId id, Handlers handlers)
        {
            if (id.Index >= _ofLiving.Length)
            {
                Array.Resize(ref _ofLiving, 2 * (id.Index + 1));
            }
            _ofLiving[id.Index] = new Place { Id = id, Handlers = handlers };
        }

        /// <summary>For any handle. It does nothing to an actor that has no handlers.</summary>
        public void Replace(ActorId id, Handlers handlers)
        {
            if (HasPlace(id))
            {
                Set(id, handlers);
            }
            else if (_ofGone.ContainsKey(id))
            {
                _ofGone[id] = handlers;
            }
        }

        public void Retire(ActorId id)
        {
            if (HasPlace(id))
            {
                _ofGone[id] = _ofLiving[id.Index].Handlers;
                _goneInOrder.Enqueue(id);
                _ofLiving[id.Index] = default;
            }
        }

        /// <summary>Lets go of the handlers of the first <paramref name="count"/> actors that were retired.</summary>
        public void Forget(int count)
        {
            for (int i = 0; i < count; i++)
            {
                _ofGone.Remove(_goneInOrder.Dequeue());
            }
        }

        /// <summary>A replay issues the same handles again, and their new actors must not inherit handlers.</summary>
        public void ForgetVoided(World world)
        {
            Forget(GoneCount);
            foreach (ref Place place in _ofLiving.AsSpan())
            {
                if (place.Id != ActorId.None && !world[place.Id].Exists)
                {
                    place = default;
                }
            }
        }

        private bool HasPlace(ActorId id) => (uint)id.Index < (uint)_ofLiving.Length && _ofLiving[id.Index].Id == id;

        private struct Place
        {
            public ActorId Id;
            public Handlers Handlers;
        }
    }
}
