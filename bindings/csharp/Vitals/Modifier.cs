using System;

namespace Vitals
{
    /// <summary>
    /// A change to one setting, for as long as an effect lasts. A setting's value is its base plus every addition,
    /// times every multiplier, cut to its range. Each stack counts again.
    /// </summary>
    [Serializable]
    public struct Modifier
    {
        /// <summary>The setting to change.</summary>
        public Setting Setting;

        /// <summary>Its layer, stage or damage type, or else 0.</summary>
        public int Index;

        /// <summary>Whether <see cref="Value"/> adds or multiplies.</summary>
        public ModifierOp Op;

        /// <summary>The addition, in the setting's unit, or the multiplier.</summary>
        public double Value;

        /// <summary>Adds to a setting. Adding 1 turns a switch on.</summary>
        public static Modifier Add(Setting setting, double value) =>
            new() { Setting = setting, Op = ModifierOp.Add, Value = value };

        /// <summary>Multiplies a setting.</summary>
        public static Modifier Multiply(Setting setting, double value) =>
            new() { Setting = setting, Op = ModifierOp.Multiply, Value = value };

        /// <summary>The same change to another layer, stage or damage type.</summary>
        public readonly Modifier At(int index) => new() { Setting = Setting, Index = index, Op = Op, Value = Value };
    }
}
