// Rules and effects as data assets.
#pragma once

#include "CoreMinimal.h"
#include "Engine/DataAsset.h"
#include "VitalsDefs.h"
#include "VitalsAssets.generated.h"

/** A definition that each world makes on its first use, unless a rules file has made one of its name. */
UCLASS(Abstract)
class VITALS_API UVitalsAsset : public UDataAsset
{
	GENERATED_BODY()

public:
	/** Its name in saves and rules files. None is the asset's own name. */
	UPROPERTY(EditAnywhere, Category = "Vitals")
	FName DefinitionName;

	FName GetDefinitionName() const { return DefinitionName.IsNone() ? GetFName() : DefinitionName; }
};

/** The tuning that a kind of actor shares. */
UCLASS(BlueprintType)
class VITALS_API UVitalsRules : public UVitalsAsset
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, Category = "Vitals", meta = (ShowOnlyInnerProperties))
	FVitalsRulesDef Def;

	vitals::Rules Define(FVitalsNames& Names) const;

#if WITH_EDITOR
	virtual EDataValidationResult IsDataValid(class FDataValidationContext& Context) const override;
#endif
};

/** What an effect does, and for how long. */
UCLASS(BlueprintType)
class VITALS_API UVitalsEffect : public UVitalsAsset
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, Category = "Vitals", meta = (ShowOnlyInnerProperties))
	FVitalsEffectDef Def;

	vitals::Effect Define(FVitalsNames& Names) const;

#if WITH_EDITOR
	virtual EDataValidationResult IsDataValid(class FDataValidationContext& Context) const override;
#endif
};
