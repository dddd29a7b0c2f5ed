#nullable enable
using System;
using System.Runtime.CompilerServices;
using Vitals.Events;
using Vitals.Interop;
using static Vitals.Interop.NativeMethods;

namespace Vitals
{
    /// <summary>
    /// An actor of a world. It is a handle: copies are the same actor. Using one that was despawned throws
    /// <see cref="InvalidOperationException"/>, and never reaches another actor.
    /// </summary>
    [SkipLocalsInit]
    public readonly unsafe partial struct Actor : IEquatable<Actor>
    {
        private readonly World? _world;
        private readonly ActorId _id;

        internal Actor(World world, ActorId id)
        {
            _world = world;
            _id = id;
        }

        /// <summary>Raised for each of this actor's events, whatever its kind.</summary>
        public event Action<Actor, VitalsEvent> EventRaised
        {
            add => Subscribe(null, value);
            remove => Unsubscribe(null, value);
        }

        /// <summary>The world that it is in.</summary>
        public World World => _world ?? NoWorld();

        /// <summary>Its handle without the world.</summary>
        public ActorId Id => _id;

        /// <summary>A small number that no other living actor has, to index your own arrays.</summary>
        public int Index => _id.Index;

        /// <summary>Whether it is still there. It is false once it was despawned, or its world disposed.</summary>
        public bool Exists
        {
            get
            {
                uint exists = 0;
                if (_world is { IsDisposed: false })
                {
                    _world.Leave(vitals_actor_exists(_world.Enter(), _id, &exists));
                }
                return exists != 0;
            }
        }

        /// <summary>Whether it is down.</summary>
        public bool IsDown
        {
            get
            {
                Read(out Reading now);
                return now.HealthState == HealthState.Down;
            }
        }

        /// <summary>False once a restore has given its handle to another actor, who has no handlers.</summary>
        internal bool IsHeard => _world?.HandlersIfAny?.HasPlace(_id) ?? false;

        /// <summary>The actor's <see cref="Id"/>.</summary>
        public static implicit operator ActorId(Actor actor) => actor._id;

        /// <summary>Whether both are the same actor of the same world.</summary>
        public static bool operator ==(Actor left, Actor right) => left._id == right._id && left._world == right._world;

        /// <summary>Whether they are different actors.</summary>
        public static bool operator !=(Actor left, Actor right) => !(left == right);

        /// <inheritdoc/>
        public bool Equals(Actor other) => this == other;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Actor other && this == other;

        /// <inheritdoc/>
        public override int GetHashCode() => _id.GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => _id.ToString();

        private static World NoWorld() =>
            throw new InvalidOperationException("This Actor is the default one, which is no actor.");

        private void Subscribe(EventKind? kind, Action<Actor, VitalsEvent> handler)
        {
            HandlerTable table = World.Dispatcher.ByActor;
            if (!Exists)
            {
                throw Errors.About(Status.StaleActor, ToString());
            }
            table.Set(_id, table.Of(_id).With(kind, handler));
        }

        private void Unsubscribe(EventKind? kind, Action<Actor, VitalsEvent> handler)
        {
            HandlerTable? table = _world?.HandlersIfAny;
            table?.Set(_id, table.Of(_id).Without(kind, handler));
        }
    }
}
