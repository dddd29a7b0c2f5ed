// The component's life in the engine: play, damage, saves and replication.
#include "VitalsComponent.h"

#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "GameFramework/Controller.h"
#include "GameFramework/Pawn.h"
#include "Net/UnrealNetwork.h"
#include "VitalsSubsystem.h"

/** An event that a client knows no more about. */
static FVitalsEvent BareVitalsEvent(vitals::EventKind Kind, double Amount = 0)
{
	FVitalsEvent Event;
	Event.Kind = static_cast<EVitalsEventKind>(Kind);
	Event.Amount = Amount;
	return Event;
}

vitals::ActorId VitalsNative::ToId(const AActor* Actor)
{
	const UVitalsComponent* Component = UVitalsComponent::FindVitals(Actor);
	return Component != nullptr ? Component->GetNativeActor().id() : vitals::ActorId::None;
}

UVitalsComponent::UVitalsComponent()
{
	SetIsReplicatedByDefault(true);
}

UVitalsComponent* UVitalsComponent::FindVitals(const AActor* Actor)
{
	return Actor != nullptr ? Actor->FindComponentByClass<UVitalsComponent>() : nullptr;
}

void UVitalsComponent::BeginPlay()
{
	// A Blueprint's BeginPlay runs inside Super's, and may already give commands.
	Subsystem = GetWorld()->GetSubsystem<UVitalsSubsystem>();
	if (Subsystem != nullptr)
	{
		Spawn();
	}
	Super::BeginPlay();
	OnRep_State();
}

void UVitalsComponent::Spawn()
{
	std::vector<vitals::Effect> Effects;
	for (UVitalsEffect* Effect : StartingEffects)
	{
		if (Effect != nullptr)
		{
			Effects.push_back(Subsystem->Define(Effect));
		}
	}
	const vitals::Result<vitals::Actor> Spawned = GetNativeWorld().spawn(Subsystem->Define(Rules.Get()), Effects);
	if (!Spawned.ok())
	{
		VitalsNative::LogError(this, Spawned.error());
		return;
	}
	Native = Spawned;
	Native.set_team(static_cast<uint32>(Team));
	Follower = FVitalsFollower();
	Publisher.MarkChanged();
	Subsystem->Components.Add(static_cast<uint64>(Native.id()), this);
	GetOwner()->SetCallPreReplication(true);
	GetOwner()->OnTakeAnyDamage.AddUniqueDynamic(this, &UVitalsComponent::HandleEngineDamage);
}

void UVitalsComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	// A Blueprint's EndPlay runs inside Super's, and may still save the actor.
	Super::EndPlay(EndPlayReason);
	if (Subsystem != nullptr)
	{
		GetOwner()->OnTakeAnyDamage.RemoveDynamic(this, &UVitalsComponent::HandleEngineDamage);
		Subsystem->Components.Remove(static_cast<uint64>(Native.id()));
	}
	Native.despawn().ignore();
	Native = vitals::Actor();
}

void UVitalsComponent::HandleEngineDamage(AActor* /*DamagedActor*/, float Damage, const UDamageType* DamageType,
    AController* InstigatedBy, AActor* DamageCauser)
{
	if (!bTakesEngineDamage || !IsAuthority())
	{
		return;
	}
	const UVitalsDamageType* Typed = Cast<UVitalsDamageType>(DamageType);
	FVitalsHitOptions Options = Typed != nullptr ? Typed->Options : FVitalsHitOptions();
	AActor* Pawn = InstigatedBy != nullptr ? InstigatedBy->GetPawn() : nullptr;
	Options.Source = FindVitals(Pawn) != nullptr ? Pawn : DamageCauser;
	HitWith(Damage, Options);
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

float UVitalsComponent::GetHealthFraction() const
{
	return static_cast<float>(Native.hud().value_or({}).health_fraction);
}

float UVitalsComponent::GetStaminaFraction() const
{
	return static_cast<float>(Native.hud().value_or({}).stamina_fraction);
}

FVitalsSave UVitalsComponent::SaveActor() const
{
	FVitalsSave Saved;
	if (Native.exists())
	{
		Saved.Bytes = VitalsNative::ToArray(Native.save());
		Saved.Rules = Subsystem->FindAsset(Native.read().rules);
		for (const vitals::ActiveEffect& Running : Native.effects())
		{
			Saved.Effects.AddUnique(Subsystem->FindAsset(Running.effect));
		}
	}
	return Saved;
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

vitals::Result<> UVitalsComponent::Restore(const FVitalsSave& Saved)
{
	Subsystem->Define(Saved.Rules.Get());
	for (UVitalsEffect* Effect : Saved.Effects)
	{
		Subsystem->Define(Effect);
	}
	return Native.restore(VitalsNative::ToBytes(Saved.Bytes));
}

void UVitalsComponent::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(UVitalsComponent, State);
}

void UVitalsComponent::PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker)
{
	Super::PreReplication(ChangedPropertyTracker);
	if (IsAuthority() && Native.exists() && Publisher.TakeTurn(GetNativeWorld().time()))
	{
		State.Save = SaveActor();
	}
}

void UVitalsComponent::Publish(FVitalsEvent Event)
{
	MarkChanged();
	Event.Serial = Publisher.NextSerial();
	const int32 Slot = FVitalsPublisher::SlotOf(Event.Serial);
	if (Slot == State.Events.Num())
	{
		State.Events.Add(Event);
	}
	State.Events[Slot] = Event;
	Raise(Event);
}

void UVitalsComponent::OnRep_State()
{
	if (IsAuthority() || !Native.exists() || State.Save.Bytes.Num() == 0)
	{
		return;
	}
	if (const vitals::Result<> Restored = Restore(State.Save); !Restored.ok())
	{
		// After a lost packet the bytes are a mix of two saves, until the rest is sent again.
		if (Restored.status() != vitals::Status::DamagedSave)
		{
			VitalsNative::LogError(this, Restored.error());
		}
		return;
	}

	const vitals::HealthState ServerState = Native.read().health_state;
	std::vector<std::int64_t> Serials;
	for (const FVitalsEvent& Event : State.Events)
	{
		Serials.push_back(Event.Serial);
	}
	const FVitalsFollower::FNews News = Follower.Receive(Serials);
	if (News.Lost > 0)
	{
		Follow(BareVitalsEvent(vitals::EventKind::EventsLost, static_cast<double>(News.Lost)));
	}
	for (const int32 Slot : News.Slots)
	{
		Follow(State.Events[Slot]);
	}
	if (const std::optional<vitals::EventKind> Owed = Follower.Owed(ServerState))
	{
		Follow(BareVitalsEvent(*Owed));
	}
}

void UVitalsComponent::Follow(const FVitalsEvent& Event)
{
	// A listener may have ended play.
	if (Native.exists() && Follower.Admit(static_cast<vitals::EventKind>(Event.Kind)))
	{
		Raise(Event);
	}
}
