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

        // These have methods rather than setters, since C# refuses `enemy.Actor.Team = 1` on a struct.

        /// <summary>Its team, or 0.</summary>
        public int Team => Read().Team;

        /// <summary>Whether all its timers stand still.</summary>
        public bool Paused => Read().Paused;

        /// <summary>The rules that it plays by.</summary>
        public Rules Rules => Read().Rules;

        /// <summary>False once a restore has given its handle to another actor, who has no handlers.</summary>
        internal bool IsHeard => _world?.HandlersIfAny?.HasPlace(_id) ?? false;

        /// <summary>The actor's <see cref="Id"/>.</summary>
        public static implicit operator ActorId(Actor actor) => actor._id;

        /// <summary>Whether both are the same actor of the same world.</summary>
        public static bool operator ==(Actor left, Actor right) => left._id == right._id && left._world == right._world;

        /// <summary>Whether they are different actors.</summary>
        public static bool operator !=(Actor left, Actor right) => !(left == right);

        /// <summary>Puts the actor on a team. Team 0 is none.</summary>
        public void SetTeam(int team) => World.Leave(vitals_actor_set_team(World.Enter(), _id, (uint)team));

        /// <summary>Stops all of the actor's timers, or lets them run on. It still takes commands.</summary>
        public void SetPaused(bool paused) =>
            World.Leave(vitals_actor_set_paused(World.Enter(), _id, paused ? 1u : 0u));

        /// <summary>Lets the actor play by other rules, as if its own had been retuned.</summary>
        public void SetRules(Rules rules) => World.Leave(vitals_actor_set_rules(World.Enter(), _id, rules));

        /// <summary>
        /// Removes the actor, and voids its handle. Its handlers still hear the events that it has raised.
        /// </summary>
        public void Despawn()
        {
            World.Leave(vitals_actor_despawn(World.Enter(), _id));
            World.HandlersIfAny?.Despawned(_id);
        }

        /// <summary>The size of the actor's save in bytes, as things stand.</summary>
        public int SaveSize()
        {
            nuint size;
            World.Leave(vitals_actor_save(World.Enter(), _id, null, 0, &size));
            return (int)size;
        }

        /// <summary>
        /// This actor alone, for a save game or a client. The bytes hold names, never this world's handles.
        /// </summary>
        public byte[] Save()
        {
            var bytes = new byte[SaveSize()];
            Save(bytes);
            return bytes;
        }

        /// <summary>
        /// Writes the actor's save without allocating, and gives the part of the buffer that it takes.
        /// </summary>
        public Span<byte> Save(Span<byte> buffer)
        {
            nuint size;
            fixed (byte* first = buffer)
            {
                World.Leave(vitals_actor_save(World.Enter(), _id, first, (nuint)buffer.Length, &size));
            }
            return World.Filled(buffer, size);
        }

        /// <summary>
        /// Overwrites the actor with a saved one, and keeps its handle and handlers. The only events that it raises are
        /// downed and revived, if that has changed.
        /// </summary>
        public void Restore(ReadOnlySpan<byte> bytes)
        {
            fixed (byte* first = &Arrays.Start(bytes))
            {
                World.Leave(vitals_actor_restore(World.Enter(), _id, first, (nuint)bytes.Length));
            }
        }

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
