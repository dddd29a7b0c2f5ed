using System;
using static Vitals.Interop.NativeMethods;

namespace Vitals
{
    public readonly unsafe partial struct Actor
    {
        /// <summary>Its health, with the heals of this moment.</summary>
        public double Health
        {
            get
            {
                double result;
                World.Leave(vitals_actor_health(World.Enter(), _id, &result));
                return result;
            }
        }

        /// <summary>Its stamina.</summary>
        public double Stamina
        {
            get
            {
                double result;
                World.Leave(vitals_actor_stamina(World.Enter(), _id, &result));
                return result;
            }
        }

        /// <summary>Whether a heal would do anything, so that a game can refuse a bandage.</summary>
        public bool CanHeal
        {
            get
            {
                uint result;
                World.Leave(vitals_actor_can_heal(World.Enter(), _id, &result));
                return result != 0;
            }
        }

        /// <summary>Its max health, with modifiers.</summary>
        public double MaxHealth
        {
            get
            {
                Read(out Reading now);
                return now.MaxHealth;
            }
        }

        /// <summary>Its max stamina, with modifiers.</summary>
        public double MaxStamina
        {
            get
            {
                Read(out Reading now);
                return now.MaxStamina;
            }
        }

        /// <summary>Whether it is down.</summary>
        public bool IsDown
        {
            get
            {
                Read(out Reading now);
                return now.HealthState == HealthState.Down;
            }
        }

        /// <summary>Whether it really sprints: it wishes to, and is neither worn out nor down.</summary>
        public bool Sprinting
        {
            get
            {
                Read(out Reading now);
                return now.Sprinting;
            }
        }

        /// <summary>All of the actor's numbers, in one call.</summary>
        public Reading Read()
        {
            Reading result;
            World.Leave(vitals_actor_read(World.Enter(), _id, &result));
            return result;
        }

        /// <summary>The same, written in place, which spares Mono a slow copy.</summary>
        public void Read(out Reading reading)
        {
            fixed (Reading* result = &reading)
            {
                World.Leave(vitals_actor_read(World.Enter(), _id, result));
            }
        }

        /// <summary>What a HUD shows of the actor.</summary>
        public Hud Hud()
        {
            Hud result;
            World.Leave(vitals_actor_hud(World.Enter(), _id, &result));
            return result;
        }

        /// <summary>The same, written in place, which spares Mono a slow copy.</summary>
        public void Hud(out Hud hud)
        {
            fixed (Hud* result = &hud)
            {
                World.Leave(vitals_actor_hud(World.Enter(), _id, result));
            }
        }

        /// <summary>Its effects, oldest first, in a new array.</summary>
        public ActiveEffect[] Effects() => Effects(stackalloc ActiveEffect[Limits.MaxActiveEffects]).ToArray();

        /// <summary>
        /// Its effects, at the start of a buffer. Room for <see cref="Limits.MaxActiveEffects"/> is always enough.
        /// </summary>
        public Span<ActiveEffect> Effects(Span<ActiveEffect> buffer)
        {
            nuint result;
            fixed (ActiveEffect* first = buffer)
            {
                World.Leave(vitals_actor_effects(World.Enter(), _id, first, (nuint)buffer.Length, &result));
            }
            return World.Filled(buffer, result);
        }

        /// <summary>A setting as it holds for this actor, with its own base and its modifiers.</summary>
        public double Setting(Setting setting, int index = 0)
        {
            double result;
            World.Leave(vitals_actor_setting(World.Enter(), _id, (uint)setting, (uint)index, &result));
            return result;
        }

        /// <summary>A setting's base for this actor: its own if it has one, or else that of its rules.</summary>
        public double Base(Setting setting, int index = 0)
        {
            double result;
            World.Leave(vitals_actor_base(World.Enter(), _id, (uint)setting, (uint)index, &result));
            return result;
        }
    }
}
