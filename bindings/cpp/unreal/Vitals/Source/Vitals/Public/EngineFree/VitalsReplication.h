// A server replicates an actor's save and its latest events. A client restores the save into its own world, which
// keeps the bars moving until the next one, and raises the events that it has not seen.
#pragma once

#include <vitals.hpp>

#include <algorithm>
#include <optional>
#include <vector>

/** The server's side: when to save, and where each event goes. */
class FVitalsPublisher
{
public:
	/** The events that can happen between two updates of a client without a loss. */
	static constexpr std::int32_t EventSlots = 16;

	/** The most seconds by which a save lags bars that move by themselves, for a client that joins now. */
	static constexpr double RefreshTime = 0.5;

	void MarkChanged() { bChanged = true; }

	/** Whether to take a new save at this time of the world. Saving an idle actor gives the same bytes, which are not
	 * sent. */
	bool TakeTurn(double Now)
	{
		if (!bChanged && Now >= SavedAt && Now < SavedAt + RefreshTime)
		{
			return false;
		}
		bChanged = false;
		SavedAt = Now;
		return true;
	}

	/** Serials count from 1. */
	std::int64_t NextSerial() { return ++LastSerial; }

	/** An event keeps its slot until it is overwritten, so that only new ones are sent. */
	static std::int32_t SlotOf(std::int64_t Serial) { return static_cast<std::int32_t>((Serial - 1) % EventSlots); }

private:
	std::int64_t LastSerial = 0;
	double SavedAt = 0;
	bool bChanged = true;
};

/** A client's side: which events to raise. */
class FVitalsFollower
{
public:
	struct FNews
	{
		/** The slots that hold new events, oldest first. */
		std::vector<std::int32_t> Slots;
		/** The events that were overwritten or overtaken before they arrived. */
		std::int64_t Lost = 0;
	};

	/** Takes each slot's serial. What the first update holds happened before this client was there. */
	FNews Receive(const std::vector<std::int64_t>& Serials)
	{
		FNews News;
		std::vector<std::pair<std::int64_t, std::int32_t>> Fresh;
		for (std::size_t Slot = 0; Slot < Serials.size(); Slot++)
		{
			if (Serials[Slot] > LastSerial)
			{
				Fresh.emplace_back(Serials[Slot], static_cast<std::int32_t>(Slot));
			}
		}
		std::sort(Fresh.begin(), Fresh.end());
		for (const auto& [Serial, Slot] : Fresh)
		{
			News.Slots.push_back(Slot);
			News.Lost += Serial - std::exchange(LastSerial, Serial) - 1;
		}
		return std::exchange(bJoined, true) ? News : FNews();
	}

	/** Whether listeners should hear of an event. For them, downed and revived always take turns. */
	bool Admit(vitals::EventKind Kind)
	{
		if (Kind != vitals::EventKind::Downed && Kind != vitals::EventKind::Revived)
		{
			return true;
		}
		const bool bDown = Kind == vitals::EventKind::Downed;
		return std::exchange(bToldDown, bDown) != bDown;
	}

	/** The event that listeners are still owed, if the server's actor is in this state. */
	std::optional<vitals::EventKind> Owed(vitals::HealthState State) const
	{
		const bool bDown = State == vitals::HealthState::Down;
		if (bDown == bToldDown)
		{
			return std::nullopt;
		}
		return bDown ? vitals::EventKind::Downed : vitals::EventKind::Revived;
	}

private:
	std::int64_t LastSerial = 0;
	bool bJoined = false;
	bool bToldDown = false;
};
