using System;
using System.Runtime.InteropServices;
using Vitals.Interop;

namespace Vitals.Events
{
    /// <summary>
    /// A replay issues handles again, so two saves can hold different actors under one handle. This numbers a world's
    /// saves as they are made, and knows from which of them on a handle has meant the actor that it means now.
    /// </summary>
    internal sealed class Lineage
    {
        private const int SavesKnown = 1024;

        private ulong[] _hashes;
        private long _saveCount;
        private long _lastRestore = -1;

        // The latest spawn in each slot. Before the first restore no handle repeats, and none is noted.
        private (ActorId Id, long Since)[] _spawns = Array.Empty<(ActorId, long)>();

        /// <summary>The number of the first save in which this living actor's handle cannot mean another.</summary>
        public long Since(ActorId id)
        {
            var (latest, since) = id.Index < _spawns.Length ? _spawns[id.Index] : default;
            return latest == id || since == 0 ? since : _lastRestore;
        }

        public void Spawned(ActorId id)
        {
            if (_lastRestore >= 0)
            {
                Arrays.Reach(ref _spawns, id.Index) = (id, _saveCount);
            }
        }

        public void Saved(ReadOnlySpan<byte> save)
        {
            // Its full size at once, so that later saves make no garbage.
            _hashes ??= new ulong[SavesKnown];
            _hashes[_saveCount++ % SavesKnown] = HashOf(save);
        }

        /// <summary>Gives the save's number. One from elsewhere counts as the newest, and so goes by handles.</summary>
        public long Restored(ReadOnlySpan<byte> save)
        {
            long number = NumberOf(HashOf(save));
            foreach (ref var spawn in _spawns.AsSpan())
            {
                spawn.Id = spawn.Since > number ? ActorId.None : spawn.Id;
            }
            // It is the present now, as if it had just been saved.
            _lastRestore = _saveCount;
            Saved(save);
            return number;
        }

        /// <summary>A save ends with a hash of itself.</summary>
        private static ulong HashOf(ReadOnlySpan<byte> save) =>
            MemoryMarshal.Read<ulong>(save.Slice(save.Length - sizeof(ulong)));

        private long NumberOf(ulong hash)
        {
            for (long number = _saveCount - 1; number >= Math.Max(0, _saveCount - SavesKnown); number--)
            {
                if (_hashes[number % SavesKnown] == hash)
                {
                    return number;
                }
            }
            return _saveCount;
        }
    }
}
