using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using UnityEngine.LowLevel;
using UnityEngine.PlayerLoop;
using Object = UnityEngine.Object;

namespace StandIns
{
    /// <summary>
    /// Drives the life cycle. As in an editor without domain reload, statics and the player loop outlast a play.
    /// </summary>
    internal sealed class Play : IDisposable
    {
        private const BindingFlags Any =
            BindingFlags.Instance | BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

        public Play() => Enter();

        public static List<Object> Loaded { get; } = new();

        /// <summary>What was logged. A test that expects errors removes them.</summary>
        public static List<string> Errors { get; } = new();

        public static string PressedButton { get; private set; }

        public static string Label { get; set; }

        public static PlayerLoopSystem Loop { get; set; } = new()
        {
            subSystemList = new[]
            {
                Phase<Update, Update.ScriptRunBehaviourUpdate>("Update"),
                Phase<PreLateUpdate, PreLateUpdate.ScriptRunBehaviourLateUpdate>("LateUpdate"),
            },
        };

        private static MonoBehaviour[] Scripts =>
            Loaded.OfType<MonoBehaviour>().Where(script => script.gameObject is not null).ToArray();

        public static void Enter()
        {
            (Application.isPlaying, Time.timeScale) = (true, 1);
            var methods = typeof(Play).Assembly.GetTypes().SelectMany(type => type.GetMethods(Any));
            foreach (MethodInfo method in methods.Where(method =>
                method.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute))))
            {
                method.Invoke(null, null);
            }
            SendChanges();
        }

        /// <summary>
        /// Ends the play, and keeps the scene's objects with their fields, as an editor without scene reload does.
        /// </summary>
        public static void Exit()
        {
#if UNITY_EDITOR
            UnityEditor.EditorApplication.Raise(UnityEditor.PlayModeStateChange.ExitingPlayMode);
            Array.ForEach(Scripts, Retire);
            Application.isPlaying = false;
            UnityEditor.EditorApplication.Raise(UnityEditor.PlayModeStateChange.EnteredEditMode);
#endif
        }

        /// <summary>A recompile during play.</summary>
        public static void ReloadScripts()
        {
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.Raise();
#endif
            Array.ForEach(Scripts, script => SetRunning(script, false));
            SendChanges();
        }

        public static void Frame(float seconds = 0, string press = null)
        {
            Time.deltaTime = seconds * Time.timeScale;
            foreach (MonoBehaviour script in Scripts.Where(script => script.IsRunning && !script.HasStarted))
            {
                script.HasStarted = true;
                Send(script, "Start");
            }
            Run(Loop);
            PressedButton = press;
            SendToRunning("OnGUI");
            Array.ForEach(Loaded.OfType<UnityEngine.UI.Graphic>().Where(graphic => graphic.IsRunning).ToArray(),
                graphic => graphic.Rebuild());
        }

        public static void Destroy(Object doomed)
        {
            if (doomed is GameObject whole)
            {
                // On a scene's unload, every component is disabled while the object still looks active.
                whole.Components.OfType<MonoBehaviour>().ToList().ForEach(script => SetRunning(script, false));
                whole.Components.ForEach(Destroy);
            }
            if (doomed is MonoBehaviour script)
            {
                Retire(script);
            }
            doomed.IsDestroyed = true;
            Loaded.Remove(doomed);
        }

        /// <summary>Sends Awake, OnEnable and OnDisable to the scripts whose state has changed.</summary>
        public static void SendChanges()
        {
            foreach (MonoBehaviour script in Scripts.Where(script =>
                Application.isPlaying || script is UnityEngine.UI.Graphic))
            {
                if (script.gameObject.activeInHierarchy && !script.IsAwake)
                {
                    script.IsAwake = true;
                    Send(script, "Awake");
                }
                SetRunning(script, script.enabled && script.gameObject.activeInHierarchy);
            }
        }

        public static void Send(Object target, string message)
        {
            try
            {
                target.GetType().GetMethod(message, Any)?.Invoke(target, null);
            }
            catch (TargetInvocationException error)
            {
                Debug.LogException(error.InnerException);
            }
        }

        public void Dispose()
        {
            Exit();
            Loaded.Clear();
            string unexpected = string.Join("\n", Errors);
            Errors.Clear();
            if (unexpected.Length > 0)
            {
                throw new InvalidOperationException($"Logged: {unexpected}");
            }
        }

        private static PlayerLoopSystem Phase<TPhase, TSystem>(string message) => new()
        {
            type = typeof(TPhase),
            subSystemList = new[]
            {
                new PlayerLoopSystem { type = typeof(TSystem), updateDelegate = () => SendToRunning(message) },
            },
        };

        private static void Run(PlayerLoopSystem system)
        {
            system.updateDelegate?.Invoke();
            Array.ForEach(system.subSystemList ?? Array.Empty<PlayerLoopSystem>(), Run);
        }

        private static void SendToRunning(string message) =>
            Array.ForEach(Scripts.Where(script => script.IsRunning).ToArray(), script => Send(script, message));

        private static void SetRunning(MonoBehaviour script, bool isRunning)
        {
            if (script.IsRunning != isRunning)
            {
                script.IsRunning = isRunning;
                Send(script, isRunning ? "OnEnable" : "OnDisable");
            }
        }

        private static void Retire(MonoBehaviour script)
        {
            SetRunning(script, false);
            if (script.IsAwake)
            {
                (script.IsAwake, script.HasStarted) = (false, false);
                Send(script, "OnDestroy");
            }
        }
    }
}
