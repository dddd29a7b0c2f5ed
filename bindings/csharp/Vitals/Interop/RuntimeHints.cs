// .NET Standard 2.1 lacks these attributes, but they are recognized by name alone.
#if !NET5_0_OR_GREATER
namespace System.Runtime.InteropServices
{
    /// <summary>Lets .NET call a brief native function directly. Mono and IL2CPP ignore it.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class SuppressGCTransitionAttribute : Attribute
    {
    }
}

namespace System.Runtime.CompilerServices
{
    /// <summary>Tells the compiler not to zero locals, such as a result that the core is about to write.</summary>
    [AttributeUsage(AttributeTargets.Struct)]
    internal sealed class SkipLocalsInitAttribute : Attribute
    {
    }
}
#endif
