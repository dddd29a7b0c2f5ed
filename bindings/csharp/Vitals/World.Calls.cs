#nullable enable
using System;
using System.Runtime.CompilerServices;
using System.Threading;
using Vitals.Interop;
using static Vitals.Interop.NativeMethods;

namespace Vitals
{
    // What surrounds each native call.
    public sealed unsafe partial class World
    {
        private int _isInCall;

        /// <summary>
        /// Begins a native call, which always reads <c>Leave(call(Enter(), ...))</c>. That keeps other threads and the
        /// finalizer out. The other arguments must not throw. A disposed world gives null, which the core refuses.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal NativeWorld* Enter()
        {
            if (Interlocked.Exchange(ref _isInCall, 1) != 0)
            {
                ThrowOverlap();
            }
            return _native;
        }

        /// <summary>Ends a native call, and throws if it failed.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void Leave(Status status)
        {
            if (status != Status.Ok)
            {
                Fail(status);
            }
            Release();
        }

        internal bool LeaveIfFound(Status status)
        {
            Leave(status == Status.NotFound ? Status.Ok : status);
            return status == Status.Ok;
        }

        /// <summary>The text belongs to the world, so it is copied before another thread can change that.</summary>
        internal string LeaveWithText(Status status, byte** text)
        {
            string copy = status == Status.Ok ? NativeName.Read(*text) : "";
            Leave(status);
            return copy;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private bool TryEnter() => Interlocked.Exchange(ref _isInCall, 1) == 0;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void Release() => Volatile.Write(ref _isInCall, 0);

        private static void ThrowOverlap() =>
            throw new InvalidOperationException(
                "Another thread is using this world. Give each thread its own, or lock around it.");

        private void Fail(Status status)
        {
            Exception error = IsDisposed
                ? new ObjectDisposedException(nameof(World))
                : Errors.For(status, vitals_world_error_text(_native, (uint)status));
            Release();
            throw error;
        }
    }
}
