// Put this on any object. It founds a town or loads the last one, lets time pass, and logs what happens.
using System.Collections.Generic;
using System.IO;
using Bogatyri;
using UnityEngine;

public sealed class FirstTown : MonoBehaviour
{
    // Game seconds in a real one.
    public int speed = 60;
    // Files of the balance, such as constants.csv, that change the built-in one.
    public TextAsset[] balance = { };

    const int Player = 1;
    Realm realm;
    double unspent;

    static string SavePath => Path.Combine(Application.persistentDataPath, "save.json");

    void Start()
    {
        var tables = new Dictionary<string, string>();
        foreach (TextAsset table in balance)
        {
            tables[table.name] = table.text;
        }
        realm = new Realm(new RealmOptions { Speed = speed, BalanceTables = tables });
        if (File.Exists(SavePath))
        {
            realm.Load(File.ReadAllText(SavePath));
        }
        else
        {
            realm.AddPlayer("Ilya");
            realm.Command(Player, "build", "{\"type\":\"house\",\"x\":2,\"y\":2}");
        }
        Debug.Log(realm.View(Player, "city"));
    }

    void Update()
    {
        unspent += Time.deltaTime * speed;
        realm.Advance((long)unspent);
        unspent %= 1;
        while (realm.TryTakeEvent(out RealmEvent happened))
        {
            if (happened.Player == Player)
            {
                Debug.Log($"{happened.Name}: {happened.Json}");
            }
        }
    }

    void OnApplicationQuit() => File.WriteAllText(SavePath, realm.Save());

    void OnDestroy() => realm?.Dispose();
}
