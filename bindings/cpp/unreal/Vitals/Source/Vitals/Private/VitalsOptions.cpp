#include "VitalsOptions.h"

#include "GameFramework/Actor.h"
#include "VitalsComponent.h"

vitals::Credit FVitalsCredit::ToNative(FVitalsNames& Names) const
{
	const UVitalsComponent* Component = UVitalsComponent::FindVitals(Source);
	return {Component != nullptr ? Component->GetNativeActor().id() : vitals::ActorId::None,
	    Names.Number(vitals::NameKind::Cause, VitalsNative::Text(Cause))};
}

vitals::HitOptions FVitalsHitOptions::ToNative(FVitalsNames& Names) const
{
	const vitals::Credit Credit = FVitalsCredit::ToNative(Names);
	vitals::HitOptions Native{Credit.source, Credit.cause};
	Native.damage_type = Names.Number(vitals::NameKind::DamageType, VitalsNative::Text(DamageType));
	Native.penetration_share = PenetrationShare;
	Native.penetration = Penetration;
	Native.protection_time = ProtectionTime;
	Native.flags = static_cast<vitals::HitFlags>(Flags);
	return Native;
}

vitals::ApplyOptions FVitalsApplyOptions::ToNative(FVitalsNames& Names) const
{
	const vitals::Credit Credit = FVitalsCredit::ToNative(Names);
	vitals::ApplyOptions Native{Credit.source, Credit.cause};
	Native.duration = bForever ? vitals::forever : Duration;
	return Native;
}

vitals::Modifier FVitalsSettingKey::ToNative(FVitalsNames& Names) const
{
	return {static_cast<vitals::Setting>(Setting), Names.Index(Index, VitalsNative::Text(DamageType))};
}

vitals::Modifier FVitalsModifier::ToNative(FVitalsNames& Names) const
{
	vitals::Modifier Native = FVitalsSettingKey::ToNative(Names);
	Native.op = static_cast<vitals::ModifierOp>(Op);
	Native.value = Value;
	return Native;
}

uint32 FVitalsDamageTypes::ToNative(FVitalsNames& Names) const
{
	return bAll ? ~0U : VitalsNative::Mask(Names, vitals::NameKind::DamageType, Only);
}
