using System;
using System.IO;
using System.Linq;

namespace Vitals.Bench
{
    /// <summary>
    /// Times each feature once for every actor, from the same saved world, and prints a Markdown table.
    /// </summary>
    internal sealed class Features : IDisposable
    {
        private readonly World _world = new();
        private readonly Actor[] _actors;
        private readonly ActorId[] _ids;
        private readonly double[] _amounts, _health, _stamina;
        private readonly byte[] _fresh, _buffer;
        private readonly Effect _poison, _blessing;

        private Features(int count)
        {
            _poison = _world.CreateEffect(new EffectDef { Damage = 2, Duration = Effect.Forever });
            _blessing = _world.CreateEffect(new EffectDef { Modifiers = { Modifier.Add(Setting.Armor, 5) } });
            _actors = Array.ConvertAll(new Actor[count], _ => _world.Spawn());
            _ids = Array.ConvertAll(_actors, actor => actor.Id);
            (_amounts, _health, _stamina) = (Array.ConvertAll(_ids, _ => 10.0), new double[count], new double[count]);
            _fresh = _world.Save();
            _buffer = new byte[2 * _fresh.Length];
        }

        public static void Print(params int[] sizes)
        {
            var columns = sizes.Select(size =>
            {
                using var features = new Features(size);
                return features.All().Select(features.Time).ToArray();
            }).ToArray();
            Console.WriteLine($"| {"feature",-40} |{string.Concat(sizes.Select(size => $" {size,12:N0} |"))} bytes |");
            Console.WriteLine($"|{new string('-', 42)}|{string.Concat(sizes.Select(_ => "-------------:|"))}------:|");
            for (int row = 0; row < columns[0].Length; row++)
            {
                string times = string.Concat(columns.Select(column => $" {column[row].Nanoseconds,12:F1} |"));
                double bytes = columns.Max(column => column[row].Bytes);
                Console.WriteLine($"| {columns[0][row].Name,-40} |{times} {bytes,5:F0} |");
            }

            using var world = new World();
            byte[] file = File.ReadAllBytes("examples/presets/floors.toml");
            double seconds = Program.Measure(() => world.LoadRulesFile(file)).Seconds;
            Console.WriteLine($"\nLoading floors.toml: {seconds * 1e6:F1} us");
        }

        public void Dispose() => _world.Dispose();

        /// <summary>Each feature's name, what leads up to it, and what is timed.</summary>
        private (string, Action, Action)[] All()
        {
            Action hit = Each(actor => actor.Hit(10)), poison = Each(actor => actor.Apply(_poison)),
                spend = Each(actor => actor.Spend(10));
            Action<Actor, VitalsEvent> handler = (_, _) => { };
            return new (string, Action, Action)[]
            {
                ("Hit", null, hit),
                ("Hit with options", null,
                    Each(actor => actor.Hit(10, new HitOptions { DamageType = 1, Penetration = 1 }))),
                ("HitMany", null, () => _world.HitMany(_ids, _amounts)),
                ("Heal", hit, Each(actor => actor.Heal(5))),
                ("HealMany", hit, () => _world.HealMany(_ids, _amounts)),
                ("Spend", null, spend),
                ("SpendMany", null, () => _world.SpendMany(_ids, _amounts)),
                ("SetSprinting", null, Each(actor => actor.SetSprinting(true))),
                ("Dash", null, Each(actor => actor.Dash())),
                ("Apply a poison", null, poison),
                ("Apply a modifier", null, Each(actor => actor.Apply(_blessing))),
                ("RemoveEffect", poison, Each(actor => actor.RemoveEffect(_poison))),
                ("Spawn", Each(actor => actor.Despawn()), Each(_ => _world.Spawn())),
                ("Despawn", null, Each(actor => actor.Despawn())),
                ("Health", hit, Each(actor => _ = actor.Health)),
                ("Read", spend, Each(actor => actor.Read())),
                ("Hud", spend, Each(actor => actor.Hud())),
                ("LevelsMany", spend, () => _world.LevelsMany(_ids, _health, _stamina)),
                ("FractionsMany", spend, () => _world.FractionsMany(_ids, _health, _stamina)),
                ("Advance, every timer due", hit, () => _world.Advance(1)),
                ("Advance, a 10 s hitch under poison", poison, () => _world.Advance(10)),
                ("TakeEvents", hit, () => _world.TakeEvents()),
                ("World.Save", null, () => _world.Save(_buffer)),
                ("World.Restore", null, () => _world.Restore(_fresh)),
                ("World.Checksum", null, () => _world.Checksum()),
                ("Actor.Save and Restore", null, Each(actor => actor.Restore(actor.Save(_buffer)))),
                // Last, because a world that has had handlers goes on delivering.
                ("An event to its handler", Each(actor =>
                    { actor.Damaged -= handler; actor.Damaged += handler; }) + hit, () => _world.Advance(0)),
            };
        }

        private Action Each(Action<Actor> call) => () =>
        {
            foreach (Actor actor in _actors)
            {
                call(actor);
            }
        };

        private (string Name, double Nanoseconds, double Bytes) Time((string Name, Action LeadUp, Action Timed) feature)
        {
            var (seconds, bytes) = Program.Measure(feature.Timed, (() => _world.Restore(_fresh)) + feature.LeadUp);
            return (feature.Name, seconds * 1e9 / _actors.Length, bytes / _actors.Length);
        }
    }
}
