using System;
using System.IO;
using System.Linq;
using static Vitals.Tests.Check;

namespace Vitals.Tests
{
    internal static class BatchAndSaveTests
    {
        public static void BatchesGoOnPastActorsThatAreGone(World world)
        {
            ActorId[] actors = { world.Spawn(), world.Spawn(), world.Spawn() };
            world[actors[1]].Despawn();
            double[] amounts = { 10, 20, 30 }, health = new double[3], stamina = new double[3];
            var (hits, heals, moves) = (new HitResult[3], new HealResult[3], new SpendResult[3]);

            world.HitMany(actors, amounts, new[] { new HitOptions { Flags = HitFlags.PastArmor } }, hits);
            Sequence(hits.Select(hit => (hit.Taken, hit.Outcome)), (10, Outcome.Done), (0, Outcome.Gone),
                (30, Outcome.Done));
            world.HealMany(actors, new double[] { 1, 2, 3 }, results: heals);
            Sequence(heals.Select(heal => heal.Healed), 1, 0, 3);
            world.SpendMany(actors, amounts, moves);
            Sequence(moves.Select(move => move.Allowed), true, false, true);

            Equal(1, world.LevelsMany(actors, health, stamina));
            Sequence(health.Concat(stamina), 91, 0, 73, 90, 0, 70);
            Equal(1, world.FractionsMany(actors, default, stamina));
            Sequence(stamina, 0.9, 0, 0.7);
            world.HitMany(default, default);

            var (burn, outcomes) = (world.CreateEffect(new EffectDef()), new Outcome[3]);
            world.ApplyMany(actors, new[] { burn, burn, burn }, new[] { new ApplyOptions { Duration = 7 } }, outcomes);
            Sequence(outcomes, Outcome.Done, Outcome.Gone, Outcome.Done);
            Equal((1, 7.0), (world[actors[2]].EffectCount, world[actors[2]].Effects()[0].TimeLeft));
        }

        public static void ABatchNeverRunsPastASpan(World world)
        {
            ActorId[] two = { world.Spawn(), world.Spawn() };
            double[] amounts = { 5, 5 };
            ulong before = world.Checksum();
            Action[] calls =
            {
                () => world.HitMany(two, new double[1]),
                () => world.HitMany(two, new double[3]),
                () => world.HitMany(two, amounts, new HitOptions[3]),
                () => world.HitMany(two, amounts, results: new HitResult[1]),
                () => world.HealMany(two, default),
                () => world.HealMany(two, amounts, results: new HealResult[1]),
                () => world.SpendMany(two, new double[1]),
                () => world.SpendMany(two, amounts, new SpendResult[1]),
                () => world.ApplyMany(two, new Effect[1]),
                () => world.LevelsMany(two, new double[1]),
                () => world.FractionsMany(two, amounts, new double[1]),
            };
            Array.ForEach(calls, call => Throws<ArgumentException>("differ in length", call));
            Equal(before, world.Checksum());
        }

        public static void ABufferThatIsTooSmallIsRefused(World world)
        {
            Actor hero = world.Spawn(Rules.Default, world.CreateEffect(new EffectDef()),
                world.CreateEffect(new EffectDef()));
            world.Spawn();
            foreach (int size in new[] { 0, 1 })
            {
                Throws<ArgumentException>("too small", () => world.Save(new byte[size]));
                Throws<ArgumentException>("too small", () => hero.Save(new byte[size]));
                Throws<ArgumentException>("too small", () => world.Actors(new ActorId[size]));
                Throws<ArgumentException>("too small", () => hero.Effects(new ActiveEffect[size]));
            }
        }

        public static void AWorldGoesOnFromASave(World world, World other)
        {
            Actor hero = world.Spawn();
            hero.Hit(30);
            byte[] saved = world.Save();
            True(world.Save(new byte[saved.Length + 9]).SequenceEqual(saved));
            other.Restore(saved);
            Equal((world.Checksum(), 72.0), (other.Checksum(), other[hero.Id].Health));

            saved[^1] ^= 1;
            Throws<InvalidDataException>("damaged", () => other.Restore(saved));
            Throws<InvalidDataException>("not a save", () => other.Restore(hero.Save()));
            Throws<InvalidDataException>("not a save", () => other.Restore(default));
        }

        public static void AnActorMovesBetweenWorlds(World world, World other)
        {
            Actor ogre = world.Spawn(world.DefineRules("ogre", new RulesDef { MaxHealth = 300 }));
            ogre.Hit(30);
            byte[] saved = ogre.Save();
            Actor copy = other.LoadActor(saved);
            Equal("ogre", other.RulesName(copy.Rules));
            Equal((272.0, 300.0), (copy.Health, copy.MaxHealth));
            copy.Kill();
            copy.Restore(saved);
            Equal(272, copy.Health);
        }
    }
}
