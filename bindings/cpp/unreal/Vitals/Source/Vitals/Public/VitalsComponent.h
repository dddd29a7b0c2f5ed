#pragma once

#include "CoreMinimal.h"
#include "EngineFree/VitalsReplication.h"
#include "VitalsEventSource.h"
#include "VitalsOptions.h"
#include "VitalsValues.h"
#include "VitalsComponent.generated.h"

class AController;
class UVitalsSubsystem;

/**
 * Gives its owner health, armor, shields and stamina while it is in play. Commands work on the server, and readings
 * and events everywhere. A command that fails is logged, changes nothing, and has the outcome Gone.
 */
UCLASS(ClassGroup = (Vitals), Blueprintable, meta = (BlueprintSpawnableComponent))
class VITALS_API UVitalsComponent : public UVitalsEventSource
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

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Health")
	FVitalsHitResult Hit(double Amount);

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Health")
	FVitalsHitResult HitWith(double Amount, const FVitalsHitOptions& Options);

	/** Downs it, whatever protects it. */
	UFUNCTION(
	    BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Health", meta = (AutoCreateRefTerm = "Credit"))
	FVitalsHitResult Kill(const FVitalsCredit& Credit);

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Health")
	FVitalsHealResult Heal(double Amount);

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Health")
	FVitalsHealResult HealWith(double Amount, const FVitalsCredit& Credit);

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Health")
	EVitalsOutcome Revive();

	/** Protects it for this long, unless it is protected for longer already. */
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Health")
	EVitalsOutcome Protect(double Seconds);

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Health")
	FVitalsHealResult AddShield(int32 Layer, double Amount);

	/** Pays for a move in full, or refuses it. */
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Stamina")
	FVitalsSpendResult Spend(double Cost);

	/** Holds or drops the wish to sprint. */
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Stamina")
	void SetSprinting(bool bWish);

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Stamina")
	FVitalsHealResult AddStamina(double Amount);

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Stamina")
	FVitalsSpendResult Dash();

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Effects")
	EVitalsOutcome Apply(UVitalsEffect* Effect);

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Effects")
	EVitalsOutcome ApplyWith(UVitalsEffect* Effect, const FVitalsApplyOptions& Options);

	/** Ends an effect with all its stacks and copies, and counts the copies. */
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Effects")
	int32 RemoveEffect(UVitalsEffect* Effect);

	/** Ends and counts the effects that have this tag. */
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Effects")
	int32 RemoveTagged(FName Tag);

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Effects")
	int32 ClearEffects();

	/** Gives it its own base for a setting, as a level-up does. Modifiers apply on top. */
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Effects")
	void SetBase(const FVitalsSettingKey& Key, double Value);

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Effects")
	void ClearBase(const FVitalsSettingKey& Key);

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals")
	void SetRules(UVitalsRules* NewRules);

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals")
	void SetTeam(int32 NewTeam);

	/** Stops all of its timers, or lets them run on. It still takes commands. */
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals")
	void SetPaused(bool bPaused);

	/** Readies it for the next level: it stands, has at least its carry-over health, and loses its shields. */
	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Saves")
	void CarryOver();

	/** For a save game, or the next level. */
	UFUNCTION(BlueprintCallable, BlueprintPure = false, Category = "Vitals|Saves")
	FVitalsSave SaveActor() const;

	UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Vitals|Saves")
	bool RestoreActor(const FVitalsSave& Saved);

	UFUNCTION(BlueprintPure, Category = "Vitals|Readings")
	double GetHealth() const;

	UFUNCTION(BlueprintPure, Category = "Vitals|Readings")
	double GetStamina() const;

	/** For the Percent of a progress bar. */
	UFUNCTION(BlueprintPure, Category = "Vitals|Readings")
	float GetHealthFraction() const;

	UFUNCTION(BlueprintPure, Category = "Vitals|Readings")
	float GetStaminaFraction() const;

	UFUNCTION(BlueprintPure, Category = "Vitals|Readings")
	FVitalsHud GetHud() const;

	UFUNCTION(BlueprintPure, Category = "Vitals|Readings")
	FVitalsReading Read() const;

	/** Its effects, oldest first. */
	UFUNCTION(BlueprintPure, Category = "Vitals|Readings")
	TArray<FVitalsActiveEffect> GetEffects() const;

	/** A setting as it holds for this actor, with its own base and its modifiers. */
	UFUNCTION(BlueprintPure, Category = "Vitals|Readings")
	double GetSetting(const FVitalsSettingKey& Key) const;

	UFUNCTION(BlueprintPure, Category = "Vitals|Readings")
	double GetBase(const FVitalsSettingKey& Key) const;

	UFUNCTION(BlueprintPure, Category = "Vitals|Readings")
	bool CanHeal() const;

	/** What that hit would give, without changing anything. */
	UFUNCTION(BlueprintPure, Category = "Vitals|Readings", meta = (AutoCreateRefTerm = "Options"))
	FVitalsHitResult Preview(double Amount, const FVitalsHitOptions& Options) const;

	/** It is no actor outside play. */
	const vitals::Actor& GetNativeActor() const { return Native; }

	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
	virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker) override;

private:
	friend class UVitalsSubsystem;

	void Spawn();
	bool IsAuthority() const;
	bool CanCommand() const;
	bool BeginCommand();
	void MarkChanged();
	vitals::Result<> Restore(const FVitalsSave& Saved);
	void Publish(FVitalsEvent Event);
	void Follow(const FVitalsEvent& Event);

	/** The argument in the native world's numbers, or nothing outside play or if a name is refused. */
	template <class FArgument>
	auto Resolve(const FArgument& Argument) const;

	UFUNCTION()
	void HandleEngineDamage(AActor* DamagedActor, float Damage, const UDamageType* DamageType,
	    AController* InstigatedBy, AActor* DamageCauser);

	UFUNCTION()
	void OnRep_State();

	UPROPERTY(Transient, ReplicatedUsing = OnRep_State)
	FVitalsReplicatedState State;

	UPROPERTY(Transient)
	TObjectPtr<UVitalsSubsystem> Subsystem = nullptr;

	vitals::Actor Native;
	FVitalsPublisher Publisher;
	FVitalsFollower Follower;
};
