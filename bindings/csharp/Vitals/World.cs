#nullable enable
using System;
using System.Runtime.CompilerServices;
using System.Threading;
using Vitals.Interop;
using static Vitals.Interop.NativeMethods;

namespace Vitals
{
    /// <summary>
    /// Actors, the rules and effects that they share, a clock and a queue of events. One thread at a time uses a
    /// world: a call that overlaps another throws <see cref="InvalidOperationException"/>.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        private const int SpawnsBetweenWeighings = 256;

        private NativeWorld* _native;
        private MemoryPressure _pressure;
        private int _isInCall;

        /// <summary>Makes an empty world at time 0, with the default rules.</summary>
        /// <exception cref="DllNotFoundException">The native library is missing.</exception>
        /// <exception cref="BadImageFormatException">The native library is of another version.</exception>
        public World()
        {
            LibraryCheck.Run();
            MemoryPressure.BeforeNewWorld();
            NativeWorld* native;
            Status status = vitals_world_create(&native);
            _native = status == Status.Ok ? native : throw Errors.For(status, vitals_status_text((uint)status));
            Weigh();
        }

        /// <summary>Frees a world that was never disposed.</summary>
        ~World()
        {
            // After a constructor that threw, there may be no library. Another finalizer may have revived this world.
            if (_native != null && Interlocked.Exchange(ref _isInCall, 1) == 0)
            {
                Destroy(_native);
            }
        }

        /// <summary>Whether <see cref="Dispose"/> was called.</summary>
        public bool IsDisposed => _native == null;

        /// <summary>The seconds that have passed.</summary>
        public double Time
        {
            get
            {
                double seconds;
                Leave(vitals_world_time(Enter(), &seconds));
                return seconds;
            }
        }

        /// <summary>The flicks that have passed. See <see cref="Limits.FlicksPerSecond"/>.</summary>
        public long Flicks
        {
            get
            {
                long flicks;
                Leave(vitals_world_flicks(Enter(), &flicks));
                return flicks;
            }
        }

        /// <summary>Whether teammates can hurt each other. It is off in a new world.</summary>
        public bool FriendlyFire
        {
            get
            {
                uint allowed;
                Leave(vitals_world_friendly_fire(Enter(), &allowed));
                return allowed != 0;
            }
            set => Leave(vitals_world_set_friendly_fire(Enter(), value ? 1u : 0u));
        }

        /// <summary>The number of actors.</summary>
        public int ActorCount
        {
            get
            {
                nuint count;
                Leave(vitals_world_actors(Enter(), null, 0, &count));
                return (int)count;
            }
        }

        /// <summary>About how many bytes of memory the world holds.</summary>
        public long Memory
        {
            get
            {
                nuint bytes;
                Leave(vitals_world_memory(Enter(), &bytes));
                return (long)bytes;
            }
        }

        /// <summary>The actor with this handle, which need not exist.</summary>
        public Actor this[ActorId id] => new(this, id);

        /// <summary>Closes the moment, lets time pass, and then runs the event handlers.</summary>
        /// <remarks>If handlers throw, the others still run, and what was thrown comes out of this call.</remarks>
        public void Advance(double seconds)
        {
            Leave(vitals_world_advance(Enter(), seconds));
            AfterAdvance();
        }

        /// <summary><see cref="Advance"/> by a whole number of flicks.</summary>
        public void AdvanceFlicks(long flicks)
        {
            Leave(vitals_world_advance_flicks(Enter(), flicks));
            AfterAdvance();
        }

        /// <summary>Adds an actor that plays by the default rules.</summary>
        public Actor Spawn() => Spawn(Rules.Default);

        /// <summary>Adds an actor that plays by <paramref name="rules"/>.</summary>
        public Actor Spawn(Rules rules)
        {
            ActorId id;
            Leave(vitals_actor_spawn(Enter(), rules, &id));
            return Spawned(id);
        }

        /// <summary>
        /// Adds an actor that has effects from the start, so that they can shape its starting health.
        /// </summary>
        public Actor Spawn(Rules rules, params Effect[] effects) => Spawn(rules, new ReadOnlySpan<Effect>(effects));

        /// <inheritdoc cref="Spawn(Rules, Effect[])"/>
        public Actor Spawn(Rules rules, ReadOnlySpan<Effect> effects)
        {
            ActorId id;
            fixed (Effect* first = &Arrays.Start(effects))
            {
                Leave(vitals_actor_spawn_with(Enter(), rules, first, (nuint)effects.Length, &id));
            }
            return Spawned(id);
        }

        /// <summary>Allocates for <paramref name="more"/> new actors at once, rather than as they spawn.</summary>
        public void Reserve(int more)
        {
            nuint count = more >= 0 ? (nuint)more : throw new ArgumentOutOfRangeException(nameof(more));
            Leave(vitals_world_reserve(Enter(), count));
            Weigh();
        }

        /// <summary>Every actor, in a new array.</summary>
        public Actor[] Actors()
        {
            var ids = new ActorId[ActorCount];
            Actors(ids);
            return Array.ConvertAll(ids, id => this[id]);
        }

        /// <summary>Every actor, at the start of a buffer with room for <see cref="ActorCount"/>.</summary>
        public Span<ActorId> Actors(Span<ActorId> buffer)
        {
            nuint count;
            fixed (ActorId* first = buffer)
            {
                Leave(vitals_world_actors(Enter(), first, (nuint)buffer.Length, &count));
            }
            return Filled(buffer, count);
        }

        /// <summary>
        /// The pointer that <see cref="NativeMethods"/> takes, for Burst. Nothing guards calls through it: keep the
        /// world alive and unused meanwhile, and leave events, spawning, despawning and saves to this class.
        /// </summary>
        public NativeWorld* DangerousGetHandle() =>
            IsDisposed ? throw new ObjectDisposedException(nameof(World)) : _native;

        /// <summary>Frees the world and all that is in it. A second call does nothing.</summary>
        public void Dispose()
        {
            Destroy(Enter());
            (_dispatcher, _taken, Lineage, Restored) = (null, null, new(), null);
            GC.SuppressFinalize(this);
        }

        /// <summary>
        /// The part of a buffer that a call filled. C takes an empty one for a question about the size.
        /// </summary>
        internal static Span<T> Filled<T>(Span<T> buffer, nuint count) =>
            count <= (nuint)buffer.Length ? buffer.Slice(0, (int)count)
                : throw Errors.About(Status.BufferTooSmall, $"it needs {count}");

        /// <summary>
        /// Begins a native call, which always reads <c>Leave(call(Enter(), ...))</c>. That keeps other threads and the
        /// finalizer out. The other arguments must not throw. A disposed world gives null, which the core refuses.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal NativeWorld* Enter()
        {
            if (Interlocked.Exchange(ref _isInCall, 1) != 0)
            {
                ThrowOverlap();
            }
            return _native;
        }

        /// <summary>Ends a native call, and throws if it failed.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void Leave(Status status)
        {
            if (status != Status.Ok)
            {
                Fail(status);
            }
            Release();
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void Release() => Volatile.Write(ref _isInCall, 0);

        /// <summary>It follows a call that has changed the world, and so must not throw at another thread.</summary>
        private void Weigh()
        {
            if (Interlocked.Exchange(ref _isInCall, 1) == 0)
            {
                nuint bytes;
                _pressure.Set(vitals_world_memory(_native, &bytes) == Status.Ok ? (long)bytes : 0);
                Release();
            }
        }

        private void Destroy(NativeWorld* entered)
        {
            vitals_world_destroy(entered);
            _native = null;
            _pressure.Set(0);
            Release();
        }

        private static void ThrowOverlap() =>
            throw new InvalidOperationException(
                "Another thread is using this world. Give each thread its own, or lock around it.");

        private void Fail(Status status)
        {
            Exception error = IsDisposed
                ? new ObjectDisposedException(nameof(World))
                : Errors.For(status, vitals_world_error_text(_native, (uint)status));
            Release();
            throw error;
        }
    }
}
