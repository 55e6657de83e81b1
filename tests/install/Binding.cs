// What the example leaves untried in the C# binding. The argument is the release to expect.
using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using System.Threading.Tasks;
using Bogatyri;

static class Binding
{
    static void Holds(string text, string part)
    {
        if (!text.Contains(part))
        {
            throw new Exception($"{part} is not in {text}");
        }
    }

    static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T thrown)
        {
            return thrown;
        }
        throw new Exception($"No {typeof(T).Name} was thrown.");
    }

    static void EveryOptionArrives()
    {
        Directory.CreateDirectory("таблицы");
        File.WriteAllText("таблицы/constants.csv", "key,value\nmax_offline_hours,41\n");
        var options = new RealmOptions
        {
            Seed = 1L << 40,
            MapSize = 48,
            Speed = 12,
            Bots = 2,
            BalanceFolder = "таблицы",
            Secret = Encoding.ASCII.GetBytes("0123456789abcdef"),
            Dev = true,
            NoRateLimits = true,
            MaxEventBytes = 1,
        };
        using (var realm = new Realm(options))
        {
            int player = realm.AddPlayer("Алёша 🛡");
            Holds(realm.Players(), "Алёша 🛡");
            Holds(realm.Save(), "\"seed\":1099511627776,\"secret\":\"3031323334");
            Holds(realm.Save(), "\"size\":48,\"speed\":12,\"bots\":2");
            Holds(realm.View(player, "rules"), "\"max_offline_hours\":41");
            for (int i = 0; i < 20; i++)
            {
                realm.Command(player, "chat_send", "{\"channel\":\"world\",\"text\":\"Гой\"}");
            }
            realm.Command(player, "dev_advance", "{\"seconds\":5}");
            realm.TryTakeEvent(out RealmEvent first);
            Holds($"{first.Name} at {first.At} for {first.Player}", "events_dropped at 5 for 0");
            Holds(Throws<BogatyriException>(() => realm.Rebalance("нигде")).Message, "нигде");
        }
    }

    static void ABalanceArrivesAsText()
    {
        var tables = new Dictionary<string, string> { ["constants.csv"] = "key,value\nmax_offline_hours,41\n" };
        using (var realm = new Realm(new RealmOptions { BalanceTables = tables }))
        {
            int player = realm.AddPlayer("Ilya");
            Holds(realm.View(player, "rules"), "\"max_offline_hours\":41");
            tables["constants.csv"] = "key,value\nmax_offline_hours,42\n";
            realm.RebalanceTables(tables);
            Holds(realm.View(player, "rules"), "\"max_offline_hours\":42");
            tables["войска.csv"] = "";
            Holds(Throws<BogatyriException>(() => realm.RebalanceTables(tables)).Message, "войска.csv");
        }
    }

    static void MisuseIsAnException()
    {
        Throws<BogatyriException>(() => new Realm(new RealmOptions { MapSize = 1 }));
        Throws<ArgumentException>(() => new Realm(new RealmOptions { Secret = new byte[3] }));
        var realm = new Realm();
        Holds(Throws<BogatyriException>(() => realm.AddPlayer(null)).Code, "missing_field");
        Holds(Throws<BogatyriException>(() => realm.Load("{}")).Json, "{\"code\":\"damaged_save\"");
        Throws<BogatyriException>(() => realm.Load(null));
        Throws<ArgumentException>(() => realm.AddPlayer("Il\0ya"));
        Throws<ArgumentException>(() => realm.AddPlayer("Il\ud83dya"));
        realm.Dispose();
        realm.Dispose();
        Throws<ObjectDisposedException>(() => realm.Save());
    }

    static void ThreadsTakeTurns()
    {
        using (var realm = new Realm())
        {
            int player = realm.AddPlayer("Ilya");
            Parallel.For(0, 400, i =>
            {
                realm.Advance(1);
                Holds(realm.View(player, "city"), "\"name\":\"Ilya\"");
            });
            Holds($"[{realm.Now}]", "[400]");
        }
    }

    static void Main(string[] arguments)
    {
        Holds($"[{Realm.Release}]", $"[{arguments[0]}]");
        EveryOptionArrives();
        ABalanceArrivesAsText();
        MisuseIsAnException();
        ThreadsTakeTurns();
    }
}
