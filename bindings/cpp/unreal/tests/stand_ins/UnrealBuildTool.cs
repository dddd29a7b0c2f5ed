// Stands in for Unreal's build tool. Given the third-party module's folder and a platform, it prints each path that
// the plugin's rules name.
using System;
using System.Collections.Generic;

namespace UnrealBuildTool
{
	public enum UnrealTargetPlatform { Win64, Linux, Mac, IOS, Android }

	public class ReadOnlyTargetRules
	{
		public UnrealTargetPlatform Platform;
	}

	public class ModuleRules
	{
		public enum ModuleType { CPlusPlus, External }
		public enum PCHUsageMode { UseExplicitOrSharedPCHs }

		public static string ModuleDirectory;
		public ModuleType Type;
		public PCHUsageMode PCHUsage;
		public List<string> PublicSystemIncludePaths = new List<string>();
		public List<string> PublicAdditionalLibraries = new List<string>();
		public List<string> PublicDelayLoadDLLs = new List<string>();
		public List<string> RuntimeDependencies = new List<string>();
		public List<string> PublicDependencyModuleNames = new List<string>();
		public List<string> PrivateDependencyModuleNames = new List<string>();
		public Dictionary<string, string> AdditionalPropertiesForReceipt = new Dictionary<string, string>();

		public ModuleRules(ReadOnlyTargetRules Target) {}

		public static void Main(string[] Arguments)
		{
			ModuleDirectory = Arguments[0];
			ReadOnlyTargetRules Target = new ReadOnlyTargetRules();
			Target.Platform = (UnrealTargetPlatform)Enum.Parse(typeof(UnrealTargetPlatform), Arguments[1]);
			ModuleRules Rules = new VitalsLibrary(Target);
			Rules.PublicSystemIncludePaths.ForEach(Console.WriteLine);
			Rules.PublicAdditionalLibraries.ForEach(Console.WriteLine);
			Rules.RuntimeDependencies.ForEach(Console.WriteLine);
			new List<string>(Rules.AdditionalPropertiesForReceipt.Values).ForEach(Console.WriteLine);
		}
	}
}
