/// <summary>The suite's ids for the engine's things. The engine names factions by colour.</summary>
static class Names
{
    public static readonly Dictionary<string, Faction> Factions = new()
    {
        ["atreides"] = Faction.Green,
        ["bene-gesserit"] = Faction.Blue,
        ["choam"] = Faction.Brown,
        ["emperor"] = Faction.Red,
        ["fremen"] = Faction.Yellow,
        ["guild"] = Faction.Orange,
        ["harkonnen"] = Faction.Black,
        ["ixians"] = Faction.Grey,
        ["richese"] = Faction.White,
        ["tleilaxu"] = Faction.Purple,
    };

    public static readonly Dictionary<string, TechToken> Tokens = new()
    {
        ["axlotl-tanks"] = TechToken.Graveyard,
        ["heighliners"] = TechToken.Ships,
        ["spice-production"] = TechToken.Resources,
    };

    /// <summary>What the engine's Voice can name.</summary>
    public static readonly Dictionary<string, TreacheryCardType> Kinds = new()
    {
        ["poison-weapon"] = TreacheryCardType.Poison,
        ["projectile-weapon"] = TreacheryCardType.Projectile,
        ["poison-defense"] = TreacheryCardType.PoisonDefense,
        ["projectile-defense"] = TreacheryCardType.ProjectileDefense,
        ["worthless"] = TreacheryCardType.Useless,
        ["artillery-strike"] = TreacheryCardType.ArtilleryStrike,
        ["cheap-hero"] = TreacheryCardType.Mercenary,
        ["chemistry"] = TreacheryCardType.Chemistry,
        ["lasgun"] = TreacheryCardType.Laser,
        ["mirror-weapon"] = TreacheryCardType.MirrorWeapon,
        ["poison-blade"] = TreacheryCardType.ProjectileAndPoison,
        ["poison-tooth"] = TreacheryCardType.PoisonTooth,
        ["portable-snooper"] = TreacheryCardType.PortableAntidote,
        ["shield"] = TreacheryCardType.Shield,
        ["shield-snooper"] = TreacheryCardType.ShieldAndAntidote,
        ["snooper"] = TreacheryCardType.Antidote,
        ["stone-burner"] = TreacheryCardType.Rockmelter,
        ["weirding-way"] = TreacheryCardType.WeirdingWay,
    };

    static readonly Skin Skin = DefaultSkin.Default;
    static readonly Dictionary<string, string> IdsByName = [];

    /// <summary>Where special cards must be named, the engine calls a kind of defense after its plain card.</summary>
    public static TreacheryCardType Voiced(Game game, TreacheryCardType kind) => kind switch
    {
        _ when !game.Applicable(Rule.BlueVoiceMustNameSpecialCards) => kind,
        TreacheryCardType.PoisonDefense => TreacheryCardType.Antidote,
        TreacheryCardType.ProjectileDefense => TreacheryCardType.Shield,
        _ => kind,
    };

    public static Faction FactionOf(JsonNode id) => Factions[(string)id];

    public static string Id(Faction? faction) => Factions.FirstOrDefault(pair => pair.Value == faction).Key;

    public static string Id(Player player) => Id(player.Faction);

    public static string Id(TechToken token) => Tokens.First(pair => pair.Value == token).Key;

    public static string Id(Territory territory) => IdOfName(Skin.TerritoryName_STR[territory.SkinId]);

    /// <summary>The engine counts sectors from 0, and gives the Polar Sink -1.</summary>
    public static string Id(Location place) => place switch
    {
        null => null,
        HiddenMobileStronghold => Id(place.Territory),
        _ => $"{Id(place.Territory)}@{place.Sector + 1}",
    };

    public static string Id(ResourceCard card) => card switch
    {
        null => null,
        { IsShaiHulud: true } => "shai-hulud",
        { IsSandTrout: true } => "sandtrout",
        _ => Id(card.Territory),
    };

    /// <summary>To the engine, treachery cards are heroes too.</summary>
    public static string Id(IHero hero) => hero switch
    {
        null => null,
        TreacheryCard card => IdOfName(Skin.TreacheryCardName_STR[card.SkinId]),
        Leader leader => IdOfName(Skin.PersonName_STR[leader.SkinId]),
        _ => "kwisatz-haderach",
    };

    public static string PhaseId(Game game) => game.CurrentMainPhase switch
    {
        MainPhase.Setup when game.CurrentPhase == Phase.BluePredicting => "prediction",
        MainPhase.Setup when game.CurrentPhase == Phase.SelectingTraitors => "traitors",
        MainPhase.Setup => "forces",
        MainPhase.Blow => "spice-blow",
        MainPhase.Resurrection => "revival",
        MainPhase.ShipmentAndMove => "shipment",
        MainPhase.Contemplate => "mentat",
        MainPhase.Ended => "game-over",
        var sameName => sameName.ToString().ToLower(),
    };

    public static List<string> Strings(JsonNode list) => list?.AsArray().Select(id => (string)id).ToList() ?? [];

    static string IdOfName(string name)
    {
        if (!IdsByName.TryGetValue(name, out var id))
        {
            id = name.ToLower().Replace("'", "").Replace(".", "").Replace(' ', '-');
            id = id.Replace("lasegun", "lasgun").Replace("premier-", "");
            IdsByName[name] = id;
        }
        return id;
    }
}
