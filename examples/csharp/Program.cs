// A knight fights two shielded spiders. Careless at first, the knight dies, loads a save, and learns to dash.
using Vitals;

using var world = new World();
Rules knightRules = world.DefineRules("knight", new RulesDef { DashCost = 10, DashProtectionTime = 0.3 });
Rules spiderRules = world.DefineRules("spider", new RulesDef
{
    MaxHealth = 90,
    ProtectionTime = 0,
    ShieldCap = { [0] = 40 },
    ShieldStart = { [0] = 40 },
});
Effect poison = world.DefineEffect("poison", new EffectDef
{
    Damage = 6,
    Stacking = Stacking.Stack,
    HitFlags = HitFlags.PastArmor | HitFlags.PastProtection,
});

Actor knight = world.Spawn(knightRules);
Actor[] spiders = [world.Spawn(spiderRules), world.Spawn(spiderRules)];
knight.Downed += (_, e) => Console.WriteLine(e.Effect == poison ? "The knight falls to poison." : "The knight falls.");
foreach (Actor spider in spiders)
{
    spider.ShieldBroken += (_, _) => Console.WriteLine("A spider's shield breaks.");
    spider.Downed += (_, _) => Console.WriteLine("A spider dies.");
}

byte[] save = world.Save();
Fight(dashes: false);
world.Restore(save);
Console.WriteLine("Loaded the save.");
Fight(dashes: true);

void Fight(bool dashes)
{
    for (int frame = 0; !knight.IsDown; frame++)
    {
        Actor spider = spiders.FirstOrDefault(spider => !spider.IsDown);
        if (!spider.Exists)
        {
            Console.WriteLine("The knight wins.");
            return;
        }
        if (frame % 50 == 0 && knight.Spend(8).Allowed)
        {
            spider.Hit(35, new HitOptions { Source = knight });
        }
        if (frame % 75 == 30)
        {
            if (dashes)
            {
                knight.Dash();
            }
            if (knight.Hit(8, new HitOptions { Source = spider }).Outcome == Outcome.Done)
            {
                knight.Apply(poison, new ApplyOptions { Source = spider });
            }
        }
        world.Advance(1.0 / 60);
        if (frame % 60 == 0)
        {
            Draw(knight.Hud());
        }
    }
}

static void Draw(Hud hud)
{
    string hearts = new string('#', (int)hud.FullHearts) + new string('+', (int)hud.HalfHearts);
    hearts += new string('.', (int)hud.EmptyHearts);
    Console.WriteLine($"[{hearts}] {hud.Number,3}  stamina {hud.StaminaFraction,5:P0}  dashes {hud.DashCharges}");
}
