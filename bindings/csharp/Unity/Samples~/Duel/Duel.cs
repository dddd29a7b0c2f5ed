using UnityEngine;

namespace Vitals.Unity.Samples
{
    /// <summary>
    /// Add this to an empty GameObject and press Play. It builds in code what a game would set up in the inspector:
    /// two actors, their assets and their views.
    /// </summary>
    public sealed class Duel : MonoBehaviour
    {
        private VitalsBehaviour _hero;
        private VitalsBehaviour _ogre;
        private EffectAsset _poison;
        private RulesAsset _ogreRules;
        private Transform _canvas;
        private byte[] _saved;
        private string _news = "An ogre blocks the way.";

        private static T Asset<T>(string assetName)
            where T : ScriptableObject
        {
            T asset = ScriptableObject.CreateInstance<T>();
            asset.name = assetName;
            return asset;
        }

        private void Start()
        {
            _poison = Asset<EffectAsset>("Poison");
            _poison.Damage = 4;
            _poison.HitFlags = HitFlags.PastArmor | HitFlags.PastShields | HitFlags.PastProtection;

            _ogreRules = Asset<RulesAsset>("Ogre");
            _ogreRules.StageSize = new double[] { 60, 50, 40 };
            _ogreRules.ProtectionTime = 0;
            _ogreRules.RegenStep = 2;
            _ogreRules.ShieldCap[0] = _ogreRules.ShieldStart[0] = 40;
            _ogreRules.ShieldRechargeRate[0] = 20;
            _ogreRules.ShieldRechargeDelay[0] = 3;

            _hero = Fighter("Hero", null);
            _ogre = Fighter("Ogre", _ogreRules);
            _hero.Downed.AddListener(_ => _news = "You are down. Load, or revive.");
            _hero.On(EventKind.WornOut).AddListener(_ => _news = "You are worn out.");
            _ogre.On(EventKind.ShieldBroken).AddListener(_ => _news = "The ogre's shield breaks.");
            _ogre.Downed.AddListener(_ =>
            {
                _news = "The ogre falls, and another steps up.";
                _ogre.Respawn();
            });

            Canvas canvas = Child("Canvas", transform).AddComponent<Canvas>();
            canvas.renderMode = RenderMode.ScreenSpaceOverlay;
            _canvas = canvas.transform;
            View<HeartsView>(_hero, 0);
            View<StaminaView>(_hero, 1);
            View<BarView>(_hero, 2).Source = BarSource.Dash;
            View<BarView>(_ogre, 4).Source = BarSource.Shield;
            View<StageBarView>(_ogre, 5);
        }

        private void OnDestroy()
        {
            Destroy(_poison);
            Destroy(_ogreRules);
        }

        // IMGUI works with either of Unity's input systems.
        private void OnGUI()
        {
            Actor hero = _hero.Actor;
            GUILayout.Label(_news);
            if (GUILayout.Button("Strike") && hero.Spend(25).Allowed)
            {
                _ogre.Actor.Hit(30, new HitOptions { Source = hero });
            }
            if (GUILayout.Button("Poison the ogre"))
            {
                _ogre.Actor.Apply(_poison.Effect, new ApplyOptions { Source = hero });
            }
            if (GUILayout.Button("Dash"))
            {
                _news = $"Dash: {hero.Dash().Outcome}";
            }
            if (GUILayout.Button("Take a blow"))
            {
                _hero.Hit(27);
            }
            if (GUILayout.Button("Revive"))
            {
                _hero.Revive();
            }
            if (GUILayout.Button("Save"))
            {
                _saved = hero.Save();
            }
            if (GUILayout.Button("Load") && _saved != null)
            {
                _hero.Restore(_saved);
            }
        }

        private static GameObject Child(string childName, Transform parent)
        {
            var child = new GameObject(childName, typeof(RectTransform));
            child.transform.SetParent(parent, false);
            return child;
        }

        private VitalsBehaviour Fighter(string fighterName, RulesAsset rules)
        {
            VitalsBehaviour fighter = Child(fighterName, transform).AddComponent<VitalsBehaviour>();
            // It spawned as it was added, before it had these rules.
            fighter.Rules = rules;
            fighter.Respawn();
            return fighter;
        }

        private T View<T>(VitalsBehaviour target, int row)
            where T : VitalsView
        {
            T view = Child(typeof(T).Name, _canvas).AddComponent<T>();
            view.Target = target;
            view.rectTransform.anchorMin = new Vector2(0.35f, 0.85f - (0.08f * row));
            view.rectTransform.anchorMax = new Vector2(0.85f, 0.9f - (0.08f * row));
            view.rectTransform.sizeDelta = Vector2.zero;
            return view;
        }
    }
}
