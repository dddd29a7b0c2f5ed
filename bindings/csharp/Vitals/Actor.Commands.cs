using static Vitals.Interop.NativeMethods;

namespace Vitals
{
    public readonly unsafe partial struct Actor
    {
        /// <summary>Hits the actor. A hit that bounces is an outcome, not an exception.</summary>
        public HitResult Hit(double amount)
        {
            HitResult result;
            World.Leave(vitals_actor_hit(World.Enter(), _id, amount, null, &result));
            return result;
        }

        /// <summary>Hits the actor, with a source, a damage type or other details.</summary>
        public HitResult Hit(double amount, HitOptions options)
        {
            HitResult result;
            World.Leave(vitals_actor_hit(World.Enter(), _id, amount, &options, &result));
            return result;
        }

        /// <summary>What that hit would give, without changing anything.</summary>
        public HitResult Preview(double amount, HitOptions options = default)
        {
            HitResult result;
            World.Leave(vitals_actor_preview(World.Enter(), _id, amount, &options, &result));
            return result;
        }

        /// <summary>Downs the actor, whatever protects it.</summary>
        public HitResult Kill(Credit credit = default)
        {
            HitResult result;
            World.Leave(vitals_actor_kill(World.Enter(), _id, &credit, &result));
            return result;
        }

        /// <summary>Heals the actor. It shows in readings at once, but this moment's hits count before it.</summary>
        public HealResult Heal(double amount, Credit credit = default)
        {
            HealResult result;
            World.Leave(vitals_actor_heal(World.Enter(), _id, amount, &credit, &result));
            return result;
        }

        /// <summary>Stands up an actor that is down, with its revive health, stamina and dash.</summary>
        public Outcome Revive()
        {
            Outcome result;
            World.Leave(vitals_actor_revive(World.Enter(), _id, &result));
            return result;
        }

        /// <summary>Protects the actor for a while, unless it is protected for longer already.</summary>
        public Outcome Protect(double seconds)
        {
            Outcome result;
            World.Leave(vitals_actor_protect(World.Enter(), _id, seconds, &result));
            return result;
        }

        /// <summary>
        /// Readies it for the next level: standing, without shields, and with at least the carry-over health.
        /// </summary>
        public void CarryOver() => World.Leave(vitals_actor_carry_over(World.Enter(), _id));

        /// <summary>Adds to a shield layer, up to its cap.</summary>
        public HealResult AddShield(int layer, double amount)
        {
            HealResult result;
            World.Leave(vitals_actor_add_shield(World.Enter(), _id, (uint)layer, amount, &result));
            return result;
        }

        /// <summary>Pays for a move in full, or refuses it. A cost of zero or less is free.</summary>
        public SpendResult Spend(double cost)
        {
            SpendResult result;
            World.Leave(vitals_actor_spend(World.Enter(), _id, cost, &result));
            return result;
        }

        /// <summary>Holds or drops the wish to sprint. <see cref="Sprinting"/> says whether it really does.</summary>
        public void SetSprinting(bool wish) =>
            World.Leave(vitals_actor_set_sprinting(World.Enter(), _id, wish ? 1u : 0u));

        /// <summary>Gives stamina back, as a potion does. It can end being worn out.</summary>
        public HealResult AddStamina(double amount)
        {
            HealResult result;
            World.Leave(vitals_actor_add_stamina(World.Enter(), _id, amount, &result));
            return result;
        }

        /// <summary>Uses a dash charge and pays its cost. A refused dash costs nothing.</summary>
        public SpendResult Dash()
        {
            SpendResult result;
            World.Leave(vitals_actor_dash(World.Enter(), _id, &result));
            return result;
        }

        /// <summary>Applies an effect.</summary>
        public Outcome Apply(Effect effect)
        {
            Outcome result;
            World.Leave(vitals_actor_apply(World.Enter(), _id, effect, null, &result));
            return result;
        }

        /// <summary>Applies an effect, with a source, a cause or a duration of its own.</summary>
        public Outcome Apply(Effect effect, ApplyOptions options)
        {
            Outcome result;
            World.Leave(vitals_actor_apply(World.Enter(), _id, effect, &options, &result));
            return result;
        }

        /// <summary>Ends an effect with all its stacks and copies, and counts the copies.</summary>
        public int RemoveEffect(Effect effect)
        {
            uint result;
            World.Leave(vitals_actor_remove_effect(World.Enter(), _id, effect, &result));
            return (int)result;
        }

        /// <summary>Ends the effects that have any of the tags, one bit each, and counts them.</summary>
        public int RemoveTagged(uint tags)
        {
            uint result;
            World.Leave(vitals_actor_remove_tagged(World.Enter(), _id, tags, &result));
            return (int)result;
        }

        /// <summary>Ends all of the actor's effects, and counts them.</summary>
        public int ClearEffects()
        {
            uint result;
            World.Leave(vitals_actor_clear_effects(World.Enter(), _id, &result));
            return (int)result;
        }

        /// <summary>Gives this actor its own base for a setting, as a level-up does. Modifiers apply on top.</summary>
        public void SetBase(Setting setting, double value) => SetBase(setting, 0, value);

        /// <summary>The same, for one layer, stage or damage type.</summary>
        public void SetBase(Setting setting, int index, double value) =>
            World.Leave(vitals_actor_set_base(World.Enter(), _id, (uint)setting, (uint)index, value));

        /// <summary>Lets the actor's base for a setting follow its rules again.</summary>
        public void ClearBase(Setting setting, int index = 0) =>
            World.Leave(vitals_actor_clear_base(World.Enter(), _id, (uint)setting, (uint)index));
    }
}
