#include "VitalsAssets.h"

#if WITH_EDITOR
#include "Misc/DataValidation.h"
#endif

vitals::Rules UVitalsRules::Define(FVitalsNames& Names) const
{
	return Names.FindOrDefineRules(
	    VitalsNative::Text(GetDefinitionName()), [this](FVitalsNames& In) { return Def.ToNative(In); });
}

vitals::Effect UVitalsEffect::Define(FVitalsNames& Names) const
{
	return Names.FindOrDefineEffect(
	    VitalsNative::Text(GetDefinitionName()), [this](FVitalsNames& In) { return Def.ToNative(In); });
}

#if WITH_EDITOR
/** An asset is valid if an empty world takes it. */
template <class FAsset>
static EDataValidationResult ValidateVitalsAsset(
    const FAsset& Asset, FDataValidationContext& Context, EDataValidationResult Inherited)
{
	vitals::World World;
	FVitalsNames Names(World);
	Asset.Define(Names);
	if (!Names.HasFailed())
	{
		return CombineDataValidationResults(Inherited, EDataValidationResult::Valid);
	}
	Context.AddError(FText::FromString(FString(UTF8_TO_TCHAR(Names.GetError().message()))));
	return EDataValidationResult::Invalid;
}

EDataValidationResult UVitalsRules::IsDataValid(FDataValidationContext& Context) const
{
	return ValidateVitalsAsset(*this, Context, Super::IsDataValid(Context));
}

EDataValidationResult UVitalsEffect::IsDataValid(FDataValidationContext& Context) const
{
	return ValidateVitalsAsset(*this, Context, Super::IsDataValid(Context));
}
#endif
