// What commands and assets can be told. They hold names and actors where the core has numbers.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/DamageType.h"
#include "VitalsEnums.h"
#include "VitalsNative.h"
#include "VitalsOptions.generated.h"

class AActor;

/** Who or what is behind a hit, a heal, a kill or an effect. */
USTRUCT(BlueprintType)
struct VITALS_API FVitalsCredit
{
	GENERATED_BODY()

	/** An actor with a Vitals component. */
	UPROPERTY(BlueprintReadWrite, Category = "Vitals")
	TObjectPtr<AActor> Source = nullptr;

	/** The game's own name for the attack, potion or hazard. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Vitals")
	FName Cause;

	vitals::Credit ToNative(FVitalsNames& Names) const;
};

/** The details of a hit. */
USTRUCT(BlueprintType)
struct VITALS_API FVitalsHitOptions : public FVitalsCredit
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Vitals")
	FName DamageType;

	/** The share of armor that it ignores. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Vitals")
	double PenetrationShare = 0;

	/** The armor that it ignores, after that share. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Vitals")
	double Penetration = 0;

	/** The seconds of protection that it starts, or 0 for the actor's own protection time. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Vitals")
	double ProtectionTime = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Vitals",
	    meta = (Bitmask, BitmaskEnum = "/Script/Vitals.EVitalsHitFlags"))
	int32 Flags = 0;

	vitals::HitOptions ToNative(FVitalsNames& Names) const;
};

/** The details of applying an effect. */
USTRUCT(BlueprintType)
struct VITALS_API FVitalsApplyOptions : public FVitalsCredit
{
	GENERATED_BODY()

	/** The seconds that it lasts, or 0 for the effect's own duration. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Vitals")
	double Duration = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Vitals")
	bool bForever = false;

	vitals::ApplyOptions ToNative(FVitalsNames& Names) const;
};

/** One value of the rules. */
USTRUCT(BlueprintType)
struct VITALS_API FVitalsSettingKey
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Vitals")
	EVitalsSetting Setting = EVitalsSetting::MaxHealth;

	/** The shield layer or wound stage, if the setting has one for each. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Vitals")
	int32 Index = 0;

	/** The damage type, if the setting has one for each. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Vitals")
	FName DamageType;

	/** It fills in only the setting and its index. */
	vitals::Modifier ToNative(FVitalsNames& Names) const;
};

/** A change to one setting, for as long as an effect lasts. */
USTRUCT()
struct VITALS_API FVitalsModifier : public FVitalsSettingKey
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, Category = "Vitals")
	EVitalsModifierOp Op = EVitalsModifierOp::Add;

	UPROPERTY(EditAnywhere, Category = "Vitals")
	double Value = 0;

	vitals::Modifier ToNative(FVitalsNames& Names) const;
};

/** A set of damage types. */
USTRUCT()
struct VITALS_API FVitalsDamageTypes
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, Category = "Vitals")
	bool bAll = true;

	UPROPERTY(EditAnywhere, Category = "Vitals", meta = (EditCondition = "!bAll"))
	TArray<FName> Only;

	uint32 ToNative(FVitalsNames& Names) const;
};

/** Give a subclass of this to ApplyDamage for a hit with options. Any other damage type is an ordinary hit. */
UCLASS(Blueprintable)
class VITALS_API UVitalsDamageType : public UDamageType
{
	GENERATED_BODY()

public:
	UPROPERTY(EditDefaultsOnly, BlueprintReadOnly, Category = "Vitals", meta = (ShowOnlyInnerProperties))
	FVitalsHitOptions Options;
};
