#nullable enable
using System;
using Vitals.Interop;
using static Vitals.Interop.NativeMethods;

namespace Vitals
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Raised after <see cref="Restore"/>, which takes back actors, rules, effects and names made after the save.
        /// </summary>
        public event Action? Restored;

        /// <summary>A hash of all that a save holds. Worlds that had the same calls have the same one.</summary>
        public ulong Checksum()
        {
            ulong checksum;
            Leave(vitals_world_checksum(Enter(), &checksum));
            return checksum;
        }

        /// <summary>The size of a save in bytes, as things stand.</summary>
        public int SaveSize()
        {
            nuint size;
            Leave(vitals_world_save(Enter(), null, 0, &size));
            return checked((int)size);
        }

        /// <summary>All that is needed to go on in a fresh world, on any platform. Events are not part of it.</summary>
        public byte[] Save()
        {
            var bytes = new byte[SaveSize()];
            Save(bytes);
            return bytes;
        }

        /// <summary>Writes a save without allocating, and gives the part of the buffer that it takes.</summary>
        public Span<byte> Save(Span<byte> buffer)
        {
            nuint size;
            fixed (byte* first = buffer)
            {
                Leave(vitals_world_save(Enter(), first, (nuint)buffer.Length, &size));
            }
            Span<byte> save = Filled(buffer, size);
            Lineage.Saved(save);
            return save;
        }

        /// <summary>
        /// Becomes the world of a save. It drops waiting events, and voids actors made after the save. Handlers
        /// come back with their actor, within the <see cref="RollbackWindow"/>.
        /// </summary>
        /// <exception cref="System.IO.InvalidDataException">The bytes are not a sound save of a world.</exception>
        public void Restore(ReadOnlySpan<byte> bytes)
        {
            fixed (byte* first = &Arrays.Start(bytes))
            {
                Leave(vitals_world_restore(Enter(), first, (nuint)bytes.Length));
            }
            long save = Lineage.Restored(bytes);
            _dispatcher?.Restored(save);
            Weigh();
            Restored?.Invoke();
        }

        /// <summary>
        /// Spawns a saved actor. Its rules and effects are matched by name, and take this world's tuning.
        /// </summary>
        /// <exception cref="System.IO.InvalidDataException">The bytes are not a sound save of an actor.</exception>
        /// <exception cref="System.Collections.Generic.KeyNotFoundException">
        /// This world lacks its rules or an effect.
        /// </exception>
        public Actor LoadActor(ReadOnlySpan<byte> bytes)
        {
            ActorId id;
            fixed (byte* first = &Arrays.Start(bytes))
            {
                Leave(vitals_actor_load(Enter(), first, (nuint)bytes.Length, &id));
            }
            return Spawned(id);
        }
    }
}
