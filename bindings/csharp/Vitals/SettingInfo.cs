using Vitals.Interop;
using static Vitals.Interop.NativeMethods;

namespace Vitals
{
    /// <summary>The description of a setting, for inspectors and tools.</summary>
    public sealed unsafe class SettingInfo
    {
        private readonly NativeSettingInfo _native;

        private SettingInfo(Status status, NativeSettingInfo* native) =>
            _native = status == Status.Ok ? *native : throw Errors.For(status, vitals_status_text((uint)status));

        /// <summary>Its key in a rules file.</summary>
        public string Name => NativeName.Read(_native.name);

        /// <summary>The heading under which an inspector shows it.</summary>
        public string Group => NativeName.Read(_native.group);

        /// <summary>What it does, in a sentence or two.</summary>
        public string Help => NativeName.Read(_native.help);

        /// <summary>What it allows, in words.</summary>
        public string Allowed => NativeName.Read(_native.allowed);

        /// <summary>Its value unless one is given.</summary>
        public double Default => _native.default_value;

        /// <summary>The lowest value allowed.</summary>
        public double Min => _native.min_value;

        /// <summary>The highest value allowed.</summary>
        public double Max => _native.max_value;

        /// <summary>The number of values that it has: 1, or one for each layer, stage or damage type.</summary>
        public int Count => (int)_native.count;

        /// <summary>Whether modifiers and an actor's own base can change it.</summary>
        public bool Modifiable => _native.modifiable != 0;

        /// <summary>Describes a setting of the rules.</summary>
        public static SettingInfo Of(Setting setting)
        {
            LibraryCheck.Run();
            NativeSettingInfo native;
            return new SettingInfo(vitals_setting_info((uint)setting, &native), &native);
        }

        /// <summary>Describes a setting of an effect.</summary>
        public static SettingInfo Of(EffectSetting setting)
        {
            LibraryCheck.Run();
            NativeSettingInfo native;
            return new SettingInfo(vitals_effect_setting_info((uint)setting, &native), &native);
        }
    }
}
