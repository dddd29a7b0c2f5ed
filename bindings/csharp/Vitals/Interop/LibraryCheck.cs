using System;
using System.Runtime.InteropServices;
using static Vitals.Interop.NativeMethods;

namespace Vitals.Interop
{
    /// <summary>
    /// Makes sure, once, that the native library is there and is the one that the imports were made for.
    /// </summary>
    internal static unsafe class LibraryCheck
    {
        private static bool s_passed;

        private static string File =>
            RuntimeInformation.IsOSPlatform(OSPlatform.Windows) ? "vitals.dll"
            : RuntimeInformation.IsOSPlatform(OSPlatform.OSX) ? "libvitals.dylib"
            : "libvitals.so";

        private static string Needed =>
            $"It needs {File} for {RuntimeInformation.ProcessArchitecture}, of the same version, "
#if UNITY_5_3_OR_NEWER
            + "in the package's Plugins folder. Restart the editor after replacing it.";
#else
            + $"in {AppContext.BaseDirectory}. The NuGet package has it under runtimes/.";
#endif

        public static void Run()
        {
            if (s_passed)
            {
                return;
            }
            try
            {
                Compare();
            }
            catch (Exception error) when (error is DllNotFoundException or BadImageFormatException)
            {
                throw new DllNotFoundException($"Vitals cannot load its native library. {Needed}", error);
            }
            catch (Exception error) when (error is EntryPointNotFoundException or NotSupportedException)
            {
                throw new BadImageFormatException(
                    $"Vitals found the wrong native library. {Needed} ({error.Message})", error);
            }
            s_passed = true;
        }

        private static void Compare()
        {
            uint version = vitals_abi_version();
            if (version != ABI_VERSION)
            {
                throw new NotSupportedException($"Its ABI version is {version}, not {ABI_VERSION}.");
            }
#if !ENABLE_IL2CPP
            // Finds a missing function now, rather than in the middle of a game.
            Marshal.PrelinkAll(typeof(NativeMethods));
#endif
            NativeRulesDef rules;
            NativeEffectDef effect;
            if (vitals_rules_def_init(&rules, (nuint)sizeof(NativeRulesDef)) != Status.Ok
                || vitals_effect_def_init(&effect, (nuint)sizeof(NativeEffectDef)) != Status.Ok)
            {
                throw new NotSupportedException("It has other settings.");
            }
        }
    }
}
