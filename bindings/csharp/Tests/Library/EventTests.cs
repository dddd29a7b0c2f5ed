using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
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

        public static void TheHandlersOfADespawnedActorAreLetGo(World world)
        {
            WeakReference heard = RecordAndDespawn(world);
            world.Advance(0);
            GC.Collect();
            True(!heard.IsAlive);
        }

        public static void ARestoreDropsEventsAndTheHandlersOfVoidedActors(World world)
        {
            Actor hero = world.Spawn();
            List<EventKind> heard = Record(hero);
            byte[] saved = world.Save();
            Actor late = world.Spawn();
            List<EventKind> lateHeard = Record(late);
            int restores = 0;
            world.Restored += () => restores++;
            hero.Damaged += (_, _) => world.Restore(saved);
            hero.Hit(500);
            world.Advance(0);
            Equal((1, 100.0, 0), (restores, hero.Health, world.TakeEvents().Length));

            Actor replayed = world.Spawn();
            Equal(late, replayed);
            replayed.Dash();
            hero.Dash();
            world.Advance(0);
            Sequence(heard, Damaged, DashUsed);
            Equal(0, lateHeard.Count);
        }

        public static void EventsThatAreNeverTakenAreHeardButNotKept(World world)
        {
            Actor hero = world.Spawn();
            List<EventKind> heard = Record(hero);
            const int Moves = 3 * Limits.EventQueueBase;
            for (int move = 0; move < Moves; move++)
            {
                hero.Spend(Limits.MinAmount);
                world.Advance(0);
            }
            Span<VitalsEvent> taken = world.TakeEvents();
            Equal((Moves, EventsLost), (heard.Count, taken[^1].Kind));
            Equal(Moves, taken.Length - 1 + taken[^1].Amount);
        }

        private static List<EventKind> Record(Actor actor)
        {
            var heard = new List<EventKind>();
            actor.EventRaised += (_, raised) => heard.Add(raised.Kind);
            return heard;
        }

        /// <summary>On a thread of its own, since Mono takes any stale word on a stack for a reference.</summary>
        [MethodImpl(MethodImplOptions.NoInlining)]
        private static WeakReference RecordAndDespawn(World world)
        {
            WeakReference heard = null;
            var thread = new System.Threading.Thread(() =>
            {
                Actor ogre = world.Spawn();
                heard = new WeakReference(Record(ogre));
                ogre.Despawn();
            });
            thread.Start();
            thread.Join();
            return heard;
        }
    }
}
