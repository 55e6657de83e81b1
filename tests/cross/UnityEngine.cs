// As much of Unity as the package's sample uses, and a loop that calls it as Unity would.
using System;
using System.Reflection;

namespace UnityEngine
{
    public class MonoBehaviour { }

    public class TextAsset
    {
        public string name, text;
    }

    public static class Application
    {
        public static string persistentDataPath => ".";
    }

    public static class Time
    {
        public static float deltaTime => 0.25f;
    }

    public static class Debug
    {
        public static void Log(object message) => Console.WriteLine(message);
    }

    static class Player
    {
        static void Main()
        {
            var constants = new TextAsset { name = "constants", text = "key,value\nhousing_base,777\n" };
            var town = new FirstTown { balance = new[] { constants } };
            foreach (string name in new[] { "Start", "Update", "Update", "OnApplicationQuit", "OnDestroy" })
            {
                town.GetType().GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(town, null);
            }
        }
    }
}
