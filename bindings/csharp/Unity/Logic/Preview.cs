namespace Vitals.Unity
{
    /// <summary>What views show in edit mode, where there is no actor: one with something in every bar.</summary>
    internal static class Preview
    {
        private static Hud? s_hud;

        public static Hud Hud => s_hud ??= Pose();

        private static Hud Pose()
        {
            var def = new RulesDef { StageSize = new double[] { 30, 30, 40 } };
            System.Array.Fill(def.ShieldCap, 1);
            using var world = new World();
            Actor actor = world.Spawn(world.CreateRules(def));
            actor.Hit(25, new HitOptions { Flags = HitFlags.PastArmor });
            actor.Spend(30);
            actor.Dash();
            for (int layer = 0; layer < Limits.MaxShields; layer++)
            {
                actor.AddShield(layer, 0.5);
            }
            world.Advance(0.5);
            return actor.Hud();
        }
    }
}
