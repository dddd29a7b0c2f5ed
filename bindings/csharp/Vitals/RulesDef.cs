using Vitals.Interop;

namespace Vitals
{
    /// <summary>
    /// The tuning that a kind of actor shares. A new one holds the defaults. An array may be shorter than its default:
    /// the values that it leaves out keep theirs.
    /// </summary>
    public sealed unsafe partial class RulesDef
    {
        /// <summary>The default rules.</summary>
        public RulesDef()
        {
        }

        internal RulesDef(NativeRulesDef* native) => ReadSettings(native);

        internal NativeRulesDef ToNative()
        {
            var native = new NativeRulesDef { size = (uint)sizeof(NativeRulesDef) };
            WriteSettings(&native);
            return native;
        }
    }
}
