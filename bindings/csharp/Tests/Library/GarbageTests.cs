using System;
using static Vitals.Tests.Check;

namespace Vitals.Tests
{
    internal static class GarbageTests
    {
        public static void TheCheckSeesGarbage() =>
            Throws<InvalidOperationException>("expected 0", () => NoGarbage(() => GC.KeepAlive(new byte[1])));

        public static void AFrameThatUsesEveryFeatureMakesNone(World world, World copy)
        {
            world.LoadRulesFile(Program.Preset("default"));
            Actor hero = world.Spawn();
            ActorId[] actors = { hero, world.Spawn() };
            double[] amounts = { 1, 2 }, levels = new double[2];
            var (bytes, effects, heard) = (new byte[1 << 16], new ActiveEffect[Limits.MaxActiveEffects], 0);
            hero.Damaged += (_, _) => heard++;
            world.EventRaised += (_, _) => heard++;
            NoGarbage(() =>
            {
                hero.Hit(5, new HitOptions { Source = actors[1] });
                hero.Heal(hero.MaxHealth - hero.Health);
                hero.Spend(hero.Stamina / 2);
                hero.SetSprinting(hero.Hud().StaminaFraction > hero.Read().Shields[0]);
                hero.Dash();
                hero.Apply(world.FindEffect("poison"));
                hero.Effects(effects);
                world.Spawn().Despawn();
                world.HitMany(actors, amounts);
                world.LevelsMany(actors, levels);
                world.Advance(1.0 / 60);
                world.TakeEvents();
                hero.Restore(hero.Save(bytes));
                copy.Restore(world.Save(bytes));
            });
            True(heard > 0);
        }

        public static void HandlersAloneMakeNoneHoweverLongTheGameRuns(World world)
        {
            Actor hero = world.Spawn();
            hero.StaminaSpent += (_, _) => { };
            NoGarbage(() =>
            {
                for (int move = 0; move < Limits.EventQueueBase / 400; move++)
                {
                    hero.Spend(Limits.MinAmount);
                }
                world.Advance(0);
            });
        }
    }
}
