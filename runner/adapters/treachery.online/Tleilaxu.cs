/// <summary>The Tleilaxu's Face Dancers and their terms of revival, as the engine's events.</summary>
static class Tleilaxu
{
    /// <summary>The reveal and the exchange are an event each. The battle was fought in <c>sectors</c>.</summary>
    public static void FaceDance(Table table, Act act, List<Location> sectors)
    {
        var game = table.Game;
        table.Play(new FaceDancerRevealed(game, act.Faction));
        if (act.Args == null)
        {
            table.Play(new FaceDanced(game, act.Faction));
            return;
        }
        var (fromReserves, special) = act.Forces;
        var fromBoard = act.Battalions(act["from"]?.AsObject() ?? []);
        var count = fromReserves + fromBoard.Values.Sum(battalion => battalion.TotalAmountOfForces);
        if (special > 0 || act["to"] == null && sectors.Count > 1 && count > 0)
        {
            throw new Unsupported("the event takes regular forces from reserves, and names the sector for them");
        }
        var to = act["to"] == null ? sectors[0] : act.Place(act["to"], sectors.Contains);
        table.Play(new FaceDanced(game, act.Faction)
        {
            ForcesFromReserve = fromReserves,
            ForceLocations = fromBoard,
            TargetForceLocations = count == 0 ? [] : new() { [to] = new Battalion(act.Faction, count, 0, to) },
        });
    }

    /// <summary>The event lists all whose limit is raised.</summary>
    public static GameEvent RaiseLimit(Act act) => new SetIncreasedRevivalLimits(act.Game, act.Faction)
    {
        Factions = [.. act.Game.FactionsWithIncreasedRevivalLimits.Union([FactionOf(act.Args)])],
    };

    /// <summary>The engine takes a price only in answer to a request from the leader's faction.</summary>
    public static void OfferRevival(Table table, Act act)
    {
        var game = table.Game;
        var hero = act.Hero(act["leader"]);
        var owner = game.GetPlayer(hero.Faction) ?? throw new Unsupported("no faction can ask for that leader");
        WithdrawOffer(table, owner.Faction);
        table.Play(new RequestPurpleRevival(game, owner.Faction) { Hero = hero });
        table.Play(new AcceptOrCancelPurpleRevival(game, act.Faction) { Hero = hero, Price = act.Number("spice") });
    }

    /// <summary>A script's offer ends with the next one or with `done`. The engine's must be taken back.</summary>
    public static void WithdrawOffer(Table table, Faction to)
    {
        if (OfferTo(table.Game, to).Key is { } hero)
        {
            table.Play(new AcceptOrCancelPurpleRevival(table.Game, Faction.Purple) { Hero = hero, Cancel = true });
        }
    }

    public static KeyValuePair<IHero, int> OfferTo(Game game, Faction faction) =>
        game.EarlyRevivalsOffers.FirstOrDefault(offer => offer.Key.Faction == faction);

    /// <summary>The engine has one advantage for their own discount, and another for their ally's.</summary>
    public static FactionAdvantage Discount(Game game, HashSet<Faction> done)
    {
        var revivers = GameView.StormOrder(game)
            .Where(player => player.OrAllyIs(Faction.Purple) && !done.Contains(player.Faction))
            .ToList();
        var takesTurns = game.Applicable(Rule.AdvancedKarama);
        if (revivers.Count > 1 && !takesTurns)
        {
            revivers.RemoveAll(player => player.ForcesKilled + player.SpecialForcesKilled == 0
                && !game.KilledHeroes(player).Any());
        }
        return revivers switch
        {
            [_, _] when !takesTurns => throw new Unsupported("the event says whose discount it stops"),
            [{ Faction: not Faction.Purple }, ..] => FactionAdvantage.PurpleRevivalDiscountAlly,
            _ => FactionAdvantage.PurpleRevivalDiscount,
        };
    }
}
