using System;
using System.Collections.Generic;
using System.Linq;
using static Vitals.EventKind;
using static Vitals.Tests.Check;

namespace Vitals.Tests
{
    /// <summary>What becomes of handlers when a world is restored.</summary>
    internal static class RollbackTests
    {
        public static void AReplayWithAHandlerThatDespawnsEndsTheSame(World world)
        {
            Actor ogre = world.Spawn();
            ogre.Downed += (actor, _) => actor.Despawn();
            byte[] saved = world.Save();
            ulong Play()
            {
                ogre.Kill();
                world.Advance(1);
                world.Advance(world.RollbackWindow - 1);
                True(!ogre.Exists);
                return world.Checksum();
            }

            ulong first = Play();
            for (int replay = 0; replay < 3; replay++)
            {
                world.Restore(saved);
                Equal(first, Play());
            }
        }

        public static void ARestoreDropsEventsAndAReplayedSpawnStartsWithoutHandlers(World world)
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

        public static void HandlersComeBackWithALaterSaveToo(World world)
        {
            byte[] early = world.Save();
            Actor ogre = world.Spawn();
            List<EventKind> heard = Record(ogre);
            byte[] late = world.Save();
            world.Restore(early);
            world.Restore(late);
            ogre.Dash();
            world.Advance(0);
            Sequence(heard, DashUsed);
        }

        public static void HandlersNeverPassToTheActorThatAnotherSaveHasUnderTheirHandle(World world)
        {
            byte[] early = world.Save();
            Actor ogre = world.Spawn();
            byte[] withOgre = world.Save();
            world.Restore(early);
            Actor imp = world.Spawn();
            Equal(ogre, imp);
            List<EventKind> impHeard = Record(imp);

            world.Restore(withOgre);
            List<EventKind> ogreHeard = Record(ogre);
            world.Restore(withOgre);
            ogre.Dash();
            world.Advance(0);
            Equal((0, 1), (impHeard.Count, ogreHeard.Count));
        }

        public static void AServersSnapshotKeepsHandlersByHandle(World client, World server)
        {
            client.Restore(server.Save());
            Actor hero = client.Spawn();
            List<EventKind> heard = Record(hero);
            hero.Despawn();
            server.Spawn().Hit(5);
            client.Restore(server.Save());
            hero.Dash();
            client.Advance(0);
            Sequence(heard, DashUsed);
        }

        public static void HandlersAreLetGoAfterTheWindow(World world)
        {
            world.RollbackWindow = 3;
            WeakReference heard = Dropped(() =>
            {
                Actor ogre = world.Spawn();
                List<EventKind> list = Record(ogre);
                ogre.Despawn();
                return list;
            });
            world.Advance(3);
            GC.Collect();
            True(heard.IsAlive);
            world.Advance(1.5);
            GC.Collect();
            True(!heard.IsAlive);
            Throws<ArgumentOutOfRangeException>("value", () => world.RollbackWindow = double.NaN);
        }

        /// <summary>Each actor has a team of its own, by which a handler knows whether it hears the right one.</summary>
        public static void InAnyHistoryAHandlerHearsOnlyItsActorAndARollbackLosesNone()
        {
            for (int seed = 0; seed < 200; seed++)
            {
                using var world = new World();
                var (random, saves, heard) = (new Random(seed), new List<byte[]> { world.Save() }, 0);
                bool onlyRollsBack = seed % 2 == 0;
                for (int turn = 1; turn <= 80; turn++)
                {
                    int team = turn, save = random.Next(saves.Count);
                    switch (random.Next(5))
                    {
                        case 0 or 1:
                            Actor spawned = world.Spawn();
                            spawned.SetTeam(team);
                            spawned.StaminaSpent += (actor, _) => Equal((team, ++heard), (actor.Team, heard));
                            break;
                        case 2 when world.ActorCount > 0:
                            world.Actors()[random.Next(world.ActorCount)].Despawn();
                            break;
                        case 3:
                            saves.Add(world.Save());
                            break;
                        default:
                            world.Restore(saves[save]);
                            saves = onlyRollsBack ? saves.Take(save + 1).ToList() : saves;
                            break;
                    }
                    heard = 0;
                    Array.ForEach(world.Actors(), actor => actor.Spend(0.5));
                    world.Advance(0.1);
                    True(!onlyRollsBack || heard == world.ActorCount);
                }
            }
        }
    }
}
