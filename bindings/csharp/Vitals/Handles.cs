#nullable enable
using System;
using Vitals.Interop;

namespace Vitals
{
    /// <summary>
    /// An actor's handle without its world, for events, batches and native arrays. The default is none, and a stale
    /// one never reaches another actor. <c>world[id]</c> makes it an <see cref="Actor"/>.
    /// </summary>
    public readonly struct ActorId : IEquatable<ActorId>
    {
        /// <summary>The handle with this number.</summary>
        public ActorId(ulong bits) => Bits = bits;

        /// <summary>No actor.</summary>
        public static ActorId None => default;

        /// <summary>The handle as a number.</summary>
        public ulong Bits { get; }

        /// <summary>A small number that no other living actor has, to index your own arrays.</summary>
        public int Index => (int)Bits;

        /// <summary>Whether both are the same handle.</summary>
        public static bool operator ==(ActorId left, ActorId right) => left.Bits == right.Bits;

        /// <summary>Whether they are different handles.</summary>
        public static bool operator !=(ActorId left, ActorId right) => left.Bits != right.Bits;

        /// <inheritdoc/>
        public bool Equals(ActorId other) => this == other;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is ActorId other && this == other;

        /// <inheritdoc/>
        public override int GetHashCode() => Index;

        /// <inheritdoc/>
        public override string ToString() => Bits == 0 ? "no actor" : $"actor {Index}.{Bits >> 32}";
    }

    /// <summary>A set of rules of a world.</summary>
    public readonly struct Rules : IEquatable<Rules>
    {
        /// <summary>The handle with this number. A world numbers its rules from 1.</summary>
        public Rules(int bits) => Bits = bits;

        /// <summary>The rules named "default", which every world has.</summary>
        public static Rules Default => new((int)NativeMethods.DEFAULT_RULES);

        /// <summary>The handle as a number.</summary>
        public int Bits { get; }

        /// <summary>Whether both are the same rules.</summary>
        public static bool operator ==(Rules left, Rules right) => left.Bits == right.Bits;

        /// <summary>Whether they are different rules.</summary>
        public static bool operator !=(Rules left, Rules right) => left.Bits != right.Bits;

        /// <inheritdoc/>
        public bool Equals(Rules other) => this == other;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Rules other && this == other;

        /// <inheritdoc/>
        public override int GetHashCode() => Bits;

        /// <inheritdoc/>
        public override string ToString() => $"rules {Bits}";
    }

    /// <summary>An effect of a world. The default is none.</summary>
    public readonly struct Effect : IEquatable<Effect>
    {
        /// <summary>The duration of an effect that lasts until it is removed.</summary>
        public const double Forever = double.PositiveInfinity;

        /// <summary>The handle with this number. A world numbers its effects from 1.</summary>
        public Effect(int bits) => Bits = bits;

        /// <summary>No effect.</summary>
        public static Effect None => default;

        /// <summary>The handle as a number.</summary>
        public int Bits { get; }

        /// <summary>Whether both are the same effect.</summary>
        public static bool operator ==(Effect left, Effect right) => left.Bits == right.Bits;

        /// <summary>Whether they are different effects.</summary>
        public static bool operator !=(Effect left, Effect right) => left.Bits != right.Bits;

        /// <inheritdoc/>
        public bool Equals(Effect other) => this == other;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Effect other && this == other;

        /// <inheritdoc/>
        public override int GetHashCode() => Bits;

        /// <inheritdoc/>
        public override string ToString() => Bits == 0 ? "no effect" : $"effect {Bits}";
    }
}
