using System.Collections.Generic;

namespace Vitals.Bench
{
    /// <summary>
    /// What a careful C# programmer writes by hand: a class for each actor with an Update, called directly from one
    /// loop. It has the rules of benches/c/baseline.cpp, checks nothing and makes no garbage.
    /// </summary>
    internal sealed class Baseline : IContender
    {
        private readonly Fighter[] _fighters;
        private readonly List<Happening> _events = new();

        public Baseline(int count)
        {
            _fighters = new Fighter[count];
            for (int i = 0; i < count; i++)
            {
                _fighters[i] = new Fighter(_events);
            }
        }

        public void Poison(int actor) => _fighters[actor].Poison();

        public void Hit(int actor, float amount) => _fighters[actor].Hit(amount);

        public void Heal(int actor, float amount) => _fighters[actor].Heal(amount);

        public void Spend(int actor, float cost) => _fighters[actor].Spend(cost);

        public int Frame(double seconds)
        {
            float step = (float)seconds;
            foreach (Fighter fighter in _fighters)
            {
                fighter.Update(step);
            }
            int raised = _events.Count;
            _events.Clear();
            return raised;
        }

        public void Dispose()
        {
        }

        private readonly struct Happening
        {
            public readonly Fighter Fighter;
            public readonly EventKind Kind;
            public readonly float Amount;

            public Happening(Fighter fighter, EventKind kind, float amount) =>
                (Fighter, Kind, Amount) = (fighter, kind, amount);
        }

        private sealed class Fighter
        {
            private readonly List<Happening> _events;
            private float _health = Battle.MaxHealth, _stamina = 100, _protection, _wait, _nextTick;
            private bool _isPoisoned;

            public Fighter(List<Happening> events) => _events = events;

            public void Poison() => (_isPoisoned, _nextTick) = (true, 1);

            public void Hit(float amount)
            {
                if (_protection <= 0 && _health > 0)
                {
                    Hurt(amount - 2 > 1 ? amount - 2 : 1);
                    _protection = 0.8f;
                }
            }

            public void Heal(float amount)
            {
                float healed = amount < Battle.MaxHealth - _health ? amount : Battle.MaxHealth - _health;
                if (_health > 0 && healed > 0)
                {
                    _health += healed;
                    Raise(EventKind.Healed, healed);
                }
            }

            public void Spend(float cost)
            {
                if (_stamina >= cost)
                {
                    _stamina -= cost;
                    _wait = 0.7f;
                    Raise(EventKind.StaminaSpent, cost);
                }
            }

            public void Update(float seconds)
            {
                if (_protection > 0 && (_protection -= seconds) <= 0)
                {
                    Raise(EventKind.ProtectionEnded, 0);
                }
                if (_wait > 0)
                {
                    if ((_wait -= seconds) <= 0)
                    {
                        Raise(EventKind.RefillStarted, 0);
                    }
                }
                else if (_stamina < 100 && (_stamina += 30 * seconds) >= 100)
                {
                    _stamina = 100;
                    Raise(EventKind.StaminaFull, 0);
                }
                if (_isPoisoned && (_nextTick -= seconds) <= 0)
                {
                    _nextTick += 1;
                    Hurt(2);
                }
            }

            private void Hurt(float amount)
            {
                float taken = amount < _health ? amount : _health;
                _health -= taken;
                Raise(EventKind.Damaged, taken);
            }

            private void Raise(EventKind kind, float amount) => _events.Add(new Happening(this, kind, amount));
        }
    }
}
