/// <summary>The verbs that are one event each, and for which nothing is remembered.</summary>
static class Events
{
    /// <remarks>An event's card or hero must be set even when it is none: left out, it is the one with id 0.</remarks>
    public static GameEvent For(Act act)
    {
        var (game, player, verb, args) = act;
        var by = act.Faction;
        return verb switch
        {
            "predict" => new BluePrediction(game, by) { ToWin = FactionOf(act["faction"]), Turn = act.Number("turn") },
            "keep-traitor" => new TraitorsSelected(game, by) { SelectedTraitor = act.Traitor(args) },
            "place" => Placement(act),
            "keep-card" => Ixians.KeepCard(act),
            "place-stronghold" => new PerformHmsPlacement(game, by) { Target = act.Place(args) },
            "dial" => new StormDialled(game, by) { Amount = (int)args },
            "weather-control" => new StormSpellPlayed(game, by) { MoveAmount = (int)args },
            "family-atomics" => new MetheorPlayed(game, by),
            "take-losses" => StormLosses.Event(act),
            "thumper" => new ThumperPlayed(game, by),
            "harvester" => new HarvesterPlayed(game, by),
            "send-worm" => new YellowSentMonster(game, by) { Territory = act.Territory(args) },
            "ally" => new AllianceOffered(game, by) { Target = FactionOf(args) },
            "break-alliance" => new AllianceBroken(game, by),
            "ride" => new YellowRidesMonster(game, by) { ForceLocations = act.Group(), To = act.Place(act["to"]) },
            "claim-charity" => new CharityClaimed(game, by),
            "bid" or "pass" or "black-market" or "offer" => Auctions.Event(act),
            "cache-auction" => new WhiteAnnouncesAuction(game, by) { First = act.Word == "first" },
            "unsold" => new WhiteKeepsUnsoldCard(game, by) { Passed = act.Word == "remove" },
            "put-back" => Ixians.PutBack(act),
            "technology" => new GreySwappedCardOnBid(game, by) { Card = act.Card(args) },
            "replace-card" => new ReplacedCardWon(game, by),
            "raise-limit" => Tleilaxu.RaiseLimit(act),
            "revive" => new Revival(game, by)
            {
                AmountOfForces = act.Forces.Regular,
                AmountOfSpecialForces = act.Forces.Special,
                Hero = act.Hero(act["leader"]),
            },
            "revive-ally" when by == Faction.Red => new Revival(game, Ally(player))
            {
                ExtraForcesPaidByRed = act.Forces.Regular,
                ExtraSpecialForcesPaidByRed = act.Forces.Special,
                Hero = null,
            },
            "tleilaxu-ghola" => new RaiseDeadPlayed(game, by)
            {
                AmountOfForces = act.Forces.Regular,
                AmountOfSpecialForces = act.Forces.Special,
                Hero = act.Hero(act["leader"]),
            },
            "accompany" => new BlueAccompanies(game, by) { Accompanies = true, Location = act.Place(args) },
            "become-advisors" => new BlueFlip(game, by) { AsAdvisors = true },
            "become-fighters" => new BlueBattleAnnouncement(game, by) { Territory = act.Territory(args) },
            "fight" when ((string)act["in"]).Contains('@') => throw new Unsupported("a battle has no sector"),
            "fight" => new BattleInitiated(game, by)
            {
                Territory = act.Territory(act["in"]),
                Target = FactionOf(act["against"]),
            },
            "voice" when Kinds.TryGetValue((string)(act["must"] ?? act["must-not"]), out var kind) =>
                new Voice(game, by) { Must = act["must"] != null, Type = Voiced(game, kind) },
            "prescience" => new Prescience(game, by) { Aspect = Enum.Parse<PrescienceAspect>(act.Word, true) },
            "portable-snooper" => new PortableAntidoteUsed(game, by),
            "stone-burner" => new RockWasMelted(game, by) { Kill = act.Word == "kill" },
            "call-traitor" => new TreacheryCalled(game, by) { TraitorCalled = true },
            "capture" => new Captured(game, by),
            "buy-off-audit" => new AuditCancelled(game, by) { Cancelled = true },
            "residual-poison" => new ResidualPlayed(game, by),
            "bribe" when by == Faction.Red && FactionOf(act["to"]) == player.Ally =>
                throw new Unsupported("between the Emperor and its ally, the event for a bribe is the gift"),
            "bribe" => new Donated(game, by) { Target = FactionOf(act["to"]), Resources = act.Number("spice") },
            "give" => new Donated(game, by) { Target = Ally(player), Resources = act.Number("spice") },
            "truthtrance" when game.CurrentPhase == Phase.Clairvoyance =>
                throw new Unsupported("the engine takes Truthtrances one at a time"),
            "truthtrance" => new ClairVoyancePlayed(game, by) { Target = FactionOf(act["ask"]) },
            "answer" => new ClairVoyanceAnswered(game, by) { Answer = Enum.Parse<ClairVoyanceAnswer>(act.Word, true) },
            "return-cards" => new KarmaHandSwap(game, by) { ReturnedCards = act.Cards(args) },
            "amal" => new AmalPlayed(game, by),
            "exchange-face-dancer" => new FaceDancerReplaced(game, by) { SelectedDancer = act.Traitor(args) },
            "inflation" => new BrownEconomics(game, by) { Status = Enum.Parse<BrownEconomicsStatus>(act.Word, true) },
            "trade" => new CardTraded(game, by) { Target = player.Ally, Card = act.Card(args), RequestedCard = null },
            "kulon" => new BrownExtraMove(game, by),
            "baliset" => new BrownMovePrevention(game, by) { Territory = act.Territory(act["in"]) },
            "la-la-la" => new BrownFreeRevivalPrevention(game, by) { Target = FactionOf(args) },
            "trip-to-gamont" => TripToGamont(act),
            "give-card" => new WhiteGaveCard(game, by) { Card = act.Card(act["card"]) },
            "reveal-no-field" => new WhiteRevealedNoField(game, by),
            "distrans" => new DistransUsed(game, by) { Card = act.Card(act["card"]), Target = FactionOf(act["to"]) },
            "nullentropy-box" => new DiscardedSearchedAnnounced(game, by),
            "take-card" => new DiscardedSearched(game, by) { Card = act.CardIn(game.TreacheryDiscardPile.Items, args) },
            "semuta-drug" => new DiscardedTaken(game, by) { Card = act.CardIn(game.TreacheryDiscardPile.Items, args) },
            "juice-of-sapho" => JuiceOfSapho(act),
            _ => throw new Unsupported($"the engine has no event for this `{verb}`"),
        };
    }

    static Faction Ally(Player player) =>
        player.HasAlly ? player.Ally : throw new Unsupported("the event names an ally, and there is none");

    static GameEvent Placement(Act act)
    {
        Dictionary<Location, Battalion> placed = [];
        foreach (var (name, forces) in act.Args.AsObject())
        {
            var place = act.Place(name);
            var (regular, special) = Act.Count(forces);
            placed[place] = new Battalion(act.Faction, regular, special, place);
        }
        if (act.Faction != Faction.Blue)
        {
            return new PerformYellowSetup(act.Game, act.Faction) { ForceLocations = placed };
        }
        return placed.Values.ToList() is [{ TotalAmountOfForces: 1 } advisor]
            ? new PerformBluePlacement(act.Game, act.Faction) { Target = advisor.Location }
            : throw new Unsupported("the event places one force");
    }

    static GameEvent JuiceOfSapho(Act act)
    {
        var juice = new JuicePlayed(act.Game, act.Faction)
        {
            Type = (string)act["mode"] switch
            {
                "first" => JuiceType.GoFirst,
                "last" => JuiceType.GoLast,
                _ => JuiceType.Aggressor,
            },
        };
        var phase = ((string)act["scope"]).Replace("auction", "bidding").Replace("battle-order", "battle");
        return phase == PhaseId(act.Game) || !juice.IsApplicable(isHost: false)
            ? juice
            : throw new Unsupported("the event has no scope but the present phase");
    }

    static GameEvent TripToGamont(Act act)
    {
        var target = act.Game.GetPlayer(FactionOf(act["faction"]));
        var place = act.Place(act["from"], sector => target.AnyForcesIn(sector) > 0);
        var specialKind = target.Is(Faction.Blue) ? "advisors" : target.Is(Faction.White) ? "no-field" : "elite";
        var named = act["forces"] is JsonObject kinds ? kinds.First().Key : act.Flag("no-field") ? "no-field" : null;
        var count = act.Forces.Regular + act.Forces.Special + (act.Flag("no-field") ? 1 : 0);
        if (count > 1 || named is not (null or "regular") && named != specialKind)
        {
            throw new Unsupported("the event takes one force, either regular or of the faction's special kind");
        }
        var isSpecial = count == 0 ? target.ForcesIn(place) == 0 : named == specialKind;
        return new BrownRemoveForce(act.Game, act.Faction)
        {
            Target = target.Faction,
            Location = place,
            SpecialForce = isSpecial,
        };
    }
}
