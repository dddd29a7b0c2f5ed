using System;
using System.Linq;
using StandIns;
using Vitals.Unity;
using static Vitals.Tests.Check;
using static Vitals.Tests.Scene;

namespace Vitals.Tests
{
    internal static class AssetTests
    {
        public static void AnEditDuringPlayRetunesAndABadOneIsLogged(Play _)
        {
            var rules = Asset<RulesAsset>("Ogre");
            VitalsBehaviour ogre = Fighter(fighter => fighter.Rules = rules);
            rules.MaxHealth = 60;
            Play.Send(rules, "OnValidate");
            rules.MaxHealth = -1;
            Play.Send(rules, "OnValidate");
            Logged("Ogre: max_health must be");
            Equal(60, ogre.Actor.Health);

            var burn = Asset<EffectAsset>("Burn");
            ogre.Apply(burn);
            burn.Damage = 12;
            burn.Retune();
            Play.Frame(1);
            Equal(50, ogre.Actor.Health);
        }

        public static void ABadEditIsLoggedInEditModeToo(Play _)
        {
            Play.Exit();
            Play.Send(Asset<EffectAsset>("Burn", asset => asset.Period = 0), "OnValidate");
            Logged("Burn: period must be");
        }

        public static void NamesInAssetsAreThoseOfTheWorld(Play _)
        {
            World world = VitalsRuntime.World;
            world.LoadRulesFile("damage_types = ['frost', 'fire']\n[effects.chill]\ntags = ['cold']");
            var troll = Asset<RulesAsset>("Troll", asset =>
            {
                asset.TypeMultiplier.Add(new() { DamageType = "fire", Value = 2 });
                asset.ShieldCap[0] = asset.ShieldStart[0] = 50;
                asset.ShieldTypes[0] = new DamageTypes { Only = new() { "acid", "" } };
            });
            var burn = Asset<EffectAsset>("Burn", asset =>
            {
                (asset.Damage, asset.DamageType, asset.Group) = (7, "fire", "element");
                asset.Tags.AddRange(new[] { "", "harmful" });
                asset.Modifiers.Add(new() { Setting = Setting.TypeMultiplier, DamageType = "fire", Value = 1 });
            });
            VitalsBehaviour fighter = Fighter(body => body.Rules = troll);
            fighter.Apply(burn);
            Play.Frame(1);
            Equal(85, fighter.Actor.Health);

            int acid = world.FindName(NameKind.DamageType, "acid");
            Equal(1u << acid, world.RulesDef(troll.Rules).ShieldTypes[0]);
            Equal(uint.MaxValue, world.RulesDef(troll.Rules).ShieldTypes[1]);
            Equal("element", world.Name(NameKind.Group, world.EffectDef(burn.Effect).Group));
            Equal(0, fighter.Actor.RemoveTagged(1u << world.FindName(NameKind.Tag, "cold")));
            Equal(1, fighter.Actor.RemoveTagged(1u << world.FindName(NameKind.Tag, "harmful")));
        }

        public static void ARefusedAssetLeavesNoNamesBehind(Play _)
        {
            var burn = Asset<EffectAsset>("Burn", asset => (asset.DamageType, asset.Period) = ("fire", 0));
            ulong before = VitalsRuntime.World.Checksum();
            Throws<ArgumentOutOfRangeException>("period", () => VitalsRuntime.World.EffectDef(burn.Effect));
            Equal(before, VitalsRuntime.World.Checksum());
        }

        public static void EverythingInAFlagsFieldIsEveryFlag(Play _)
        {
            var burn = Asset<EffectAsset>("Burn", asset => asset.HitFlags = (HitFlags)(-1));
            HitFlags all = Enum.GetValues(typeof(HitFlags)).Cast<HitFlags>().Aggregate((some, more) => some | more);
            Equal(all, VitalsRuntime.World.EffectDef(burn.Effect).HitFlags);
        }

        public static void AnAssetsDefinitionIsACopy(Play _, World world)
        {
            var rules = Asset<RulesAsset>("Ogre");
            rules.ToDef(world).ShieldCap[0] = 5;
            Equal(0, rules.ShieldCap[0]);
        }

        public static void TwoAssetsCannotShareANameUnlessOneWasUnloaded(Play _)
        {
            RulesAsset first = Asset<RulesAsset>("Ogre"), second = Asset<RulesAsset>("Ogre");
            Rules rules = first.Rules;
            Equal(1, Asset<EffectAsset>("Ogre").Effect.Bits);
            Throws<InvalidOperationException>("Two assets are named \"Ogre\"", () =>
                VitalsRuntime.World.Spawn(second.Rules));
            UnityEngine.Object.Destroy(first);
            Equal(rules, second.Rules);
            True(Asset<RulesAsset>("").Rules != Asset<RulesAsset>("").Rules);
        }

        public static void AnAssetThatARestoreTookBackIsDefinedAgain(Play _)
        {
            byte[] saved = VitalsRuntime.World.Save();
            EffectAsset burn = Asset<EffectAsset>("Burn"), chill = Asset<EffectAsset>("Chill");
            Effect voided = burn.Effect;
            VitalsRuntime.World.Restore(saved);
            Throws<ArgumentException>("no such effect", () => VitalsRuntime.World.EffectName(voided));
            Equal("Chill", VitalsRuntime.World.EffectName(chill.Effect));
            Equal("Burn", VitalsRuntime.World.EffectName(burn.Effect));
        }

        public static void ASaveGameLoadsInALaterPlayBeforeItsEffectsAreUsed(Play _)
        {
            VitalsBehaviour hero = Fighter();
            var burn = Asset<EffectAsset>("Burn");
            hero.Hit(30);
            hero.Apply(burn);
            byte[] saved = hero.Actor.Save();
            Play.Exit();
            Play.Enter();
            hero.Restore(saved);
            Equal((72.0, burn.Effect), (hero.Actor.Health, hero.Actor.Effects().Single().Effect));
        }
    }
}
