// Stands in for Unreal's CoreUObject and Engine modules. The suite points each engine header that the plugin includes
// here.
#pragma once

#include "CoreMinimal.h"

// There is no header tool, so each base class below names itself as the Super of what derives from it.
#define GENERATED_BODY()
#define UCLASS(...)
#define USTRUCT(...)
#define UENUM(...)
#define UMETA(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define RETURN_QUICK_DECLARE_CYCLE_STAT(Name, Group) return TStatId()
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, Type, Parameter) using Name = TStandInDelegate<Type>
#define AddUniqueDynamic(Object, Method) Add(Object, Method)
#define AddDynamic(Object, Method) Add(Object, Method)
#define RemoveDynamic(Object, Method) Remove(Object)
// A test replicates by copying the property, and calling the OnRep function of its name.
#define DOREPLIFETIME(Class, Property)                                                                                 \
	OutLifetimeProps.Add({[](const UObject& From, UObject& To) {                                                       \
		static_cast<Class&>(To).Property = static_cast<const Class&>(From).Property;                                   \
		static_cast<Class&>(To).OnRep_##Property();                                                                    \
	}})

template <class T>
class TObjectPtr
{
public:
	TObjectPtr(T* In = nullptr) : Object(In) {}
	T* Get() const { return Object; }
	operator T*() const { return Object; }
	T* operator->() const { return Object; }

private:
	T* Object;
};

template <class T>
using TWeakObjectPtr = TObjectPtr<T>;

template <class... FArguments>
struct TStandInDelegate
{
	template <class T>
	void Add(T* Object, void (T::*Method)(FArguments...))
	{
		Listeners.Add(Object, [=](FArguments... Arguments) { (Object->*Method)(Arguments...); });
	}

	void Remove(const void* Object) { Listeners.Remove(Object); }

	void Broadcast(FArguments... Arguments) const
	{
		for (const auto& Listener : decltype(Listeners)(Listeners))
		{
			Listener.Value(Arguments...);
		}
	}

	TMap<const void*, std::function<void(FArguments...)>> Listeners;
};

enum class EDataValidationResult
{
	Invalid,
	Valid,
	NotValidated
};

inline EDataValidationResult CombineDataValidationResults(EDataValidationResult A, EDataValidationResult B)
{
	return std::min(A, B);
}

class FDataValidationContext
{
public:
	void AddError(const FText& Text) { StandInErrors += TCHAR_TO_UTF8(*Text.Source); }
	std::string StandInErrors;
};

class UObject
{
public:
	virtual ~UObject() = default;
	FName GetFName() const { return StandInName; }
	virtual EDataValidationResult IsDataValid(FDataValidationContext& /*Context*/) const
	{
		return EDataValidationResult::NotValidated;
	}
	FName StandInName;
};

inline FString GetPathNameSafe(const UObject* Object)
{
	return Object->GetFName().ToString();
}

class UDataAsset : public UObject
{
public:
	using Super = UDataAsset;
};

class UDamageType : public UObject
{
public:
	bool bStandInIsSubclass = false;
};

template <class T>
const T* Cast(const UDamageType* Object)
{
	return Object != nullptr && Object->bStandInIsSubclass ? static_cast<const T*>(Object) : nullptr;
}

namespace EWorldType
{
	enum Type
	{
		Game,
		Editor,
		PIE
	};
}

namespace EEndPlayReason
{
	enum Type
	{
		Destroyed
	};
}

struct TStatId
{
};
struct FSubsystemCollectionBase
{
};
struct IRepChangedPropertyTracker
{
};

struct FLifetimeProperty
{
	void (*StandInReplicate)(const UObject& From, UObject& To);
};

class UTickableWorldSubsystem : public UObject
{
public:
	using Super = UTickableWorldSubsystem;
	virtual void Initialize(FSubsystemCollectionBase& /*Collection*/) {}
	virtual void Deinitialize() {}
	virtual void Tick(float /*DeltaTime*/) {}
	virtual TStatId GetStatId() const = 0;

protected:
	virtual bool DoesSupportWorldType(const EWorldType::Type WorldType) const = 0;
};

class UWorld : public UObject
{
public:
	template <class T>
	T* GetSubsystem() const
	{
		return static_cast<T*>(StandInSubsystem);
	}

	UTickableWorldSubsystem* StandInSubsystem = nullptr;
	bool bStandInIsServer = true;
};

class AController;

class AActor : public UObject
{
public:
	template <class T>
	T* FindComponentByClass() const
	{
		return static_cast<T*>(StandInComponent);
	}

	bool HasAuthority() const { return StandInWorld->bStandInIsServer; }
	void FlushNetDormancy() { StandInFlushes++; }
	void SetCallPreReplication(bool /*bCall*/) {}

	TStandInDelegate<AActor*, float, const UDamageType*, AController*, AActor*> OnTakeAnyDamage;
	UWorld* StandInWorld = nullptr;
	UObject* StandInComponent = nullptr;
	int StandInFlushes = 0;
};

class APawn : public AActor
{
};

class AController : public AActor
{
public:
	APawn* GetPawn() const { return StandInPawn; }
	APawn* StandInPawn = nullptr;
};

class UActorComponent : public UObject
{
public:
	using Super = UActorComponent;
	AActor* GetOwner() const { return StandInOwner; }
	UWorld* GetWorld() const { return StandInOwner->StandInWorld; }
	virtual void BeginPlay() {}
	virtual void EndPlay(const EEndPlayReason::Type /*EndPlayReason*/) {}
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& /*OutLifetimeProps*/) const {}
	virtual void PreReplication(IRepChangedPropertyTracker& /*ChangedPropertyTracker*/) {}

	AActor* StandInOwner = nullptr;

protected:
	void SetIsReplicatedByDefault(const bool /*bNewReplicates*/) {}
};
