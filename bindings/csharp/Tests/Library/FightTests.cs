using System;
using System.Globalization;
using System.IO;

namespace Vitals.Tests
{
    /// <summary>Plays the reference fight, whose README describes the commands.</summary>
    internal sealed class FightTests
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
            foreach (string line in File.ReadLines(Folder + "commands.txt"))
            {
                (player._words, player._next) = (line.Split(' '), 0);
                player.Command(player.Word());
                Check.Equal(player._words.Length, player._next);
            }
            return world.Checksum();
        }

        private string Word() => _words[_next++];

        private double Number() => double.Parse(Word(), CultureInfo.InvariantCulture);

        private int Whole() => int.Parse(Word(), CultureInfo.InvariantCulture);

        private bool On() => Whole() != 0;

        private ref Actor Who() => ref _actors[Whole()];

        private Rules Rules() => _world.FindRules(Word());

        private Effect Effect() => _world.FindEffect(Word());

        private Credit Credit() => new() { Source = Who(), Cause = Whole() };

        private HitOptions HitOptions() => new()
        {
            Source = Who(),
            Cause = Whole(),
            DamageType = Whole(),
            Flags = (HitFlags)Whole(),
            PenetrationShare = Number(),
            Penetration = Number(),
            ProtectionTime = Number(),
        };

        private void Command(string command)
        {
            switch (command)
            {
                case "load_rules_file": _world.LoadRulesFile(File.ReadAllBytes(Folder + Word())); break;
                case "advance": _world.Advance(Number()); _world.TakeEvents(); break;
                case "advance_flicks": _world.AdvanceFlicks(Whole()); _world.TakeEvents(); break;
                case "set_friendly_fire": _world.FriendlyFire = On(); break;
                case "save": _saved = _world.Save(); break;
                case "restore": _world.Restore(_saved); break;
                case "spawn": Who() = _world.Spawn(Rules()); break;
                case "spawn_with": Who() = _world.Spawn(Rules(), Effect()); break;
                case "despawn": Who().Despawn(); break;
                case "load_actor": Who() = _world.LoadActor(Who().Save()); break;
                case "restore_actor": Who().Restore(Who().Save()); break;
                case "set_team": Who().SetTeam(Whole()); break;
                case "set_paused": Who().SetPaused(On()); break;
                case "set_rules": Who().SetRules(Rules()); break;
                case "hit": Who().Hit(Number()); break;
                case "hit_with": Who().Hit(Number(), HitOptions()); break;
                case "hit_many": HitMany(new ActorId[] { Who(), Who(), Who() }, Number()); break;
                case "kill": Who().Kill(Credit()); break;
                case "heal": Who().Heal(Number(), Credit()); break;
                case "revive": Who().Revive(); break;
                case "protect": Who().Protect(Number()); break;
                case "carry_over": Who().CarryOver(); break;
                case "add_shield": Who().AddShield(Whole(), Number()); break;
                case "spend": Who().Spend(Number()); break;
                case "set_sprinting": Who().SetSprinting(On()); break;
                case "add_stamina": Who().AddStamina(Number()); break;
                case "dash": Who().Dash(); break;
                case "apply":
                    Who()
                    .Apply(Effect(), new ApplyOptions { Source = Who(), Cause = Whole(), Duration = Number() }); break;
                case "remove_effect": Who().RemoveEffect(Effect()); break;
                case "remove_tagged": Who().RemoveTagged((uint)Whole()); break;
                case "clear_effects": Who().ClearEffects(); break;
                case "set_base": Who().SetBase((Setting)Whole(), Whole(), Number()); break;
                case "clear_base": Who().ClearBase((Setting)Whole(), Whole()); break;
                default: throw new InvalidOperationException($"unknown command {command}");
            }
        }

        private void HitMany(ActorId[] actors, double amount) =>
            _world.HitMany(actors, new[] { amount, amount, amount });
    }
}
