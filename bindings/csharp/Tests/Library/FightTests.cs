using System;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Vitals.Tests
{
    /// <summary>Plays the reference fight, whose README describes the lines.</summary>
    internal sealed partial class FightTests
    {
        private const string Folder = "tests/fight/";

        private readonly World _world;
        private readonly Actor[] _actors = new Actor[256];
        private byte[] _saved;
        private string[] _words;
        private int _next;

        private FightTests(World world) => _world = world;

        public static void ItEndsInTheOneChecksum() =>
            Check.Equal(File.ReadAllText(Folder + "checksum.txt"), $"{Play():x16}\n");

        public static ulong Play()
        {
            using var world = new World();
            var player = new FightTests(world);
            foreach (string line in File.ReadLines(Folder + "calls.txt"))
            {
                (player._words, player._next) = (line.Split(' '), 0);
                player.PlayLine();
            }
            return world.Checksum();
        }

        private void PlayLine()
        {
            string command = NextWord();
            if (command == "save")
            {
                _saved = _world.Save();
                return;
            }
            Call(command);
            Check.Equal(_words.Length, _next);
            if (command is "advance" or "advance_flicks")
            {
                _world.TakeEvents();
            }
        }

        /// <summary>The fields of options that lie past the line's end are 0.</summary>
        private string NextWord() => _next < _words.Length ? _words[_next++] : "0";

        private double NextNumber() => double.Parse(NextWord(), CultureInfo.InvariantCulture);

        private int NextWhole() => int.Parse(NextWord(), CultureInfo.InvariantCulture);

        private ref Actor NextPlace() => ref _actors[NextWhole()];

        private T[] NextList<T>(Func<T> next) => Enumerable.Range(0, NextWhole()).Select(_ => next()).ToArray();

        private byte[] NextSave() => NextWhole() is > 0 and int place ? _actors[place].Save() : _saved;

        private byte[] NextFile() => File.ReadAllBytes(Folder + NextWord());
    }
}
