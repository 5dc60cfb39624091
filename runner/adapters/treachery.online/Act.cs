/// <summary>A faction's action, with readers that turn its arguments into the engine's things.</summary>
record Act(Game Game, Player Player, string Verb, JsonNode Args)
{
    public Faction Faction => Player.Faction;

    public JsonNode this[string key] => Args[key];

    /// <summary>The argument of a verb that takes one word.</summary>
    public string Word => (string)Args;

    public int Number(string key) => (int?)Args[key] ?? 0;

    public bool Flag(string key) => (bool?)Args[key] ?? false;

    /// <summary>The card played as a Karama.</summary>
    public TreacheryCard Karama => Card(Args["with"] ?? "karama");

    /// <summary>The ally's part of a price. Left out, it is what the offer covers of the payer's shortfall.</summary>
    public int AllyPart(int price) =>
        (int?)Args["ally"] ?? Math.Clamp(price - Player.Resources, 0, Game.ResourcesYourAllyCanPay(Player));

    /// <summary>A copy of the card, the player's own if there is one. The engine judges its use.</summary>
    public TreacheryCard Card(JsonNode id, params IEnumerable<TreacheryCard> taken) =>
        Player.TreacheryCards
            .Concat(TreacheryCardManager.Items)
            .Where(card => Id(card) == (string)id)
            .OrderBy(taken.Contains)
            .FirstOrDefault();

    /// <summary>The copy that lies in this pile, if one does.</summary>
    public TreacheryCard CardIn(List<TreacheryCard> pile, JsonNode id) =>
        pile.Find(card => Id(card) == (string)id) ?? Card(id);

    public List<TreacheryCard> Cards(JsonNode ids, params TreacheryCard[] taken)
    {
        List<TreacheryCard> cards = [];
        foreach (var id in ids.AsArray())
        {
            cards.Add(Card(id, cards.Concat(taken)));
        }
        return cards;
    }

    public IHero Hero(JsonNode id) => (string)id switch
    {
        null => null,
        "cheap-hero" => Card(id),
        "kwisatz-haderach" => LeaderManager.Messiah,
        var name => LeaderManager.Leaders.First(leader => Id(leader) == name),
    };

    /// <summary>A card of the traitor deck, which has one of the Cheap Heroes.</summary>
    public IHero Traitor(JsonNode id) => Game.TraitorsInPlay.FirstOrDefault(card => Id(card) == (string)id) ?? Hero(id);

    public Territory Territory(JsonNode place) =>
        Game.Map.Territories(false).First(territory => Id(territory) == ((string)place).Split('@')[0]);

    /// <summary>One sector. Where only a territory is named, it is the one sector that has what is meant.</summary>
    public Location Place(JsonNode place, Func<Location, bool> has = null)
    {
        var name = (string)place;
        var sectors = Territory(place).Locations.Where(sector => !name.Contains('@') || Id(sector) == name).ToList();
        if (has != null)
        {
            sectors = [.. sectors.Where(has).DefaultIfEmpty(sectors[0])];
        }
        return sectors is [var only] ? only : throw new Unsupported("an event names one sector of a territory");
    }

    /// <summary>To the engine, elites, advisors and the No-Field token are all special forces.</summary>
    public static (int Regular, int Special) Count(JsonNode forces) => forces is JsonObject
        ? ((int?)forces["regular"] ?? 0, ((int?)forces["elite"] ?? 0) + ((int?)forces["advisors"] ?? 0))
        : ((int?)forces ?? 0, 0);

    public (int Regular, int Special) Forces => Count(Args["forces"]);

    /// <summary>The group on the map that `from`, `forces` and `no-field` name.</summary>
    public Dictionary<Location, Battalion> Group()
    {
        if (Args["from"] is not JsonObject sectors)
        {
            sectors = Args["forces"] == null ? [] : new() { [(string)Args["from"]] = Args["forces"].DeepClone() };
        }
        else if (Args["forces"] != null)
        {
            throw new Unsupported("an event counts the forces once, by sector");
        }
        var group = Battalions(sectors);
        if (Args["no-field"]?.ToString() is not (null or "false"))
        {
            var from = Args["from"] is JsonObject ? Id(group.Keys.First().Territory) : (string)Args["from"];
            var token = Place(from, sector => Player.SpecialForcesIn(sector) > 0);
            group[token] = new Battalion(Faction, group.GetValueOrDefault(token)?.AmountOfForces ?? 0, 1, token);
        }
        return group;
    }

    public Dictionary<Location, Battalion> Battalions(JsonObject sectors) =>
        sectors.Select(pair => Battalion(pair.Key, pair.Value)).ToDictionary(part => part.Location);

    Battalion Battalion(JsonNode place, JsonNode forces)
    {
        var (regular, special) = Count(forces);
        if (Faction == Faction.Blue && forces is not JsonObject && Player.SpecialForcesIn(Territory(place)) > 0)
        {
            (regular, special) = (0, regular);
        }
        var sector = Place(place, sector =>
            (regular == 0 || Player.ForcesIn(sector) > 0) && (special == 0 || Player.SpecialForcesIn(sector) > 0));
        return new Battalion(Faction, regular, special, sector);
    }
}
