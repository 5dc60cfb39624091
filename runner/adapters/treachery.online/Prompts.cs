/// <summary>A point at which the engine waits. Only a window or a phase start has a way to let it pass.</summary>
record Prompt(string Name, Faction[] Factions, Action LetPass = null);

/// <summary>Names the engine's phases as the suite's prompts.</summary>
class Prompts(Table table, Shipping shipping, Battles battles, Conclusion conclusion)
{
    readonly Game game = table.Game;
    int turnBlowBegan;

    /// <summary>Who has said `done` in a Nexus, charity or revival, which the engine's host ends for all.</summary>
    public HashSet<Faction> Done { get; } = [];

    public bool AsksEveryone =>
        game.CurrentPhase is Phase.AllianceA or Phase.AllianceB or Phase.ClaimingCharity or Phase.Resurrection;

    public static bool IsIntrusion(Phase phase) => phase.ToString().StartsWith("BlueIntruded");

    /// <summary>Goes past the pauses that the suite does not name, up to a prompt or the end of the game.</summary>
    public Prompt Next()
    {
        while (game.CurrentPhase != Phase.GameEnded)
        {
            if ((conclusion.Window() ?? Present()) is { } prompt)
            {
                return prompt;
            }
            if (game.CurrentPhase == Phase.Auditing)
            {
                table.Play(new Audited(game, Faction.Brown));
                continue;
            }
            if (conclusion.IsReady)
            {
                Conclude();
                continue;
            }
            Done.Clear();
            table.EndPause();
        }
        return null;
    }

    Prompt Present() => game.CurrentPhase switch
    {
        // The pause that opens the Spice Blow is also the one for Thumper.
        Phase.Thumper when game.Applicable(Rule.ExpansionTreacheryCards) => turnBlowBegan == game.CurrentTurn
            ? new("thumper", Everyone, table.EndPause)
            : new("phase-start", [], () => turnBlowBegan = game.CurrentTurn),
        Phase.Thumper or Phase.BeginningOfCharity or Phase.BeginningOfBidding or Phase.BeginningOfResurrection
            or Phase.BeginningOfShipAndMove or Phase.BeginningOfBattle or Phase.BeginningOfCollection =>
            new("phase-start", [], table.EndPause),
        Phase.WaitingForNextBiddingRound or Phase.BattleReport when SemutaTakers is [_, ..] =>
            new("semuta-drug", SemutaTakers, table.EndPause),
        Phase.BattleReport when game.NextPlayerToBattle != null => null,
        Phase.StormReport or Phase.BlowReport or Phase.CharityReport or Phase.BiddingReport or Phase.ResurrectionReport
            or Phase.ShipmentAndMoveConcluded or Phase.BattleReport or Phase.CollectionReport or Phase.TurnConcluded =>
            new("phase-end", Everyone, table.EndPause),
        Phase.TradingCards =>
            new("phase-end", table.Able<CardTraded>(), () => throw new Unsupported("no event declines a trade")),

        Phase.BluePredicting => Decision<BluePrediction>("predict"),
        Phase.SelectingTraitors => Decision<TraitorsSelected>("keep-traitor"),
        Phase.YellowSettingUp => Decision<PerformYellowSetup>("place"),
        Phase.BlueSettingUp => Decision<PerformBluePlacement>("place"),
        Phase.GreySelectingCard => Decision<GreySelectedStartingCard>("keep-card"),
        Phase.HmsMovement => Window("move-stronghold", new PerformHmsMovement(game, Faction.Grey) { Passed = true }),
        Phase.DiallingStorm => Decision<StormDialled>("dial"),
        Phase.HmsPlacement => Decision<PerformHmsPlacement>("place-stronghold"),
        Phase.MetheorAndStormSpell => new("storm-cards", Everyone, table.EndPause),
        Phase.StormLosses => StormLosses.Window(table),

        // No event declines an additional worm, so it goes where the first has just been.
        Phase.YellowSendingMonsterA or Phase.YellowSendingMonsterB =>
            Window("send-worm", new YellowSentMonster(game, Faction.Yellow) { Territory = game.Monsters[0].Territory }),
        Phase.HarvesterA or Phase.HarvesterB => new("harvester", Everyone, table.EndPause),
        Phase.AllianceA or Phase.AllianceB => UntilAllAreDone("nexus"),
        Phase.YellowRidingMonsterA or Phase.YellowRidingMonsterB =>
            Window("ride", new YellowRidesMonster(game, Faction.Yellow) { Passed = true }),
        Phase.ClaimingCharity => UntilAllAreDone("charity"),

        Phase.BlackMarketAnnouncement =>
            Window("black-market", new WhiteAnnouncesBlackMarket(game, Faction.White) { Passed = true }),
        Phase.BlackMarketBidding => Decision<BlackMarketBid>("bid"),
        Phase.WhiteAnnouncingAuction => Decision<WhiteAnnouncesAuction>("cache-auction"),
        Phase.WhiteSpecifyingAuction => Decision<WhiteSpecifiesAuction>("offer"),
        Phase.GreyRemovingCardFromBid => Decision<GreyRemovedCardFromAuction>("put-back"),
        Phase.GreySwappingCard => Window("technology", new GreySwappedCardOnBid(game, Faction.Grey) { Passed = true }),
        Phase.Bidding => Decision<Bid>("bid"),
        Phase.ReplacingCardJustWon =>
            Window("replace-card", new ReplacedCardWon(game, game.FactionThatMayReplaceBoughtCard) { Passed = true }),
        Phase.WhiteKeepingUnsoldCard => Decision<WhiteKeepsUnsoldCard>("unsold"),
        Phase.Resurrection => UntilAllAreDone("revival"),

        _ when shipping.Current != Faction.None => shipping.Prompt(),
        Phase.BlueAccompaniesOrangeShip or Phase.BlueAccompaniesNonOrangeShip =>
            Window("accompany", new BlueAccompanies(game, Faction.Blue)),
        var phase when IsIntrusion(phase) => Window("intrusion", new BlueFlip(game, Faction.Blue)),

        Phase.BattlePhase when game.CurrentBattle == null => Decision<BattleInitiated>("fight"),
        Phase.BattlePhase => Decision<Battle>("plan"),
        Phase.MeltingRock => Decision<RockWasMelted>("stone-burner"),

        // One pause covers every window from the reveal to the result, so it has the name of the last.
        Phase.CallTraitorOrPass when game.IsPlaying(Faction.White) => new("aggressor", Combatants, battles.Resolve),
        Phase.CallTraitorOrPass => new("call-traitor", table.Able<TreacheryCalled>(), battles.Resolve),
        Phase.AvoidingAudit => Window("buy-off-audit", new AuditCancelled(game, game.Auditee.Faction)),
        Phase.CaptureDecision => Window("capture", new Captured(game, Faction.Black) { Passed = true }),
        Phase.BattleConclusion when game.BlackVictim != null => Decision<BattleConcluded>("captive"),
        Phase.BattleConclusion when conclusion.IsReady => null,
        Phase.BattleConclusion when SemutaTakers is [_, ..] => new("semuta-drug", SemutaTakers, Conclude),
        Phase.BattleConclusion => new("discard", table.Able<BattleConcluded>(), Conclude),
        Phase.RevealingFacedancer =>
            Window("face-dance", new FaceDancerRevealed(game, Faction.Purple) { Passed = true }),

        Phase.Contemplate => new("inflation", table.Able<BrownEconomics>(), table.EndPause),
        Phase.ReplacingFaceDancer =>
            Window("exchange-face-dancer", new FaceDancerReplaced(game, Faction.Purple) { Passed = true }),
        Phase.Clairvoyance => Decision<ClairVoyanceAnswered>("answer"),
        Phase.SearchingDiscarded => Decision<DiscardedSearched>("take-card"),
        Phase.PerformingKarmaHandSwap => Decision<KarmaHandSwap>("return-cards"),
        _ => null,
    };

    Faction[] Everyone => [.. game.Players.Select(player => player.Faction)];

    Faction[] Combatants => [game.CurrentBattle.Aggressor, game.CurrentBattle.Defender];

    Faction[] SemutaTakers => table.Able<DiscardedTaken>();

    void Conclude() => conclusion.Play(game.BattleWinner.Value);

    Prompt Decision<T>(string name) where T : GameEvent => new(name, table.Able<T>());

    Prompt Window(string name, GameEvent declining) => new(name, [declining.Initiator], () => table.Play(declining));

    Prompt UntilAllAreDone(string name) =>
        Done.Count < game.Players.Count ? new(name, [.. Everyone.Except(Done)]) : null;
}
