using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.LowLevel;
using UnityEngine.PlayerLoop;

namespace Vitals.Unity
{
    /// <summary>The game's one world, which steps once a frame, just before LateUpdate.</summary>
    public static class VitalsRuntime
    {
        private static readonly Action<Exception> s_log = Debug.LogException;

        /// <summary>
        /// The world that every <see cref="VitalsBehaviour"/> is in. It lasts for one play, across scenes.
        /// </summary>
        public static World World => Session.World;

        /// <summary>
        /// Whether each frame advances the world by <c>Time.deltaTime</c>. Switch it off to call Advance yourself.
        /// </summary>
        public static bool AutoAdvance { get; set; } = true;

        /// <summary>It is kept across plays, as a view can stay enabled from one to the next.</summary>
        internal static Roster Views { get; } = new();

        internal static Session SessionIfAny { get; private set; }

        internal static Session Session => SessionIfAny ?? Start();

        /// <summary>
        /// Defines every rules and effect asset that is loaded. An asset is otherwise defined on first use, and until
        /// then a saved actor that names it plays by the tuning that it was saved with.
        /// </summary>
        public static void DefineLoadedAssets()
        {
            foreach (DefinitionAsset asset in Resources.FindObjectsOfTypeAll<DefinitionAsset>())
            {
                asset.Report(() => Session.HandleOf(asset));
            }
        }

        private static Session Start()
        {
            if (!Application.isPlaying)
            {
                throw new InvalidOperationException(
                    "VitalsRuntime has a world only during play. In edit mode, make a new World().");
            }
            SessionIfAny = new Session();
            SetStep(isWanted: true);
#if UNITY_EDITOR
            // The editor keeps native memory through both. The first comes after every OnDestroy.
            UnityEditor.EditorApplication.playModeStateChanged += OnPlayModeChanged;
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += Stop;
#endif
            return SessionIfAny;
        }

        /// <summary>Without a domain reload, a play starts with the last one's statics.</summary>
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        private static void Stop()
        {
#if UNITY_EDITOR
            UnityEditor.EditorApplication.playModeStateChanged -= OnPlayModeChanged;
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= Stop;
#endif
            SetStep(isWanted: false);
            SessionIfAny?.Dispose();
            SessionIfAny = null;
            AutoAdvance = true;
        }

#if UNITY_EDITOR
        private static void OnPlayModeChanged(UnityEditor.PlayModeStateChange change)
        {
            if (change == UnityEditor.PlayModeStateChange.EnteredEditMode)
            {
                Stop();
            }
        }
#endif

        /// <summary>Edits the current loop rather than the default one, so that other packages' systems stay.</summary>
        private static void SetStep(bool isWanted)
        {
            PlayerLoopSystem loop = PlayerLoop.GetCurrentPlayerLoop();
            ref PlayerLoopSystem phase = ref loop.subSystemList[Array.FindIndex(loop.subSystemList, IsOurPhase)];
            var systems = new List<PlayerLoopSystem>(phase.subSystemList);
            systems.RemoveAll(system => system.type == typeof(VitalsRuntime));
            if (isWanted)
            {
                int late = systems.FindIndex(other => other.type == typeof(PreLateUpdate.ScriptRunBehaviourLateUpdate));
                var step = new PlayerLoopSystem { type = typeof(VitalsRuntime), updateDelegate = Step };
                systems.Insert(Math.Max(late, 0), step);
            }
            phase.subSystemList = systems.ToArray();
            PlayerLoop.SetPlayerLoop(loop);

            static bool IsOurPhase(PlayerLoopSystem system) => system.type == typeof(PreLateUpdate);
        }

        private static void Step()
        {
            try
            {
                if (AutoAdvance)
                {
                    // At a timeScale of 0 this is 0, which still closes the moment and raises its events.
                    SessionIfAny?.World.Advance(Time.deltaTime);
                }
            }
            catch (Exception error)
            {
                Debug.LogException(error);
            }
            Views.RefreshAll(s_log);
        }
    }
}
