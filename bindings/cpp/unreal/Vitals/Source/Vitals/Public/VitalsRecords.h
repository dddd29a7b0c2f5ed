// Events, running effects and saves. They hold names, actors and assets, which mean the same on every machine.
#pragma once

#include "CoreMinimal.h"
#include "VitalsEnums.h"
#include "VitalsNative.h"
#include "VitalsRecords.generated.h"

class AActor;
class UVitalsEffect;
class UVitalsRules;

/** Something that happened to an actor. Fields that its kind does not use are empty. */
USTRUCT(BlueprintType)
struct VITALS_API FVitalsEvent
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	EVitalsEventKind Kind = EVitalsEventKind::Damaged;

	/** When it happened, in seconds of the server's vitals world. */
	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	double Time = 0;

	/** How much, as its kind says. */
	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	double Amount = 0;

	/** What shields absorbed of a hit. */
	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	double Absorbed = 0;

	/** A layer, a stage or a count, as its kind says. */
	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	int32 Index = 0;

	/** The source of the hit, heal or effect behind it, unless that actor is gone. */
	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	TObjectPtr<AActor> Source = nullptr;

	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	FName Cause;

	/** None is the default type. */
	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	FName DamageType;

	/** The effect that it is about, or whose tick it came from. */
	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	TObjectPtr<UVitalsEffect> Effect = nullptr;

	/** Its place among its actor's events, for replication. */
	UPROPERTY()
	int64 Serial = 0;

	/** An event that a client knows no more about. */
	static FVitalsEvent Bare(vitals::EventKind InKind, double InAmount = 0)
	{
		FVitalsEvent Event;
		Event.Kind = static_cast<EVitalsEventKind>(InKind);
		Event.Amount = InAmount;
		return Event;
	}
};

/** An effect on an actor, for a status box. */
USTRUCT(BlueprintType)
struct VITALS_API FVitalsActiveEffect
{
	GENERATED_BODY()

	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	TObjectPtr<UVitalsEffect> Effect = nullptr;

	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	int32 Stacks = 0;

	/** The seconds left, or 0 if it lasts forever. */
	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	double TimeLeft = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	double FractionLeft = 0;

	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	bool bForever = false;

	/** Who applied it last, unless that actor is gone. Only the server knows. */
	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	TObjectPtr<AActor> Source = nullptr;

	UPROPERTY(BlueprintReadOnly, Category = "Vitals")
	FName Cause;
};

/** One actor's state, with the assets that another world needs to take it. */
USTRUCT(BlueprintType)
struct VITALS_API FVitalsSave
{
	GENERATED_BODY()

	UPROPERTY(SaveGame)
	TArray<uint8> Bytes;

	UPROPERTY(SaveGame)
	TObjectPtr<UVitalsRules> Rules = nullptr;

	UPROPERTY(SaveGame)
	TArray<TObjectPtr<UVitalsEffect>> Effects;
};

/** What a server tells its clients of an actor. */
USTRUCT()
struct VITALS_API FVitalsReplicatedState
{
	GENERATED_BODY()

	UPROPERTY()
	FVitalsSave Save;

	UPROPERTY()
	TArray<FVitalsEvent> Events;
};

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FVitalsEventSignature, const FVitalsEvent&, Event);
