using System;
using System.Linq;
using StandIns;
using UnityEngine;
using Vitals.Unity;
using static Vitals.Tests.Check;
using static Vitals.Tests.Scene;

namespace Vitals.Tests
{
    internal static class ViewTests
    {
        public static T View<T>(VitalsBehaviour parent)
            where T : VitalsView
        {
            var panel = new GameObject("view", typeof(RectTransform));
            panel.transform.SetParent(parent?.transform, false);
            return panel.AddComponent<T>();
        }

        public static void HeartsAreFullHalfOrOutlinedAndWrap(World world)
        {
            Actor hero = world.Spawn(world.CreateRules(new RulesDef { MaxHealth = 40, Armor = 0 }));
            hero.Hit(25);
            Sequence(
                Drawn(picture => picture.Hearts(hero.Hud(), aspect: 2, perRow: 2, most: 40)),
                "Heart Medium 0-0.25 0.5-1",
                "HeartOutline Medium 0.25-0.5 0.5-1",
                "HalfHeart Medium 0.25-0.5 0.5-1",
                "HeartOutline Medium 0-0.25 0-0.5",
                "HeartOutline Medium 0.25-0.5 0-0.5");
        }

        public static void HeartsCopeWithHugeHealthAndNoRoom(World world)
        {
            Hud hud = world.Spawn(world.CreateRules(new RulesDef { MaxHealth = Limits.MaxAmount })).Hud();
            Equal(40, Drawn(picture => picture.Hearts(hud, 10, 0, 40)).Length);
            Sequence(Drawn(picture => picture.Hearts(hud, double.NaN, 10, 40)));
        }

        public static void BarsHideUntilTheyHaveSomethingToSay(World world)
        {
            Actor hero = world.Spawn(world.CreateRules(new RulesDef { ShieldCap = { [0] = 40 } }));
            string[] Bars() => Drawn(picture =>
            {
                picture.Bar(hero.Hud(), BarSource.Health, 0, autoHide: true);
                picture.Bar(hero.Hud(), BarSource.Shield, 0, autoHide: true);
                picture.Bar(hero.Hud(), BarSource.Shield, 9, autoHide: false);
                picture.Bar(hero.Hud(), BarSource.Dash, 0, autoHide: true);
                picture.Stamina(hero.Hud(), autoHide: true);
            });
            Sequence(Bars());
            hero.Hit(77);
            hero.AddShield(0, 20);
            hero.Dash();
            hero.Spend(100);
            world.Advance(0.8);
            Sequence(Bars().Where(patch => !patch.Contains("Back")), "Box Low 0-0.25 0-1", "Box Fill 0-0.5 0-1",
                "Box Fill 0-0.8 0-1", "Box WornOut 0-0.03 0-1");
        }

        public static void TheStageBarDrainsLeftwardAndShowsRegeneration(World world)
        {
            Actor hero = world.Spawn(world.CreateRules(new RulesDef
            {
                StageSize = new double[] { 60, 30 },
                RegenStep = 1,
            }));
            hero.Hit(32);
            world.Advance(0.25);
            Sequence(
                Drawn(picture => picture.Stages(hero.Hud(), gap: 0.1, autoHide: false)),
                "Box Back 0-0.3 0-1",
                "Box High 0-0.3 0-1",
                "Box Back 0.4-1 0-1",
                "Box High 0.4-0.7 0-1",
                "Box Regen 0.4-0.55 0-0.2");
        }

        public static void EveryShapeFitsItsSquareAndAHalfHeartIsTheLeftHalf()
        {
            foreach (Shape shape in Enum.GetValues(typeof(Shape)))
            {
                True(Triangles.Of(shape).All(corner => corner.X is >= 0 and <= 1 && corner.Y is >= 0 and <= 1));
            }
            Equal(0.5, Math.Round(Triangles.Of(Shape.HalfHeart).Max(corner => corner.X), 4));
        }

        public static void AViewFollowsItsParentAndRebuildsOnlyOnAChange(Play _)
        {
            VitalsBehaviour hero = Fighter();
            BarView bar = View<BarView>(hero);
            hero.Hit(77);
            Play.Frame();
            Play.Frame(1);
            var fill = bar.Mesh.Vertices.Where(vertex => vertex.Color.Equals((Color32)bar.Colors.Low))
                .Select(vertex => vertex.Position.x).ToList();
            Equal((-100f, -50f, 4, 1), (fill.Min(), fill.Max(), bar.Mesh.Triangles.Count, bar.Rebuilds));

            bar.Target = Fighter();
            UnityEngine.Object.Destroy(hero);
            UnityEngine.Object.Destroy(bar.Target.gameObject);
            Play.Frame();
            Equal(0, bar.Mesh.currentVertCount);
        }

        public static void TheMostHeartsFitAMesh(Play _)
        {
            VitalsBehaviour giant =
                Fighter(fighter => fighter.Rules = Asset<RulesAsset>("Giant", asset => asset.MaxHealth = 1e6));
            HeartsView hearts = View<HeartsView>(giant);
            hearts.MaxHearts = int.MaxValue;
            giant.Kill();
            Play.Frame();
            True(hearts.Mesh.currentVertCount is > 50_000 and < 65_000);
        }

        public static void EveryViewHasAPreviewInEditMode(Play _)
        {
            Play.Exit();
            VitalsView[] views =
                { View<HeartsView>(null), View<BarView>(null), View<StageBarView>(null), View<StaminaView>(null) };
            Array.ForEach(views, view => view.Rebuild());
            True(views.All(view => view.Mesh.Triangles.Count > 2));
        }

        public static void TheSamplePlays(Play _)
        {
            new GameObject("duel").AddComponent<Unity.Samples.Duel>();
            Play.Frame(press: "Save");
            void Press(string button, int times) =>
                Enumerable.Range(0, times).ToList().ForEach(_ => Play.Frame(1, button));
            Press("Poison the ogre", 1);
            Press("Strike", 3);
            Contains("shield breaks", Play.Label);
            Press("Take a blow", 5);
            Contains("You are down", Play.Label);
            Press("Load", 2);
            Equal(100, Resources.FindObjectsOfTypeAll<VitalsBehaviour>()[0].Actor.Health);
            Equal(5, Resources.FindObjectsOfTypeAll<VitalsView>().Count(view => view.Mesh.currentVertCount > 0));
        }

        private static string[] Drawn(Action<Picture> draw)
        {
            var picture = new Picture();
            draw(picture);
            picture.Finish();
            return picture.Patches.Select(it =>
                $"{it.Shape} {it.Ink} {it.Left:0.###}-{it.Right:0.###} {it.Bottom:0.###}-{it.Top:0.###}").ToArray();
        }
    }
}
