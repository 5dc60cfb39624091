using Fields = System.Collections.Generic.Dictionary<string, object>;

/// <summary>The engine's state in the shape of a view. Every viewer gets all of it.</summary>
static class GameView
{
    public static Fields Of(Game game) => new()
    {
        ["turn"] = game.CurrentTurn,
        ["phase"] = PhaseId(game),
        ["storm"] = Math.Max(game.SectorInStorm, 0) + 1, // The engine has -1 until the storm leaves Storm Start.
        ["next-storm"] = game.NextStormMoves < 0 ? null : game.NextStormMoves,
        ["order"] = StormOrder(game).Select(Id),
        ["board"] = Board(game),
        ["shield-wall"] = game.ShieldWallDestroyed ? "destroyed" : "standing",
        ["mobile-stronghold"] = Id(game.Map.HiddenMobileStronghold.AttachedToLocation),
        ["sandtrout"] = game.SandTroutOccured ? "waiting" : null,
        ["inflation"] = game.EconomicsStatus switch
        {
            BrownEconomicsStatus.Double or BrownEconomicsStatus.DoubleFlipped => "double",
            BrownEconomicsStatus.Cancel or BrownEconomicsStatus.CancelFlipped => "cancel",
            _ => null,
        },
        ["discards"] = new Fields
        {
            ["treachery"] = Id(game.TreacheryDiscardPile.Top),
            ["treachery-cards"] = game.TreacheryDiscardPile.Items.Select(Id),
            ["size"] = game.TreacheryDiscardPile.Items.Count,
            ["spice-a"] = Id(game.ResourceCardDiscardPileA.Top),
            ["spice-b"] = Id(game.ResourceCardDiscardPileB.Top),
            ["spice-cards"] = game.ResourceCardDiscardPileA.Items
                .Concat(game.ResourceCardDiscardPileB.Items)
                .Select(Id),
        },
        ["truthtrance"] = Truthtrance(game),
        ["auction"] = Auction(game),
        ["winners"] = game.Winners.Select(Id),
        ["factions"] = game.Players.ToDictionary(Id, player => Holdings(game, player)),
    };

    public static IEnumerable<Player> StormOrder(Game game) =>
        game.Players.OrderBy(player => game.Players.Count(other => PlayerSequence.IsAfter(game, player, other)));

    static Dictionary<string, Fields> Board(Game game)
    {
        var board = game.ResourcesOnPlanet
            .ToDictionary(pair => Id(pair.Key), pair => new Fields { ["spice"] = pair.Value });
        foreach (var player in game.Players)
        {
            foreach (var (place, forces) in player.ForcesOnPlanet)
            {
                board.TryAdd(Id(place), []);
                board[Id(place)][Id(player)] = Forces(player, forces.AmountOfForces, forces.AmountOfSpecialForces);
            }
        }
        return board;
    }

    /// <summary>Richese's special force is the No-Field token, which a view does not count.</summary>
    static object Forces(Player player, int regular, int special) => player.Faction switch
    {
        Faction.White => regular,
        Faction.Blue => new { regular, advisors = special },
        _ => new { regular, elite = special },
    };

    static object Truthtrance(Game game)
    {
        var question = game.LatestClairvoyance;
        if (question == null || game.Moments[game.History.IndexOf(question)].Turn != game.CurrentTurn)
        {
            return null;
        }
        var answer = game.LatestClairvoyanceQnA?.Answer.Answer.ToString().ToLower();
        return new { asker = Id(question.Initiator), asked = Id(question.Target), answer };
    }

    static object Auction(Game game)
    {
        if (game.CardsOnAuction is not { IsEmpty: false } row
            || game.CurrentPhase is Phase.GreyRemovingCardFromBid or Phase.GreySwappingCard)
        {
            return null;
        }
        var standing = Auctions.IsSilent(game) ? null : game.CurrentBid;
        return new
        {
            card = Id(row.Top),
            bid = standing?.TotalAmount ?? 0,
            bidder = Id(standing?.Initiator),
            remaining = row.Items.Count - 1,
        };
    }

    static Fields Holdings(Game game, Player player)
    {
        var isChoosing = new TraitorsSelected(game, player.Faction).IsApplicable(isHost: false);
        var own = game.LeaderState.Keys.OfType<Leader>().Where(leader => leader.Faction == player.Faction);
        var richese = player.Is(Faction.White);
        var token = player.ForcesOnPlanet.Keys.FirstOrDefault(place => richese && player.SpecialForcesIn(place) > 0);

        // The engine leaves a leader just captured with its owner until the Harkonnen decide its fate.
        var taken = game.CurrentPhase == Phase.BattleConclusion ? game.BlackVictim : null;
        var held = player.Leaders.Where(leader => game.IsAlive(leader) && leader != taken).ToList();
        if (taken != null && player.Is(Faction.Black))
        {
            held.Add(taken);
        }
        var offer = Tleilaxu.OfferTo(game, player.Faction);
        return new Fields
        {
            ["spice"] = player.Resources,
            ["bribes"] = player.Bribes,
            ["hand"] = game.CardsOwnedBy(player).Select(Id),
            ["hand-size"] = game.CardsOwnedBy(player).Count(),
            ["traitors"] = isChoosing ? [] : player.Traitors.Select(Id),
            ["traitor-choices"] = isChoosing ? player.Traitors.Select(Id) : [],
            ["prediction"] = player.PredictedTurn == 0
                ? null
                : new { faction = Id(player.PredictedFaction), turn = player.PredictedTurn },
            ["reserves"] = Forces(player, player.ForcesInReserve, player.SpecialForcesInReserve),
            ["tanks"] = Forces(player, player.ForcesKilled, player.SpecialForcesKilled),
            ["leaders"] = held.Intersect(own).Select(Id),
            ["captives"] = player.Is(Faction.Purple) ? [] : held.Except(own).Select(Id),
            ["gholas"] = player.Is(Faction.Purple) ? held.Except(own).Select(Id) : [],
            ["dead-leaders"] = own.Where(leader => !game.IsAlive(leader)).Select(Id),
            ["face-down-leaders"] = own.Where(game.IsFaceDownDead).Select(Id),
            ["ally"] = Id(player.Ally),
            ["allies"] = player.HasAlly ? new[] { Id(player.Ally) } : [],
            ["battle-losses"] = player.TotalForcesKilledInBattle,
            ["kwisatz-haderach"] = KwisatzHaderach(game, player),
            ["cache"] = richese ? game.WhiteCache.Select(Id) : [],
            ["no-field"] = token == null ? null : new { at = Id(token), value = game.CurrentNoFieldValue },
            ["last-no-field"] = richese && game.LatestRevealedNoFieldValue is >= 0 and var shown ? shown : null,
            ["tech-tokens"] = player.TechTokens.Select(Id),
            ["card-choices"] = player.Is(Faction.Grey) ? Ixians.CardChoices(game).Select(Id) : [],
            ["face-dancers"] = player.UnrevealedFaceDancers.Select(Id),
            ["revealed-face-dancers"] = player.RevealedFaceDancers.Select(Id),
            ["revival-limit"] = game.FactionsWithIncreasedRevivalLimits.Contains(player.Faction) ? 5 : null,
            ["revival-offer"] = offer.Key == null ? null : new { leader = Id(offer.Key), spice = offer.Value },
        };
    }

    static string KwisatzHaderach(Game game, Player player) => player switch
    {
        _ when !player.Is(Faction.Green) || !game.Applicable(Rule.GreenMessiah) => null,
        { MessiahAvailable: true } => "active",
        _ => game.MessiahIsAlive ? "inactive" : "dead",
    };
}
