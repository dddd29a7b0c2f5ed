using System;

namespace Vitals.Bench
{
    internal interface IContender : IDisposable
    {
        void Poison(int actor);

        void Hit(int actor, float amount);

        void Heal(int actor, float amount);

        void Spend(int actor, float cost);

        /// <summary>Lets time pass, and counts the frame's events.</summary>
        int Frame(double seconds);
    }

    /// <summary>The workload of benches/c/battle.hpp, with the same random commands.</summary>
    internal sealed class Battle
    {
        public const float MaxHealth = 1e6f;

        private readonly IContender _contender;
        private readonly ulong _actors;
        private readonly double _commandsPerFrame;
        private ulong _random = 1;
        private double _commandsDue;

        public Battle(IContender contender, int actors, double activity)
        {
            (_contender, _actors, _commandsPerFrame) = (contender, (ulong)actors, actors * activity);
            // Warms up, spreading the poisons' ticks over the frames of a second.
            for (int frame = 0; frame < 300; frame++)
            {
                for (int actor = frame * 10; frame < 60 && actor < actors; actor += 600)
                {
                    contender.Poison(actor);
                }
                Frame();
            }
        }

        public static IContender Contender(string name, int actors) => name switch
        {
            "baseline" => new Baseline(actors),
            "calls" => new SingleCalls(actors),
            "batches" => new Batches(actors),
            "handlers" => new WithHandlers(actors),
            _ => throw new ArgumentException($"there is no contender named {name}"),
        };

        /// <summary>Plays frames, and counts their events.</summary>
        public long Run(int frames)
        {
            long events = 0;
            for (int frame = 0; frame < frames; frame++)
            {
                events += Frame();
            }
            return events;
        }

        private int Frame()
        {
            for (_commandsDue += _commandsPerFrame; _commandsDue >= 1; _commandsDue--)
            {
                ulong random = _random = (_random * 6364136223846793005) + 1442695040888963407;
                int actor = (int)((random >> 40) * _actors >> 24), choice = (int)((random >> 24) & 0xffff) % 10;
                if (choice < 5)
                {
                    _contender.Hit(actor, 5 + ((int)((random >> 16) & 0xff) % 31));
                }
                else if (choice < 7)
                {
                    _contender.Heal(actor, 20);
                }
                else
                {
                    _contender.Spend(actor, 30);
                }
            }
            return _contender.Frame(1.0 / 60);
        }
    }
}
