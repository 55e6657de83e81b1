// libbogatyri for C# 7 and later, in one file. For IL2CPP's sake it uses no callback, reflection or
// unsafe code, and it encodes UTF-8 itself.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Bogatyri
{
    /// <summary>How well the neighbours play.</summary>
    public enum Difficulty { Normal, Easy, Hard }

    /// <summary>What a realm is created from. A member left null takes the library's default.</summary>
    public sealed class RealmOptions
    {
        /// <summary>Of the map; 0 or more.</summary>
        public long? Seed { get; set; }
        /// <summary>Tiles along a side, 32 to 16,384.</summary>
        public int? MapSize { get; set; }
        /// <summary>Game seconds in a real one, for the limits that count in real time.</summary>
        public int? Speed { get; set; }
        /// <summary>Neighbours of the first player.</summary>
        public int? Bots { get; set; }
        public Difficulty Difficulty { get; set; }
        public int? SeasonDays { get; set; }
        /// <summary>CSV files that change the built-in balance.</summary>
        public string BalanceFolder { get; set; }
        /// <summary>The same as text, by names such as "constants.csv". It needs no folder.</summary>
        public IDictionary<string, string> BalanceTables { get; set; }
        /// <summary>16 bytes behind battles' luck. Without them it follows from the seed.</summary>
        public byte[] Secret { get; set; }
        /// <summary>Allows the dev_* commands.</summary>
        public bool Dev { get; set; }
        /// <summary>Lifts the limit on chat's rate.</summary>
        public bool NoRateLimits { get; set; }
        /// <summary>Room for events not yet taken; 0 keeps none.</summary>
        public int? MaxEventBytes { get; set; }
    }

    /// <summary>Something that happened in a realm.</summary>
    public struct RealmEvent
    {
        /// <summary>Such as "building_placed".</summary>
        public string Name { get; internal set; }
        /// <summary>An object with the details.</summary>
        public string Json { get; internal set; }
        /// <summary>In game seconds.</summary>
        public long At { get; internal set; }
        /// <summary>The one who may know of it, or 0 for everyone.</summary>
        public int Player { get; internal set; }
    }

    /// <summary>A refusal. Its message names the cause, in English.</summary>
    public sealed class BogatyriException : Exception
    {
        internal BogatyriException(byte[] error)
            : base(Utf8.Read(error, Native.DetailAt))
        {
            Code = Utf8.Read(error, 0);
            Json = Utf8.Read(error, Native.JsonAt);
        }

        /// <summary>Stable, such as "not_enough".</summary>
        public string Code { get; }
        /// <summary>An object with the code, the detail, and facts such as "missing".</summary>
        public string Json { get; }
    }

    /// <summary>
    /// One game. Arguments and replies are JSON, and a refusal is a <see cref="BogatyriException"/>.
    /// Calls from several threads take turns.
    /// </summary>
    public sealed class Realm : IDisposable
    {
        readonly RealmHandle handle;
        // Also the lock: the library's texts and this error last only until the next call.
        readonly byte[] error = new byte[Native.ErrorSize];

        /// <summary>Begins a game at time 0, with no players.</summary>
        public Realm(RealmOptions options = null)
        {
            int found = Native.bogatyri_api_version();
            if (found != Native.ApiVersion)
            {
                throw new NotSupportedException(
                    $"This binding is for libbogatyri {Native.ApiVersion}, and found {found}.");
            }
            handle = Create(options ?? new RealmOptions(), error);
            Check(!handle.IsInvalid);
        }

        /// <summary>The library's release. Two programs play alike if they have the same one.</summary>
        public static string Release => Utf8.Read(Native.bogatyri_release());

        /// <summary>The game seconds since the realm began.</summary>
        public long Now => Number(() => Native.bogatyri_now(handle, error));

        /// <summary>Founds a city and returns its player's id.</summary>
        public int AddPlayer(string name) =>
            (int)Number(() => Native.bogatyri_add_player(handle, Utf8.Of(name), error));

        /// <summary>Every player's id and name, and whether it is a bot.</summary>
        public string Players() => Text(() => Native.bogatyri_players(handle, error));

        /// <summary>Lets up to 30 days of game seconds pass, and returns the time afterwards.</summary>
        public long Advance(long seconds) =>
            Number(() => Native.bogatyri_advance(handle, seconds, error));

        /// <summary>Acts as a player.</summary>
        public string Command(int player, string name, string arguments = null) =>
            Text(() => Native.bogatyri_command(handle, player, Utf8.Of(name), Utf8.Of(arguments), error));

        /// <summary>Looks as a player.</summary>
        public string View(int player, string name, string arguments = null) =>
            Text(() => Native.bogatyri_view(handle, player, Utf8.Of(name), Utf8.Of(arguments), error));

        /// <summary>Takes the oldest event, if one waits. Asking in vain allocates nothing.</summary>
        public bool TryTakeEvent(out RealmEvent happened)
        {
            lock (error)
            {
                int taken = Native.bogatyri_next_event(handle, out Native.Event raw, error);
                Check(taken >= 0);
                happened = taken == 0 ? default(RealmEvent) : new RealmEvent
                {
                    Name = Utf8.Read(raw.Name),
                    Json = Utf8.Read(raw.Json),
                    At = raw.At,
                    Player = raw.Player,
                };
                GC.KeepAlive(handle);
                return taken > 0;
            }
        }

        /// <summary>The whole realm as a save.json.</summary>
        public string Save() => Text(() => Native.bogatyri_save(handle, error));

        /// <summary>Replaces the game by a save.json. A refused one changes nothing.</summary>
        public void Load(string save)
        {
            byte[] bytes = Utf8.Of(save);
            var size = (UIntPtr)(bytes == null ? 0 : bytes.Length - 1);
            Number(() => Native.bogatyri_load(handle, bytes, size, error));
        }

        /// <summary>Puts in force a folder of CSV files, or with null the built-in balance.</summary>
        public void Rebalance(string balanceFolder) =>
            Number(() => Native.bogatyri_rebalance(handle, Utf8.Of(balanceFolder), error));

        /// <summary>The same with the files as text, by names such as "constants.csv".</summary>
        public void RebalanceTables(IDictionary<string, string> tables)
        {
            using (var copies = new NativeCopies())
            {
                IntPtr list = copies.Of(tables);
                var count = (UIntPtr)(tables?.Count ?? 0);
                Number(() => Native.bogatyri_rebalance_tables(handle, list, count, error));
            }
        }

        /// <summary>Fights and forecasts one battle, and changes nothing.</summary>
        public string Battle(string request) =>
            Text(() => Native.bogatyri_battle(handle, Utf8.Of(request), error));

        /// <summary>Equal for equal games, on any machine.</summary>
        public ulong Hash()
        {
            lock (error)
            {
                ulong hash = Native.bogatyri_hash(handle, error);
                Check(hash != 0);
                return hash;
            }
        }

        /// <summary>Frees the realm. Later calls throw ObjectDisposedException.</summary>
        public void Dispose()
        {
            lock (error)
            {
                handle.Dispose();
            }
        }

        static RealmHandle Create(RealmOptions options, byte[] error)
        {
            if (options.Secret != null && options.Secret.Length != 16)
            {
                throw new ArgumentException("A secret has 16 bytes.", nameof(options));
            }
            Native.bogatyri_realm_def_init(out Native.Def def, (UIntPtr)Marshal.SizeOf<Native.Def>());
            def.Seed = options.Seed ?? def.Seed;
            def.MapSize = options.MapSize ?? def.MapSize;
            def.Speed = options.Speed ?? def.Speed;
            def.Bots = options.Bots ?? def.Bots;
            def.SeasonDays = options.SeasonDays ?? def.SeasonDays;
            def.Difficulty = (long)options.Difficulty;
            def.Dev = options.Dev ? 1 : 0;
            def.NoRateLimits = options.NoRateLimits ? 1 : 0;
            def.MaxEventBytes = options.MaxEventBytes ?? def.MaxEventBytes;
            using (var copies = new NativeCopies())
            {
                def.BalanceFolder = copies.Of(Utf8.Of(options.BalanceFolder));
                def.Secret = copies.Of(options.Secret);
                def.BalanceTables = copies.Of(options.BalanceTables);
                def.BalanceTableCount = (UIntPtr)(options.BalanceTables?.Count ?? 0);
                return Native.bogatyri_realm_create(ref def, error);
            }
        }

        void Check(bool done)
        {
            if (!done)
            {
                throw new BogatyriException(error);
            }
        }

        long Number(Func<long> call)
        {
            lock (error)
            {
                long number = call();
                Check(number >= 0);
                return number;
            }
        }

        string Text(Func<IntPtr> call)
        {
            lock (error)
            {
                IntPtr reply = call();
                Check(reply != IntPtr.Zero);
                string text = Utf8.Read(reply);
                GC.KeepAlive(handle); // the reply is freed with it
                return text;
            }
        }
    }

    // Memory that the library can read, until this is disposed of.
    sealed class NativeCopies : IDisposable
    {
        readonly List<IntPtr> taken = new List<IntPtr>();

        public IntPtr Of(byte[] bytes)
        {
            if (bytes == null)
            {
                return IntPtr.Zero;
            }
            IntPtr copy = Take(bytes.Length);
            Marshal.Copy(bytes, 0, copy, bytes.Length);
            return copy;
        }

        // An array of BogatyriTable.
        public IntPtr Of(IDictionary<string, string> tables)
        {
            if (tables == null)
            {
                return IntPtr.Zero;
            }
            IntPtr list = Take(2 * tables.Count * IntPtr.Size);
            int at = 0;
            foreach (KeyValuePair<string, string> table in tables)
            {
                Marshal.WriteIntPtr(list, at, Of(Utf8.Of(table.Key)));
                Marshal.WriteIntPtr(list, at + IntPtr.Size, Of(Utf8.Of(table.Value)));
                at += 2 * IntPtr.Size;
            }
            return list;
        }

        public void Dispose() => taken.ForEach(Marshal.FreeHGlobal);

        IntPtr Take(int size)
        {
            taken.Add(Marshal.AllocHGlobal(size));
            return taken[taken.Count - 1];
        }
    }

    sealed class RealmHandle : SafeHandle
    {
        public RealmHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.bogatyri_realm_destroy(handle);
            return true;
        }
    }

    static class Utf8
    {
        // Throws on half of a surrogate pair, which the usual one would silently replace.
        static readonly Encoding Strict = new UTF8Encoding(false, true);

        public static byte[] Of(string text)
        {
            if (text == null)
            {
                return null;
            }
            if (text.IndexOf('\0') >= 0)
            {
                throw new ArgumentException("Text may not hold a NUL, where C would cut it short.");
            }
            var bytes = new byte[Strict.GetByteCount(text) + 1];
            Strict.GetBytes(text, 0, text.Length, bytes, 0);
            return bytes;
        }

        public static string Read(byte[] bytes, int start) =>
            Encoding.UTF8.GetString(bytes, start, Array.IndexOf(bytes, (byte)0, start) - start);

        public static string Read(IntPtr text)
        {
            int size = 0;
            while (Marshal.ReadByte(text, size) != 0)
            {
                size++;
            }
            var bytes = new byte[size];
            Marshal.Copy(text, bytes, 0, size);
            return Encoding.UTF8.GetString(bytes);
        }
    }

    // Mirrors bogatyri/bogatyri.h.
    static class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "bogatyri";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        public const int ApiVersion = 1;
        public const int DetailAt = 32;
        public const int JsonAt = DetailAt + 320;
        public const int ErrorSize = JsonAt + 2720;

        [StructLayout(LayoutKind.Sequential)]
        public struct Def
        {
            public UIntPtr StructSize;
            public IntPtr BalanceFolder, Secret;
            public long Seed;
            public int MapSize, Speed, Bots, Dev, NoRateLimits, MaxEventBytes;
            public long SeasonDays;
            public IntPtr BalanceTables;
            public UIntPtr BalanceTableCount;
            public long Difficulty;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Event
        {
            public IntPtr Name, Json;
            public long At;
            public int Player;
        }

        [DllImport(Library, CallingConvention = C)]
        public static extern int bogatyri_api_version();

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr bogatyri_release();

        [DllImport(Library, CallingConvention = C)]
        public static extern void bogatyri_realm_def_init(out Def def, UIntPtr structSize);

        [DllImport(Library, CallingConvention = C)]
        public static extern RealmHandle bogatyri_realm_create(ref Def def, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        public static extern void bogatyri_realm_destroy(IntPtr realm);

        [DllImport(Library, CallingConvention = C)]
        public static extern int bogatyri_add_player(RealmHandle realm, byte[] name, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr bogatyri_players(RealmHandle realm, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        public static extern long bogatyri_advance(RealmHandle realm, long seconds, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        public static extern long bogatyri_now(RealmHandle realm, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr bogatyri_command(
            RealmHandle realm, int player, byte[] name, byte[] arguments, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr bogatyri_view(
            RealmHandle realm, int player, byte[] name, byte[] arguments, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        public static extern int bogatyri_next_event(RealmHandle realm, out Event taken, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr bogatyri_save(RealmHandle realm, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        public static extern int bogatyri_load(RealmHandle realm, byte[] save, UIntPtr size, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        public static extern int bogatyri_rebalance(RealmHandle realm, byte[] folder, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        public static extern int bogatyri_rebalance_tables(
            RealmHandle realm, IntPtr tables, UIntPtr count, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr bogatyri_battle(RealmHandle realm, byte[] request, [Out] byte[] error);

        [DllImport(Library, CallingConvention = C)]
        public static extern ulong bogatyri_hash(RealmHandle realm, [Out] byte[] error);
    }
}
