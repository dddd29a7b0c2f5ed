// The component's commands and readings: each is one call of the C++ wrapper.
#include "VitalsComponent.h"

#include "GameFramework/Actor.h"
#include "VitalsSubsystem.h"

bool UVitalsComponent::CanCommand() const
{
	if (Native.exists() && IsAuthority())
	{
		return true;
	}
	UE_LOG(
	    LogVitals, Warning, TEXT("%s takes commands only on the server, while it is in play."), *GetPathNameSafe(this));
	return false;
}

bool UVitalsComponent::BeginCommand()
{
	const bool bCan = CanCommand();
	if (bCan)
	{
		MarkChanged();
	}
	return bCan;
}

template <class FArgument>
auto UVitalsComponent::Resolve(const FArgument& Argument) const
{
	std::optional<decltype(Argument.ToNative(std::declval<FVitalsNames&>()))> Resolved;
	if (Native.exists())
	{
		FVitalsNames Names(Subsystem->GetNativeWorld());
		Resolved = Argument.ToNative(Names);
		if (Names.HasFailed())
		{
			VitalsNative::LogError(this, Names.GetError());
			Resolved.reset();
		}
	}
	return Resolved;
}

FVitalsHitResult UVitalsComponent::Hit(double Amount)
{
	return BeginCommand() ? FVitalsHitResult(Native.hit(Amount)) : FVitalsHitResult();
}

FVitalsHitResult UVitalsComponent::HitWith(double Amount, const FVitalsHitOptions& Options)
{
	const auto Resolved = Resolve(Options);
	return BeginCommand() && Resolved ? FVitalsHitResult(Native.hit(Amount, *Resolved)) : FVitalsHitResult();
}

FVitalsHitResult UVitalsComponent::Kill(const FVitalsCredit& Credit)
{
	const auto Resolved = Resolve(Credit);
	return BeginCommand() && Resolved ? FVitalsHitResult(Native.kill(*Resolved)) : FVitalsHitResult();
}

FVitalsHealResult UVitalsComponent::Heal(double Amount)
{
	return BeginCommand() ? FVitalsHealResult(Native.heal(Amount)) : FVitalsHealResult();
}

FVitalsHealResult UVitalsComponent::HealWith(double Amount, const FVitalsCredit& Credit)
{
	const auto Resolved = Resolve(Credit);
	return BeginCommand() && Resolved ? FVitalsHealResult(Native.heal(Amount, *Resolved)) : FVitalsHealResult();
}

EVitalsOutcome UVitalsComponent::Revive()
{
	return BeginCommand() ? static_cast<EVitalsOutcome>(Native.revive().value()) : EVitalsOutcome::Gone;
}

EVitalsOutcome UVitalsComponent::Protect(double Seconds)
{
	return BeginCommand() ? static_cast<EVitalsOutcome>(Native.protect(Seconds).value()) : EVitalsOutcome::Gone;
}

FVitalsHealResult UVitalsComponent::AddShield(int32 Layer, double Amount)
{
	return BeginCommand() ? FVitalsHealResult(Native.add_shield(static_cast<uint32>(Layer), Amount))
	                      : FVitalsHealResult();
}

FVitalsSpendResult UVitalsComponent::Spend(double Cost)
{
	return BeginCommand() ? FVitalsSpendResult(Native.spend(Cost)) : FVitalsSpendResult();
}

void UVitalsComponent::SetSprinting(bool bWish)
{
	if (CanCommand())
	{
		// Games call this on every frame, which is no reason to replicate.
		const bool bDidSprint = Native.read().sprinting;
		Native.set_sprinting(bWish);
		if (Native.read().sprinting != bDidSprint)
		{
			MarkChanged();
		}
	}
}

FVitalsHealResult UVitalsComponent::AddStamina(double Amount)
{
	return BeginCommand() ? FVitalsHealResult(Native.add_stamina(Amount)) : FVitalsHealResult();
}

FVitalsSpendResult UVitalsComponent::Dash()
{
	return BeginCommand() ? FVitalsSpendResult(Native.dash()) : FVitalsSpendResult();
}

EVitalsOutcome UVitalsComponent::Apply(UVitalsEffect* Effect)
{
	return ApplyWith(Effect, FVitalsApplyOptions());
}

EVitalsOutcome UVitalsComponent::ApplyWith(UVitalsEffect* Effect, const FVitalsApplyOptions& Options)
{
	const auto Resolved = Resolve(Options);
	return BeginCommand() && Resolved
	           ? static_cast<EVitalsOutcome>(Native.apply(Subsystem->Define(Effect), *Resolved).value())
	           : EVitalsOutcome::Gone;
}

int32 UVitalsComponent::RemoveEffect(UVitalsEffect* Effect)
{
	return BeginCommand() ? static_cast<int32>(Native.remove_effect(Subsystem->Define(Effect)).value()) : 0;
}

int32 UVitalsComponent::RemoveTagged(FName Tag)
{
	return BeginCommand()
	           ? static_cast<int32>(
	                 Native.remove_tagged(FVitalsNames(Subsystem->GetNativeWorld()).FindTag(VitalsNative::Text(Tag)))
	                     .value())
	           : 0;
}

int32 UVitalsComponent::ClearEffects()
{
	return BeginCommand() ? static_cast<int32>(Native.clear_effects().value()) : 0;
}

void UVitalsComponent::SetBase(const FVitalsSettingKey& Key, double Value)
{
	if (const auto Resolved = Resolve(Key); BeginCommand() && Resolved)
	{
		Native.set_base(Resolved->setting, Resolved->index, Value);
	}
}

void UVitalsComponent::ClearBase(const FVitalsSettingKey& Key)
{
	if (const auto Resolved = Resolve(Key); BeginCommand() && Resolved)
	{
		Native.clear_base(Resolved->setting, Resolved->index);
	}
}

void UVitalsComponent::SetRules(UVitalsRules* NewRules)
{
	if (BeginCommand())
	{
		Native.set_rules(Subsystem->Define(NewRules));
	}
}

void UVitalsComponent::SetTeam(int32 NewTeam)
{
	if (BeginCommand())
	{
		Native.set_team(static_cast<uint32>(NewTeam));
	}
}

void UVitalsComponent::SetPaused(bool bPaused)
{
	if (BeginCommand())
	{
		Native.set_paused(bPaused);
	}
}

void UVitalsComponent::CarryOver()
{
	if (BeginCommand())
	{
		Native.carry_over();
	}
}

bool UVitalsComponent::RestoreActor(const FVitalsSave& Saved)
{
	if (!BeginCommand())
	{
		return false;
	}
	const vitals::Result<> Restored = Restore(Saved);
	if (!Restored.ok())
	{
		VitalsNative::LogError(this, Restored.error());
	}
	return Restored.ok();
}

// Widgets read before play begins and after it ends, so that gives zeros and no log.

double UVitalsComponent::GetHealth() const
{
	return Native.health().value_or(0);
}

double UVitalsComponent::GetStamina() const
{
	return Native.stamina().value_or(0);
}

float UVitalsComponent::GetHealthFraction() const
{
	return static_cast<float>(Native.hud().value_or({}).health_fraction);
}

float UVitalsComponent::GetStaminaFraction() const
{
	return static_cast<float>(Native.hud().value_or({}).stamina_fraction);
}

FVitalsHud UVitalsComponent::GetHud() const
{
	return FVitalsHud(Native.hud().value_or({}));
}

FVitalsReading UVitalsComponent::Read() const
{
	return FVitalsReading(Native.read().value_or({}));
}

TArray<FVitalsActiveEffect> UVitalsComponent::GetEffects() const
{
	TArray<FVitalsActiveEffect> List;
	for (const vitals::ActiveEffect& Running : Native.effects().value_or({}))
	{
		FVitalsActiveEffect Entry;
		Entry.Effect = Subsystem->FindAsset(Running.effect);
		Entry.Stacks = static_cast<int32>(Running.stacks);
		Entry.bForever = Running.time_left > VITALS_MAX_DURATION;
		Entry.TimeLeft = Entry.bForever ? 0 : Running.time_left;
		Entry.FractionLeft = Running.fraction_left;
		Entry.Source = Subsystem->FindOwner(Running.source);
		Entry.Cause = Subsystem->FindName(vitals::NameKind::Cause, Running.cause);
		List.Add(Entry);
	}
	return List;
}

double UVitalsComponent::GetSetting(const FVitalsSettingKey& Key) const
{
	const auto Resolved = Resolve(Key);
	return Resolved ? Native.setting(Resolved->setting, Resolved->index).value() : 0;
}

double UVitalsComponent::GetBase(const FVitalsSettingKey& Key) const
{
	const auto Resolved = Resolve(Key);
	return Resolved ? Native.base(Resolved->setting, Resolved->index).value() : 0;
}

bool UVitalsComponent::CanHeal() const
{
	return Native.can_heal().value_or(false);
}

FVitalsHitResult UVitalsComponent::Preview(double Amount, const FVitalsHitOptions& Options) const
{
	const auto Resolved = Resolve(Options);
	return Resolved ? FVitalsHitResult(Native.preview(Amount, *Resolved)) : FVitalsHitResult();
}
