using static Treachery.Shared.FactionAdvantage;

/// <summary>Cancels, purchases and special powers, as the engine's events.</summary>
static class Karamas
{
    public static GameEvent Event(Act act, Faction shipper, HashSet<Faction> done)
    {
        if (act.Flag("buy"))
        {
            return Auctions.OnItsMarket(new Bid(act.Game, act.Faction) { KarmaBid = true, KarmaCard = act.Karama });
        }
        var advantage = Advantage((string)act["cancel"], act.Game, shipper, done);
        var phase = act.Game.CurrentPhase;
        var hasPlanned = phase == Phase.BattlePhase && act.Game.CurrentBattle?.PlanOf(act.Faction) != null;
        if (hasPlanned || ComesTooLate(advantage, act.Game, phase))
        {
            throw new Unsupported("the engine wants this Karama earlier");
        }
        return new Karma(act.Game, act.Faction) { Card = act.Karama, Prevented = advantage };
    }

    public static GameEvent Special(Act act)
    {
        var game = act.Game;
        var by = act.Faction;
        return act.Args.AsObject().Select(pair => pair.Key).Min() switch
        {
            "buy" => new KarmaWhiteBuy(game, by) { Card = act.CardIn(game.WhiteCache, act["buy"]) },
            "from" => HandSwap(act),
            "see" => SeePlan(act),
            "sell" => new KarmaBrownDiscard(game, by)
            {
                CardToUse = act.Karama,
                Cards = act.Cards(act["sell"], act.Karama),
            },
            "stop" when by == Faction.Purple =>
                new KarmaRevivalPrevention(game, by) { Target = FactionOf(act["stop"]) },
            "stop" => new KarmaShipmentPrevention(game, by) { Target = FactionOf(act["stop"]) },
            "worm" => new KarmaMonster(game, by) { Territory = act.Territory(act["worm"]) },
            _ => new KarmaFreeRevival(game, by)
            {
                AmountOfForces = act.Forces.Regular,
                AmountOfSpecialForces = act.Forces.Special,
                Hero = act.Hero(act["leader"]),
            },
        };
    }

    static GameEvent SeePlan(Act act)
    {
        var look = new KarmaPrescience(act.Game, act.Faction);
        var isOpponent = act.Game.CurrentBattle?.OpponentOf(act.Player)?.Faction == FactionOf(act["see"]);
        return isOpponent || !look.IsApplicable(isHost: false)
            ? look
            : throw new Unsupported("the event shows the opponent's plan, and names nobody");
    }

    static GameEvent HandSwap(Act act)
    {
        var swap = new KarmaHandSwapInitiated(act.Game, act.Faction) { Target = FactionOf(act["from"]) };
        var wholeHand = act.Number("take") == act.Game.GetPlayer(swap.Target).TreacheryCards.Count;
        return wholeHand || !swap.IsApplicable(false) ? swap : throw new Unsupported("the event takes the whole hand");
    }

    /// <summary>Whether the engine has already looked for this cancel, as it does to offer an ability.</summary>
    static bool ComesTooLate(FactionAdvantage advantage, Game game, Phase phase) => advantage switch
    {
        FactionAdvantage.BlueAccompanies =>
            phase is Phase.BlueAccompaniesOrangeShip or Phase.BlueAccompaniesNonOrangeShip,
        BlueIntrusion => Prompts.IsIntrusion(phase),
        BlueCharity => phase is Phase.ClaimingCharity,
        BlackCallTraitorForAlly or BrownAudit or BrownReceiveForcePayment => phase > Phase.BattlePhase,
        GreyAllyDiscardingCard => phase is Phase.ReplacingCardJustWon,
        GreySelectingCardsOnAuction => phase is Phase.GreyRemovingCardFromBid,
        GreySwappingCard => phase is Phase.GreySwappingCard,
        OrangeDetermineMoveMoment => phase is Phase.OrangeShip,
        PurpleIncreasingRevivalLimits => game.FactionsWithIncreasedRevivalLimits.Length > 0,
        PurpleReplacingFaceDancer => phase is Phase.ReplacingFaceDancer,
        WhiteAuction => phase is Phase.WhiteAnnouncingAuction or Phase.WhiteSpecifyingAuction,
        WhiteBlackMarket => phase is Phase.BlackMarketAnnouncement,
        YellowControlsMonster => phase is Phase.YellowSendingMonsterA or Phase.YellowSendingMonsterB,
        _ => false,
    };

    static FactionAdvantage Advantage(string id, Game game, Faction shipper, HashSet<Faction> done) => id switch
    {
        "see-auction-card" => GreenBiddingPrescience,
        "see-spice-card" => GreenSpiceBlowPrescience,
        "prescience" => GreenBattlePlanPrescience,
        "kwisatz-haderach" => GreenUseMessiah,
        "voice" => BlueUsingVoice,
        "spiritual-advisor" => FactionAdvantage.BlueAccompanies,
        "advisor-flip" when Prompts.IsIntrusion(game.CurrentPhase) => BlueIntrusion,
        "advisor-flip" => shipper is Faction.None or Faction.Blue ? BlueAnnouncesBattle : BlueIntrusion,
        "charity" => BlueCharity,
        "worthless-as-karama" => BlueWorthlessAsKarma,
        "card-payment" => RedReceiveBid,
        "emperor-gift" => RedGiveSpiceToAlly,
        "emperor-revival" => RedLetAllyReviveExtraForces,
        "sardaukar" => RedSpecialForceBonus,
        "fremen-movement" => YellowExtraMove,
        "worm-immunity" => YellowProtectedFromMonster,
        "fremen-ally-help" when game.CurrentMainPhase == MainPhase.Blow => YellowProtectedFromMonsterAlly,
        "storm-foresight" => YellowStormPrescience,
        "extra-worm" => YellowControlsMonster,
        "worm-ride" => FactionAdvantage.YellowRidesMonster,
        "storm-losses" => YellowProtectedFromStorm,
        "fedaykin" => YellowSpecialForceBonus,
        "free-support" => YellowNotPayingForBattles,
        "shipment-payment" => OrangeReceiveShipment,
        "half-price" => shipper == Faction.Orange ? OrangeShipmentsDiscount : OrangeShipmentsDiscountAlly,
        "special-shipment" => OrangeSpecialShipments,
        "any-order" => OrangeDetermineMoveMoment,
        "bonus-card" => BlackFreeCard,
        "ally-traitor" => BlackCallTraitorForAlly,
        "capture" => BlackCaptureLeader,
        "choam-charity" => BrownControllingCharity,
        "choam-treachery" => BrownDiscarding,
        "choam-revival" => BrownRevival,
        "choam-inflation" => FactionAdvantage.BrownEconomics,
        "choam-forces" => BrownReceiveForcePayment,
        "choam-auditor" => BrownAudit,
        "richese-cache-auction" => WhiteAuction,
        "richese-no-field" => WhiteNofield,
        "richese-black-market" => WhiteBlackMarket,
        "ixian-bidding" => GreySelectingCardsOnAuction,
        "ixian-technology" => GreySwappingCard,
        "ixian-ally-card" => GreyAllyDiscardingCard,
        "ixian-stronghold" => GreyMovingHms,
        "ixian-movement" => GreyCyborgExtraMove,
        "ixian-cyborgs" => GreySpecialForceBonus,
        "ixian-suboids" => GreyReplacingSpecialForces,
        "tleilaxu-limit" => PurpleIncreasingRevivalLimits,
        "tleilaxu-price" => Tleilaxu.Discount(game, done),
        "tleilaxu-payment" or "tleilaxu-income" => PurpleReceiveRevive,
        "tleilaxu-early-revival" => PurpleEarlyLeaderRevive,
        "tleilaxu-face-dancer" => PurpleReplacingFaceDancer,
        "ghola" => PurpleReviveGhola,
        _ => throw new Unsupported($"the engine has no name for the ability `{id}`"),
    };
}
