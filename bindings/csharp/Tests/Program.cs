using System;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Vitals.Tests
{
    /// <summary>
    /// Runs each public static method of each class named "...Tests". It needs no package, so Mono runs it too.
    /// </summary>
    internal static class Program
    {
        /// <summary>The text of a preset. The working folder is the top of the checkout.</summary>
        public static string Preset(string name) => File.ReadAllText($"examples/presets/{name}.toml");

        private static int Main(string[] args)
        {
            System.Globalization.CultureInfo.CurrentCulture = System.Globalization.CultureInfo.InvariantCulture;
            switch (args.FirstOrDefault())
            {
                case "--layout":
                    Console.Write(LayoutTests.AsC());
                    return 0;
                case "--load":
                    return Load();
                default:
                    return RunTests(args.FirstOrDefault() ?? "");
            }
        }

        private static int RunTests(string filter)
        {
            var tests = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .Where(test => test.ReturnType == typeof(void) && NameOf(test).Contains(filter))
                .ToList();
            int failed = tests.Count(test => !Passes(test));
            Console.WriteLine($"{tests.Count - failed} passed, {failed} failed");
            return failed == 0 && tests.Count > 0 ? 0 : 1;
        }

        private static string NameOf(MethodInfo test) => $"{test.DeclaringType.Name}.{test.Name}";

        /// <summary>A test's parameters, such as a World, are made for it and disposed after it.</summary>
        private static bool Passes(MethodInfo test)
        {
            try
            {
                object[] fixtures =
                    test.GetParameters().Select(wanted => Activator.CreateInstance(wanted.ParameterType)).ToArray();
                try
                {
                    test.Invoke(null, fixtures);
                }
                finally
                {
                    Array.ForEach(fixtures, fixture => ((IDisposable)fixture).Dispose());
                }
                return true;
            }
            catch (Exception error)
            {
                Console.WriteLine($"FAILED {NameOf(test)}: {error.InnerException ?? error}");
                return false;
            }
        }

        /// <summary>
        /// Prints what a game sees when the native library is missing or wrong, and outlives the finalizer.
        /// </summary>
        private static int Load()
        {
            try
            {
                new World().Dispose();
            }
            catch (Exception error)
            {
                Console.WriteLine($"{error.GetType().Name}: {error.Message}");
            }
            GC.Collect();
            GC.WaitForPendingFinalizers();
            return 0;
        }
    }
}
