// Plays a day, then carries the game over to a second realm. It prints what first_day.c prints.
//
//   mcs FirstDay.cs /usr/share/bogatyri/csharp/Bogatyri.cs && mono FirstDay.exe
//   dotnet run -p:Binding=/usr/share/bogatyri/csharp/Bogatyri.cs
using System;
using System.Text;
using Bogatyri;

static class FirstDay
{
    const string House = "{\"type\":\"house\",\"x\":2,\"y\":2}";
    const string Battle =
        "{\"attacker\":{\"troops\":{\"infantry\":30}},\"defender\":{\"troops\":{\"infantry\":10}}}";

    static void Play(Realm realm)
    {
        int ilya = realm.AddPlayer("Илья Муромец");
        Console.WriteLine($"built: {realm.Command(ilya, "build", House)}");
        try
        {
            realm.Command(ilya, "build", House);
        }
        catch (BogatyriException refusal)
        {
            Console.WriteLine($"refused: {refusal.Code}: {refusal.Message}");
        }
        while (realm.TryTakeEvent(out RealmEvent happened))
        {
            Console.WriteLine($"{happened.Name}: {happened.Json}");
        }
        realm.Advance(24 * 3600);
        Console.WriteLine($"city: {realm.View(ilya, "city")}");
        Console.WriteLine($"battle: {realm.Battle(Battle)}");
    }

    static void Main()
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        using (var first = new Realm(new RealmOptions { Seed = 7 }))
        using (var second = new Realm())
        {
            Play(first);
            second.Load(first.Save());
            Console.WriteLine($"saved: {first.Hash():x16}");
            Console.WriteLine($"loaded: {second.Hash():x16}");
        }
    }
}
