using System;
using StandIns;

namespace UnityEngine
{
    public static class Application
    {
        public static bool isPlaying { get; internal set; }
    }

    public static class Time
    {
        public static float deltaTime { get; internal set; }

        public static float timeScale { get; set; } = 1;
    }

    public static class Debug
    {
        public static void Log(object message) { }

        public static void LogError(object message, Object context) => Play.Errors.Add(message.ToString());

        public static void LogException(Exception exception) => Play.Errors.Add(exception.Message);

        public static void LogException(Exception exception, Object context) => LogException(exception);
    }

    /// <summary>Declared because its name would clash with a type of ours called Event.</summary>
    public sealed class Event { }

    public sealed class GUILayoutOption { }

    public static class GUILayout
    {
        public static void Label(string text, params GUILayoutOption[] options) => Play.Label = text;

        public static bool Button(string text, params GUILayoutOption[] options) => text == Play.PressedButton;
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction<T0>(T0 arg0);

    [Serializable]
    public class UnityEvent<T0>
    {
        private UnityAction<T0> _calls;

        public void AddListener(UnityAction<T0> call) => _calls += call;

        public void Invoke(T0 arg0) => _calls?.Invoke(arg0);
    }
}

namespace UnityEngine.PlayerLoop
{
    public struct Update
    {
        public struct ScriptRunBehaviourUpdate { }
    }

    public struct PreLateUpdate
    {
        public struct ScriptRunBehaviourLateUpdate { }
    }
}

namespace UnityEngine.LowLevel
{
    public struct PlayerLoopSystem
    {
        public Type type;
        public PlayerLoopSystem[] subSystemList;
        public UpdateFunction updateDelegate;

        public delegate void UpdateFunction();
    }

    public static class PlayerLoop
    {
        public static PlayerLoopSystem GetCurrentPlayerLoop() => Copy(Play.Loop);

        public static void SetPlayerLoop(PlayerLoopSystem loop) => Play.Loop = Copy(loop);

        private static PlayerLoopSystem Copy(PlayerLoopSystem system)
        {
            system.subSystemList = system.subSystemList == null ? null : Array.ConvertAll(system.subSystemList, Copy);
            return system;
        }
    }
}

#if UNITY_EDITOR
namespace UnityEditor
{
    public enum PlayModeStateChange { EnteredEditMode, ExitingEditMode, EnteredPlayMode, ExitingPlayMode }

    public static class EditorApplication
    {
        public static event Action<PlayModeStateChange> playModeStateChanged;

        internal static void Raise(PlayModeStateChange change) => playModeStateChanged?.Invoke(change);
    }

    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();

        public static event AssemblyReloadCallback beforeAssemblyReload;

        internal static void Raise() => beforeAssemblyReload?.Invoke();
    }
}
#endif
