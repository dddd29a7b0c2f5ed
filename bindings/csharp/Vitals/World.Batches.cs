using System;
using Vitals.Interop;
using static Vitals.Interop.NativeMethods;

namespace Vitals
{
    public sealed unsafe partial class World
    {
        /// <summary>
        /// Hits each actor for its amount, as that many single calls would. An actor that does not exist gets
        /// <see cref="Outcome.Gone"/>, and the batch goes on.
        /// </summary>
        /// <param name="actors">Whom to hit.</param>
        /// <param name="amounts">One for each actor.</param>
        /// <param name="options">None, one that all share, or one for each actor.</param>
        /// <param name="results">Empty, or room for one for each actor.</param>
        public void HitMany(
            ReadOnlySpan<ActorId> actors,
            ReadOnlySpan<double> amounts,
            ReadOnlySpan<HitOptions> options = default,
            Span<HitResult> results = default)
        {
            nuint count = BatchSize(actors.Length, amounts.Length, results.Length);
            fixed (ActorId* who = &Arrays.Start(actors))
            fixed (double* howMuch = &Arrays.Start(amounts))
            fixed (HitOptions* how = &Arrays.Start(options))
            fixed (HitResult* into = results)
            {
                Leave(vitals_world_hit_many(Enter(), who, howMuch, count, how, (nuint)options.Length, into));
            }
        }

        /// <summary>Heals each actor by its amount. It works like <see cref="HitMany"/>.</summary>
        public void HealMany(
            ReadOnlySpan<ActorId> actors,
            ReadOnlySpan<double> amounts,
            ReadOnlySpan<Credit> credits = default,
            Span<HealResult> results = default)
        {
            nuint count = BatchSize(actors.Length, amounts.Length, results.Length);
            fixed (ActorId* who = &Arrays.Start(actors))
            fixed (double* howMuch = &Arrays.Start(amounts))
            fixed (Credit* byWhom = &Arrays.Start(credits))
            fixed (HealResult* into = results)
            {
                Leave(vitals_world_heal_many(Enter(), who, howMuch, count, byWhom, (nuint)credits.Length, into));
            }
        }

        /// <summary>Lets each actor pay its cost. It works like <see cref="HitMany"/>.</summary>
        public void SpendMany(
            ReadOnlySpan<ActorId> actors,
            ReadOnlySpan<double> costs,
            Span<SpendResult> results = default)
        {
            nuint count = BatchSize(actors.Length, costs.Length, results.Length);
            fixed (ActorId* who = &Arrays.Start(actors))
            fixed (double* howMuch = &Arrays.Start(costs))
            fixed (SpendResult* into = results)
            {
                Leave(vitals_world_spend_many(Enter(), who, howMuch, count, into));
            }
        }

        /// <summary>Reads each actor's health and stamina. Either span may be empty, to leave it out.</summary>
        /// <returns>How many of the actors do not exist. Those read as 0.</returns>
        public int LevelsMany(ReadOnlySpan<ActorId> actors, Span<double> health, Span<double> stamina = default) =>
            ReadMany(actors, health, stamina, asFractions: false);

        /// <summary>Like <see cref="LevelsMany"/>, with the fractions that a HUD's bars show.</summary>
        public int FractionsMany(ReadOnlySpan<ActorId> actors, Span<double> health, Span<double> stamina = default) =>
            ReadMany(actors, health, stamina, asFractions: true);

        /// <summary>C has one count for all of a batch's arrays, so their lengths are checked here.</summary>
        private static nuint BatchSize(int actors, int amounts, int room)
        {
            if (amounts != actors)
            {
                throw Errors.About(Status.LengthMismatch, $"{actors} actors and {amounts} amounts");
            }
            if (room != 0 && room < actors)
            {
                throw Errors.About(Status.LengthMismatch, $"{actors} actors and room for {room} results");
            }
            return (nuint)actors;
        }

        private int ReadMany(ReadOnlySpan<ActorId> actors, Span<double> health, Span<double> stamina, bool asFractions)
        {
            BatchSize(actors.Length, actors.Length, health.Length);
            nuint count = BatchSize(actors.Length, actors.Length, stamina.Length), gone;
            fixed (ActorId* who = &Arrays.Start(actors))
            fixed (double* healths = health, staminas = stamina)
            {
                Leave(asFractions
                    ? vitals_world_fractions_many(Enter(), who, count, healths, staminas, &gone)
                    : vitals_world_levels_many(Enter(), who, count, healths, staminas, &gone));
            }
            return (int)gone;
        }
    }
}
