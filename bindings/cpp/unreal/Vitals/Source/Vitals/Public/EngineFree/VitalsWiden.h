#pragma once

#include <cmath>
#include <initializer_list>

/**
 * The number that a designer typed into a float. 0.1f is a little over 0.1, which a hit would round up to 0.100001.
 * So this gives the decimal with the fewest places, up to the core's six, that is the same float.
 */
inline double VitalsWiden(float Value)
{
	for (const double Scale : {1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6})
	{
		const double Decimal = std::round(static_cast<double>(Value) * Scale) / Scale;
		if (static_cast<float>(Decimal) == Value)
		{
			return Decimal;
		}
	}
	return Value;
}
