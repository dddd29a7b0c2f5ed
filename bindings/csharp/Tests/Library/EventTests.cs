using System;
using System.Collections.Generic;
using System.Linq;
using static Vitals.EventKind;
using static Vitals.Tests.Check;

namespace Vitals.Tests
{
    internal static class EventTests
    {
        public static void HandlersHearTheirActorAndKindOnTheNextAdvance(World world)
        {
            Actor hero = world.Spawn(), ogre = world.Spawn();
            var heard = new List<string>();
            void OnDamaged(Actor actor, VitalsEvent hit) => heard.Add($"{actor == hero} {hit.Amount}");
            hero.Damaged += OnDamaged;
            world.EventRaised += (_, raised) => heard.Add(raised.Kind.ToString());
            hero.Hit(30);
            ogre.Hit(10);
            hero.Spend(1);
            Equal(0, heard.Count);
            world.Advance(0);
            Sequence(heard, "True 28", "Damaged", "Damaged", "StaminaSpent");

            heard.Clear();
            hero.Damaged -= OnDamaged;
            hero.Hit(5, new HitOptions { Flags = HitFlags.PastProtection });
            world.AdvanceFlicks(0);
            Sequence(heard, "Damaged");
        }

        public static void TakingAndHandlersBothSeeEverything(World world)
        {
            Actor hero = world.Spawn();
            List<EventKind> heard = Record(hero);
            hero.Hit(30);
            world.Advance(0.5);
            world.Advance(0.5);
            hero.Dash();
            Sequence(world.TakeEvents().Kinds(), Damaged, ProtectionEnded, DashUsed);
            Sequence(heard, Damaged, ProtectionEnded, DashUsed);
            Equal(0, world.TakeEvents().Length);
        }

        public static void ATakenSpanOutlivesEverythingButTheNextTake(World world)
        {
            Actor hero = world.Spawn();
            Record(hero);
            hero.Hit(30);
            Span<VitalsEvent> taken = world.TakeEvents();
            hero.Kill();
            world.Advance(1);
            world.Dispose();
            Equal((1, 28.0), (taken.Length, taken[0].Amount));
        }

        public static void KindsCanBeSwitchedOff(World world)
        {
            world.SetEventEnabled(Damaged, false);
            world.Spawn().Hit(500);
            Sequence(world.TakeEvents().Kinds(), Downed);
        }

        public static void AHandlerThatThrowsLosesNothing(World world)
        {
            Actor hero = world.Spawn(), ogre = world.Spawn();
            hero.Damaged += (_, _) => throw new FormatException("first");
            ogre.Downed += (_, _) => throw new FormatException("second");
            List<EventKind> heard = Record(hero);
            hero.Hit(500);
            Throws<FormatException>("first", () => world.Advance(1));
            Sequence(heard, Damaged, Downed);
            Equal(1, world.Time);

            hero.Revive();
            hero.Kill();
            ogre.Kill();
            var both = Throws<AggregateException>("", () => world.Advance(1));
            Sequence(both.InnerExceptions.Select(error => error.Message), "first", "second");
            Equal(3, world.TakeEvents().Kinds().Count(kind => kind == Downed));
        }

        public static void AHandlerThatAdvancesKeepsTheOrder(World world)
        {
            Actor hero = world.Spawn();
            hero.Damaged += (_, _) => world.Advance(1);
            hero.DashUsed += (_, _) => Equal(5, world.TakeEvents().Length);
            List<EventKind> heard = Record(hero);
            hero.Hit(30);
            hero.Dash();
            world.Advance(0);
            Sequence(heard, Damaged, DashUsed, ProtectionEnded, DashRegained, DashReady);
        }

        public static void WhatAHandlerCausesIsHeardOnTheNextAdvance(World world)
        {
            Actor hero = world.Spawn();
            hero.Downed += (actor, _) => actor.Revive();
            hero.Revived += (actor, _) => actor.Kill();
            List<EventKind> heard = Record(hero);
            hero.Hit(500);
            world.Advance(0);
            Sequence(heard, Damaged, Downed);
            world.Advance(0);
            Sequence(heard, Damaged, Downed, Revived);
        }

        public static void ADespawnLosesNothingAndTheSlotsHeirHearsNothing(World world)
        {
            Actor ogre = world.Spawn();
            List<EventKind> heard = Record(ogre), heirHeard = null;
            ogre.Damaged += (actor, _) =>
            {
                actor.Dash();
                actor.Despawn();
                heirHeard = Record(world.Spawn());
            };
            ogre.Hit(30);
            ogre.Spend(5);
            world.Advance(0);
            world.Advance(0);
            Sequence(heard, Damaged, StaminaSpent, DashUsed);
            Equal(0, heirHeard.Count);
        }

        public static void UnsubscribingAfterADespawnIsStillHeeded(World world)
        {
            Actor ogre = world.Spawn();
            int heard = 0;
            void Count(Actor actor, VitalsEvent raised) => heard++;
            ogre.Downed += Count;
            ogre.Damaged += Count;
            world.EventRaised += Count;
            ogre.Hit(500);
            ogre.Despawn();
            ogre.Damaged -= Count;
            world.EventRaised -= Count;
            world.Advance(0);
            Equal(1, heard);
        }

        public static void ADisposeInAHandlerLosesNothing(World world)
        {
            Actor hero = world.Spawn();
            hero.Damaged += (_, _) => world.Dispose();
            List<EventKind> heard = Record(hero);
            hero.Hit(500);
            world.Advance(0);
            Sequence(heard, Damaged, Downed);
        }

        public static void AHandlerCostsATakerNoEvent(World world)
        {
            Actor[] crowd = Enumerable.Range(0, 10_000).Select(_ => world.Spawn()).ToArray();
            List<EventKind> heard = Record(crowd[0]);
            Array.ForEach(crowd, actor => actor.Kill());
            world.Advance(1.0 / 60);
            world.Advance(1.0 / 60);
            Equal(10_000, world.TakeEvents().Kinds().Count(kind => kind == Downed));
            Sequence(heard, Damaged, Downed);
        }

        public static void AGameThatNeverTakesHearsEveryEventAndStopsGrowing(World world)
        {
            Actor hero = world.Spawn();
            int heard = 0;
            hero.StaminaSpent += (_, _) => heard++;
            long Play(int seconds)
            {
                for (int move = 1; move <= 1_000 * seconds; move++)
                {
                    hero.Spend(Limits.MinAmount);
                    world.Advance(move % 100 == 0 ? 0.1 : 0);
                }
                return world.Memory();
            }

            long early = Play(60);
            AtMost(early, Play(240));
            Equal(300_000, heard);
        }

        public static void WhatAHandlerCausesDuringATakeIsBothTakenAndHeard(World world)
        {
            Actor hero = world.Spawn();
            hero.Downed += (actor, _) => actor.Revive();
            List<EventKind> heard = Record(hero);
            hero.Kill();
            Sequence(world.TakeEvents().Kinds(), Damaged, Downed, Revived);
            world.Advance(0);
            Sequence(heard, Damaged, Downed, Revived);
        }
    }
}
