#pragma once

#include "CoreMinimal.h"
#include "VitalsCalls.h"
#include "VitalsComponent.generated.h"

class AController;

/**
 * Gives its owner health, armor, shields and stamina while it is in play. Commands work on the server, and readings
 * and events everywhere. A command that fails is logged, changes nothing, and has the outcome Gone.
 */
UCLASS(ClassGroup = (Vitals), Blueprintable, meta = (BlueprintSpawnableComponent))
class VITALS_API UVitalsComponent : public UVitalsCalls
{
	GENERATED_BODY()

public:
	UVitalsComponent();

	/** The rules that it starts with. None is the default rules. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Vitals")
	TObjectPtr<UVitalsRules> Rules = nullptr;

	/** The effects that it starts with. They can shape its starting health. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Vitals")
	TArray<TObjectPtr<UVitalsEffect>> StartingEffects;

	/** The team that it starts on. 0 is none. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Vitals")
	int32 Team = 0;

	/** Whether the engine's ApplyDamage on the owner is a hit. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Vitals")
	bool bTakesEngineDamage = true;

	UFUNCTION(BlueprintPure, Category = "Vitals")
	static UVitalsComponent* FindVitals(const AActor* Actor);

	/** Holds or drops the wish to sprint. */
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Commands")
	void SetSprinting(bool bWish);

	/** For a save game, or the next level. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Vitals|Saves")
	FVitalsSave SaveActor() const;

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Saves")
	bool RestoreActor(const FVitalsSave& Saved);

	/** For the Percent of a progress bar. */
	UFUNCTION(BlueprintPure, Category = "Vitals|Readings")
	float GetHealthFraction() const;

	UFUNCTION(BlueprintPure, Category = "Vitals|Readings")
	float GetStaminaFraction() const;

	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
	virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker) override;

private:
	friend class UVitalsSubsystem;

	void Spawn();
	vitals::Result<> Restore(const FVitalsSave& Saved);
	void Publish(FVitalsEvent Event);
	void Follow(const FVitalsEvent& Event);

	UFUNCTION()
	void HandleEngineDamage(AActor* DamagedActor, float Damage, const UDamageType* DamageType,
	    AController* InstigatedBy, AActor* DamageCauser);

	UFUNCTION()
	void OnRep_State();

	UPROPERTY(Transient, ReplicatedUsing = OnRep_State)
	FVitalsReplicatedState State;

	FVitalsFollower Follower;
};
