using System.Collections.Generic;

namespace Vitals.Unity
{
    /// <summary>Turns the names in an asset into a world's numbers. A name that the world lacks is added.</summary>
    internal static class Names
    {
        /// <summary>No name is 0: the default damage type, or no group.</summary>
        public static int Number(World world, NameKind kind, string name) =>
            string.IsNullOrEmpty(name) ? 0 : world.DefineName(kind, name);

        /// <summary>A set of damage types or tags. An entry that is not filled in yet adds nothing.</summary>
        public static uint Bits(World world, NameKind kind, List<string> names)
        {
            uint bits = 0;
            names?.ForEach(name => bits |= string.IsNullOrEmpty(name) ? 0 : 1u << world.DefineName(kind, name));
            return bits;
        }
    }
}
