#include "VitalsComponentBase.h"

#include "GameFramework/Actor.h"
#include "VitalsSubsystem.h"

bool UVitalsComponentBase::CanCommand() const
{
	if (Native.exists() && IsAuthority())
	{
		return true;
	}
	UE_LOG(
	    LogVitals, Warning, TEXT("%s takes commands only on the server, while it is in play."), *GetPathNameSafe(this));
	return false;
}

bool UVitalsComponentBase::BeginCommand()
{
	const bool bCan = CanCommand();
	if (bCan)
	{
		MarkChanged();
	}
	return bCan;
}

bool UVitalsComponentBase::IsAuthority() const
{
	return GetOwner()->HasAuthority();
}

void UVitalsComponentBase::MarkChanged()
{
	GetOwner()->FlushNetDormancy();
	Publisher.MarkChanged();
}

vitals::World& UVitalsComponentBase::GetNativeWorld() const
{
	return Subsystem->GetNativeWorld();
}
