/// <summary>The Ixians' cards and their Hidden Mobile Stronghold, as the engine's events.</summary>
static class Ixians
{
    /// <summary>The cards from which the engine waits for them to choose.</summary>
    public static List<TreacheryCard> CardChoices(Game game) => game.CurrentPhase switch
    {
        Phase.GreySelectingCard => game.StartingTreacheryCards.Items,
        Phase.GreyRemovingCardFromBid => game.CardsOnAuction.Items,
        _ => [],
    };

    public static GameEvent KeepCard(Act act) =>
        new GreySelectedStartingCard(act.Game, act.Faction) { Card = act.CardIn(CardChoices(act.Game), act.Args) };

    public static GameEvent PutBack(Act act) => new GreyRemovedCardFromAuction(act.Game, act.Faction)
    {
        Card = act.CardIn(CardChoices(act.Game), act["card"]),
        PutOnTop = (string)act["end"] != "bottom",
    };

    /// <summary>The engine asks for one step after another, until it has had three or is told that it is all.</summary>
    public static void MoveStronghold(Table table, Act act)
    {
        var game = table.Game;
        var halt = new PerformHmsMovement(game, act.Faction) { Passed = true };
        table.CheckTiming(halt);
        Travel(table, act, stop => new PerformHmsMovement(game, act.Faction) { Target = stop });
        if (game.CurrentPhase == Phase.HmsMovement)
        {
            table.Play(halt);
        }
    }

    /// <summary>Here the engine does not wait for a second step, so it is not told that none comes.</summary>
    public static void SpecialKarama(Table table, Act act)
    {
        var game = table.Game;
        table.CheckTiming(new KarmaHmsMovement(game, act.Faction));
        if (game.KarmaHmsMovesLeft == 1 || act["route"].AsArray().Count == 0)
        {
            throw new Unsupported("the event is the next step of one move, and names where it goes");
        }
        Travel(table, act, stop => new KarmaHmsMovement(game, act.Faction) { Target = stop });
    }

    static void Travel(Table table, Act act, Func<Location, GameEvent> stepTo)
    {
        var game = table.Game;
        var from = game.Map.HiddenMobileStronghold.AttachedToLocation;
        var route = act["route"].AsArray().Select(place => act.Place(place)).ToList();
        var meetsSpice = route.Prepend(from).Any(game.ResourcesOnPlanet.ContainsKey);
        Stops(game, from, route).ForEach(stop => table.Play(stepTo(stop)));
        if (route.Prepend(from).Zip(route).Any(step => !step.First.Neighbours.Contains(step.Second)))
        {
            throw new Unsupported("the event names where a step ends, and the engine finds the sectors between");
        }
        if (meetsSpice && (bool?)act["take-spice"] == false)
        {
            throw new Unsupported("the event always takes the spice");
        }
    }

    /// <summary>
    /// A step crosses one border, and the engine looks only at where it ends. So steps end wherever the route meets
    /// spice or the storm, and once in each other territory that it enters.
    /// </summary>
    static List<Location> Stops(Game game, Location from, List<Location> route)
    {
        List<Location> stops = [];
        foreach (var (index, place) in route.Index())
        {
            var next = route.ElementAtOrDefault(index + 1);
            var needsAStop = place.Territory != (stops.LastOrDefault() ?? from).Territory;
            var matters = game.ResourcesOnPlanet.ContainsKey(place) || game.IsInStorm(place);
            if (next == null || matters || needsAStop && next.Territory != place.Territory)
            {
                stops.Add(place);
            }
        }
        return stops;
    }
}
