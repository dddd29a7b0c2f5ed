#nullable enable
using System;
using Vitals.Interop;
using static Vitals.Interop.NativeMethods;

namespace Vitals
{
    public sealed unsafe partial class World
    {
        /// <summary>The number of rules. Their handles count from 1 up to it.</summary>
        public int RulesCount
        {
            get
            {
                uint count;
                Leave(vitals_rules_count(Enter(), &count));
                return (int)count;
            }
        }

        /// <summary>The number of effects. Their handles count from 1 up to it.</summary>
        public int EffectCount
        {
            get
            {
                uint count;
                Leave(vitals_effect_count(Enter(), &count));
                return (int)count;
            }
        }

        /// <summary>
        /// Defines or retunes the rules, effects and names in a rules file. Pass its text, not its path.
        /// </summary>
        /// <exception cref="System.IO.InvalidDataException">
        /// The file was refused. The message has the key and the line.
        /// </exception>
        public void LoadRulesFile(string toml) =>
            LoadRulesFile(System.Text.Encoding.UTF8.GetBytes(NotNull(toml, nameof(toml))));

        /// <inheritdoc cref="LoadRulesFile(string)"/>
        public void LoadRulesFile(ReadOnlySpan<byte> toml)
        {
            fixed (byte* first = &Arrays.Start(toml))
            {
                Leave(vitals_world_load_rules_file(Enter(), first, (nuint)toml.Length));
            }
            Weigh();
        }

        /// <summary>Adds rules without a name.</summary>
        public Rules CreateRules(RulesDef def)
        {
            NativeRulesDef native = NotNull(def, nameof(def)).ToNative();
            Rules rules;
            Leave(vitals_rules_create(Enter(), &native, &rules));
            return rules;
        }

        /// <summary>Adds rules under a name, or retunes those that have it.</summary>
        public Rules DefineRules(string name, RulesDef def)
        {
            var (key, native) = (new NativeName(name), NotNull(def, nameof(def)).ToNative());
            Rules rules;
            Leave(vitals_rules_define(Enter(), key.Text, &native, &rules));
            return rules;
        }

        /// <summary>Changes rules. Their actors follow at once, and it never downs or revives one.</summary>
        public void RetuneRules(Rules rules, RulesDef def)
        {
            NativeRulesDef native = NotNull(def, nameof(def)).ToNative();
            Leave(vitals_rules_retune(Enter(), rules, &native));
        }

        /// <summary>The rules with this name.</summary>
        /// <exception cref="System.Collections.Generic.KeyNotFoundException">There are none.</exception>
        public Rules FindRules(string name) =>
            TryFindRules(name, out Rules rules) ? rules : throw NotFound("rules", name);

        /// <summary>Looks for the rules with this name.</summary>
        public bool TryFindRules(string name, out Rules rules)
        {
            var (key, found) = (new NativeName(name), default(Rules));
            bool isFound = LeaveIfFound(vitals_rules_find(Enter(), key.Text, &found));
            rules = found;
            return isFound;
        }

        /// <summary>A copy of the settings of these rules.</summary>
        public RulesDef RulesDef(Rules rules)
        {
            NativeRulesDef native;
            Leave(vitals_rules_def(Enter(), rules, &native, (nuint)sizeof(NativeRulesDef)));
            return new RulesDef(&native);
        }

        /// <summary>The name of these rules, or an empty text.</summary>
        public string RulesName(Rules rules)
        {
            byte* name;
            return LeaveWithText(vitals_rules_name(Enter(), rules, &name), &name)!;
        }

        /// <summary>Adds an effect without a name.</summary>
        public Effect CreateEffect(EffectDef def)
        {
            NativeEffectDef native = NotNull(def, nameof(def)).ToNative();
            Effect effect;
            Leave(vitals_effect_create(Enter(), &native, &effect));
            return effect;
        }

        /// <summary>Adds an effect under a name, or retunes the one that has it.</summary>
        public Effect DefineEffect(string name, EffectDef def)
        {
            var (key, native) = (new NativeName(name), NotNull(def, nameof(def)).ToNative());
            Effect effect;
            Leave(vitals_effect_define(Enter(), key.Text, &native, &effect));
            return effect;
        }

        /// <summary>Changes an effect. Where it is running it follows at once, and keeps its time left.</summary>
        public void RetuneEffect(Effect effect, EffectDef def)
        {
            NativeEffectDef native = NotNull(def, nameof(def)).ToNative();
            Leave(vitals_effect_retune(Enter(), effect, &native));
        }

        /// <summary>The effect with this name.</summary>
        /// <exception cref="System.Collections.Generic.KeyNotFoundException">There is none.</exception>
        public Effect FindEffect(string name) =>
            TryFindEffect(name, out Effect effect) ? effect : throw NotFound("effect", name);

        /// <summary>Looks for the effect with this name.</summary>
        public bool TryFindEffect(string name, out Effect effect)
        {
            var (key, found) = (new NativeName(name), default(Effect));
            bool isFound = LeaveIfFound(vitals_effect_find(Enter(), key.Text, &found));
            effect = found;
            return isFound;
        }

        /// <summary>A copy of the settings of this effect.</summary>
        public EffectDef EffectDef(Effect effect)
        {
            NativeEffectDef native;
            Leave(vitals_effect_def(Enter(), effect, &native, (nuint)sizeof(NativeEffectDef)));
            return new EffectDef(&native);
        }

        /// <summary>The name of this effect, or an empty text.</summary>
        public string EffectName(Effect effect)
        {
            byte* name;
            return LeaveWithText(vitals_effect_name(Enter(), effect, &name), &name)!;
        }

        /// <summary>The number of a damage type, tag, group or cause. A new name gets the next free one.</summary>
        public int DefineName(NameKind kind, string name)
        {
            var key = new NativeName(name);
            uint number;
            Leave(vitals_name_define(Enter(), (uint)kind, key.Text, &number));
            return (int)number;
        }

        /// <summary>The number that has this name.</summary>
        /// <exception cref="System.Collections.Generic.KeyNotFoundException">There is none.</exception>
        public int FindName(NameKind kind, string name) =>
            TryFindName(kind, name, out int number) ? number : throw NotFound(kind.ToString(), name);

        /// <summary>Looks for the number that has this name.</summary>
        public bool TryFindName(NameKind kind, string name, out int number)
        {
            var (key, found) = (new NativeName(name), 0u);
            bool isFound = LeaveIfFound(vitals_name_find(Enter(), (uint)kind, key.Text, &found));
            number = (int)found;
            return isFound;
        }

        /// <summary>The name that this number has, or null.</summary>
        public string? Name(NameKind kind, int number)
        {
            byte* name;
            return LeaveWithText(vitals_name_text(Enter(), (uint)kind, (uint)number, &name), &name);
        }

        private static T NotNull<T>(T? argument, string name)
            where T : class => argument ?? throw new ArgumentNullException(name);

        private static Exception NotFound(string kind, string name) =>
            Errors.About(Status.NotFound, $"{kind} \"{name}\"");

        private bool LeaveIfFound(Status status)
        {
            Leave(status == Status.NotFound ? Status.Ok : status);
            return status == Status.Ok;
        }

        /// <summary>The text belongs to the world, so it is copied before another thread can change that.</summary>
        private string? LeaveWithText(Status status, byte** text)
        {
            string? copy = status == Status.Ok ? NativeName.Read(*text) : null;
            LeaveIfFound(status);
            return copy;
        }
    }
}
