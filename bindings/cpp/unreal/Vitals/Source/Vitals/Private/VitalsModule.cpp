#include "CoreMinimal.h"
#include "HAL/PlatformProcess.h"
#include "Interfaces/IPluginManager.h"
#include "Misc/Paths.h"
#include "Modules/ModuleManager.h"
#include "UObject/Object.h"
#include "VitalsNative.h"

DEFINE_LOG_CATEGORY(LogVitals);

void VitalsNative::LogError(const UObject* Subject, const vitals::Error& Failure)
{
	UE_LOG(LogVitals, Error, TEXT("%s: %s"), *GetPathNameSafe(Subject), UTF8_TO_TCHAR(Failure.message()));
}

class FVitalsModule : public IModuleInterface
{
public:
	virtual void StartupModule() override
	{
#if PLATFORM_WINDOWS
		// It is never unloaded, because objects that own a native world can outlive this module.
		const FString Folder = IPluginManager::Get().FindPlugin(TEXT("Vitals"))->GetBaseDir();
		const FString Dll = FPaths::Combine(Folder, TEXT("Source/ThirdParty/VitalsLibrary/lib/win-x64/vitals.dll"));
		if (FPlatformProcess::GetDllHandle(*Dll) == nullptr)
		{
			UE_LOG(LogVitals, Fatal, TEXT("Could not load %s."), *Dll);
		}
#endif
		if (vitals_abi_version() != VITALS_ABI_VERSION)
		{
			UE_LOG(LogVitals, Error,
			    TEXT("The library has ABI version %u, and the plugin needs %d. Every call will fail."),
			    vitals_abi_version(), VITALS_ABI_VERSION);
		}
	}
};

IMPLEMENT_MODULE(FVitalsModule, Vitals)
