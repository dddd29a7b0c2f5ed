using System;
using System.Linq;
using static Vitals.Tests.Check;

namespace Vitals.Tests
{
    /// <summary>Each command and reading reaches the core, with every argument in its place.</summary>
    internal static class ActorTests
    {
        public static void AFloatCountsAsTheDecimalThatWasTyped(World world)
        {
            var rules = new RulesDef { MaxHealth = 100.1, Armor = 0, MinDamage = 0 };
            Actor ogre = world.Spawn(world.CreateRules(rules));
            Equal(0.1, ogre.Preview(0.1f).Taken);
            HitResult hit = ogre.Hit(100.1f);
            Equal((true, 100.1), (hit.Downed, hit.Taken));

            Actor hero = world.Spawn();
            var flags = HitFlags.PastArmor | HitFlags.PastProtection;
            var burn = new EffectDef { Damage = 1, Period = 0.1f, Duration = 1f, HitFlags = flags };
            hero.Apply(world.CreateEffect(burn));
            world.Advance(2);
            Equal(90, hero.Health);
        }

        public static void AHealAtFullHealthIsDoneAndHealsNothing(World world)
        {
            HealResult heal = world.Spawn().Heal(10);
            Equal((Outcome.Done, 0.0), (heal.Outcome, heal.Healed));
        }

        public static void AHitIsItemised(World world)
        {
            Actor hero = world.Spawn(world.CreateRules(new RulesDef { ShieldCap = { [1] = 20 } }));
            Equal(5, hero.AddShield(1, 5).Healed);
            Sequence(hero.Read().Shields.ToArray(), 0, 5, 0, 0);
            HitResult foreseen = hero.Preview(200);
            Equal(100, hero.Health);
            HitResult hit = hero.Hit(200);
            Equal((100.0, 5.0, 2.0, 93.0, true), (hit.Taken, hit.Absorbed, hit.Blocked, hit.Overkill, hit.Downed));
            Equal(foreseen, hit);
            Contains("{ Taken = 100, Absorbed = 5, ", hit.ToString());
            True(hero.IsDown);
            Equal(Outcome.Down, hero.Hit(1).Outcome);
            Equal(Outcome.NotAnAmount, hero.Hit(double.NaN).Outcome);
        }

        public static void ReadingsInPlaceAreTheSame(World world)
        {
            Actor hero = world.Spawn(world.CreateRules(new RulesDef { StageSize = new double[] { 40, 60 } }));
            hero.Hit(12);
            hero.Read(out Reading reading);
            hero.Hud(out Hud hud);
            Equal((90.0, 0.75, 1.0), (reading.Health, hud.StageFills[0], hud.StageFills[1]));
            Equal(hero.Read().ToString(), reading.ToString());
            Equal(hero.Hud().ToString(), hud.ToString());
        }

        public static void HitOptionsReachTheHitAndItsEvent(World world)
        {
            Actor ogre = world.Spawn(),
                hero = world.Spawn(world.CreateRules(new RulesDef { Armor = 20, TypeMultiplier = { [3] = 2 } }));
            var options = new HitOptions
            {
                Source = ogre,
                Cause = -7,
                DamageType = 3,
                PenetrationShare = 0.5,
                Penetration = 4,
                ProtectionTime = 3,
            };
            Equal(48, hero.Hit(30, options).Taken);
            Equal(3, hero.Read().ProtectionLeft);
            VitalsEvent hit = world.TakeEvents()[0];
            Equal((hero.Id, ogre.Id, -7, 3, 48.0), (hit.Actor, hit.Source, hit.Cause, hit.DamageType, hit.Amount));
            Equal(51, hero.Hit(500, new HitOptions { Flags = HitFlags.PastProtection | HitFlags.NonLethal }).Taken);
        }

        public static void HealsKillsAndRevives(World world)
        {
            Actor hero = world.Spawn(), cleric = world.Spawn();
            True(!hero.CanHeal);
            hero.Hit(12);
            True(hero.CanHeal);
            Equal(10, hero.Heal(40, new Credit { Source = cleric, Cause = 5 }).Healed);
            world.Advance(1);
            True(hero.Kill(new Credit { Cause = 6 }).Downed);
            var events = world.TakeEvents().ToArray();
            Equal(cleric.Id, events.Single(one => one.Kind == EventKind.Healed).Source);
            Equal(6, events.Single(one => one.Kind == EventKind.Downed).Cause);
            Equal((Outcome.Done, 50.0, Outcome.NoEffect), (hero.Revive(), hero.Health, hero.Revive()));
            hero.Protect(9);
            Equal(9, hero.Read().ProtectionLeft);
            hero.Kill();
            hero.CarryOver();
            Equal(25, hero.Health);
        }

        public static void StaminaAndDash(World world)
        {
            Actor hero = world.Spawn();
            hero.SetSprinting(true);
            world.AdvanceFlicks(2 * Limits.FlicksPerSecond);
            Equal((64.0, true, 2.0, 2 * Limits.FlicksPerSecond),
                (hero.Stamina, hero.Sprinting, world.Time, world.Flicks));
            hero.SetSprinting(false);
            SpendResult paid = hero.Spend(30), refused = hero.Spend(50);
            Equal((30.0, Outcome.Done, true), (paid.Spent, paid.Outcome, paid.Allowed));
            Equal((0.0, Outcome.NotEnoughStamina, false), (refused.Spent, refused.Outcome, refused.Allowed));
            Equal((66.0, 100.0), (hero.AddStamina(500).Healed, hero.MaxStamina));
            Equal((true, Outcome.NoCharge), (hero.Dash().Allowed, hero.Dash().Outcome));
        }

        public static void TeamsPausesAndRules(World world)
        {
            Actor hero = world.Spawn(), friend = world.Spawn();
            hero.SetTeam(4);
            friend.SetTeam(4);
            Equal((4, Outcome.FriendlyFire), (hero.Team, hero.Hit(9, new HitOptions { Source = friend }).Outcome));
            world.FriendlyFire = true;
            Equal((true, Outcome.Done), (world.FriendlyFire, hero.Hit(9, new HitOptions { Source = friend }).Outcome));
            hero.SetTimeScale(0.5);
            Equal(0.5, hero.TimeScale);
            hero.SetPaused(true);
            world.Advance(5);
            Equal((true, HealthState.Protected), (hero.Paused, hero.Read().HealthState));
            Rules frail = world.CreateRules(new RulesDef { MaxHealth = 10 });
            hero.SetRules(frail);
            Equal((frail, 10.0), (hero.Rules, hero.MaxHealth));
        }

        public static void EffectsAreAppliedListedAndRemoved(World world)
        {
            Effect rage = world.CreateEffect(new EffectDef
            {
                Stacking = Stacking.Stack,
                Tags = 1u << 31,
                Modifiers = { Modifier.Add(Setting.Armor, 3) },
            });
            Effect curse = world.CreateEffect(new EffectDef
            {
                Duration = Effect.Forever,
                Modifiers = { Modifier.Multiply(Setting.StartHealth, 0.5) },
            });
            Actor hero = world.Spawn(Rules.Default, curse);
            Equal(50, hero.Health);
            hero.Apply(rage);
            Equal(Outcome.Done, hero.Apply(rage, new ApplyOptions { Source = hero, Cause = 2, Duration = 7 }));
            Sequence(hero.Effects().Select(one => (one.Effect, one.Stacks, one.TimeLeft, one.Cause)),
                (curse, 1, Effect.Forever, 0), (rage, 2, 7, 2));
            Equal((8.0, 2.0), (hero.Setting(Setting.Armor), hero.Base(Setting.Armor)));
            Equal((1, 1, 0), (hero.RemoveTagged(1u << 31), hero.RemoveEffect(curse), hero.ClearEffects()));
            Equal(0, hero.Effects(Span<ActiveEffect>.Empty).Length);
        }

        public static void AnActorHasItsOwnBase(World world)
        {
            Actor hero = world.Spawn();
            hero.SetBase(Setting.MaxHealth, 120);
            hero.SetBase(Setting.ShieldCap, 2, 30);
            Equal((120.0, 30.0), (hero.MaxHealth, hero.Setting(Setting.ShieldCap, 2)));
            hero.ClearBase(Setting.ShieldCap, 2);
            Equal(0, hero.Base(Setting.ShieldCap, 2));
        }

        public static void TheHudHasHeartsAndStages(World world)
        {
            Actor hero = world.Spawn(world.CreateRules(new RulesDef { StageSize = new double[] { 50, 50 } }));
            hero.Hit(27);
            Hud hud = hero.Hud();
            Equal((75L, 7L, 1L, 2L, Band.High),
                (hud.Number, hud.FullHearts, hud.HalfHearts, hud.EmptyHearts, hud.Band));
            Equal((true, false, false), (hud.HealthBarVisible, hud.StaminaBarVisible, hud.WornOut));
            Equal((2, 0.5, 1.0), (hud.StageCount, hud.StageFills[0], hud.StageFills[1]));
        }

        public static void ActorsAreValues(World world, World other)
        {
            world.Reserve(3);
            Actor first = world.Spawn(), gone = world.Spawn(), twin = other.Spawn();
            gone.Despawn();
            Actor second = world.Spawn();
            True(first == world[first.Id] && first != second && first != twin && first.Id == twin.Id);
            Equal((gone.Index, false, true), (second.Index, gone.Exists, second.Exists));
            Sequence(world.Actors(), first, second);
            Equal(2, world.ActorCount);
        }
    }
}
