/// <summary>One game: hands each request to the part that translates it, and says where the game then stands.</summary>
class Session
{
    readonly Game game;
    readonly Chance chance;
    readonly Table table;
    readonly Permits permits;
    readonly Shipping shipping;
    readonly Battles battles;
    readonly Conclusion conclusion;
    readonly Prompts prompts;
    readonly LastBattle lastBattle;
    List<object> unasked = [];
    Prompt prompt;

    public Session(JsonNode start)
    {
        game = Setup.NewGame(start);
        chance = new Chance(game, start["deal"] ?? new JsonObject());
        table = new Table(game, chance);
        permits = new Permits(table);
        shipping = new Shipping(table, permits);
        battles = new Battles(table);
        conclusion = new Conclusion(table);
        prompts = new Prompts(table, shipping, battles, conclusion);
        lastBattle = new LastBattle(game);
        table.Played += _ => lastBattle.Update();
        table.Played += NoteUnasked;
        prompt = prompts.Next();
    }

    public int EventCount => game.EventCount;

    public void Act(Faction faction, string verb, JsonNode args)
    {
        Translate(new Act(game, game.GetPlayer(faction), verb, args));
        GoOn();
    }

    public void LetPass()
    {
        if (game.CurrentPhase == Phase.HmsMovement
            && game.ResourcesOnPlanet.ContainsKey(game.Map.HiddenMobileStronghold.AttachedToLocation))
        {
            // The event that declines the move takes the spice where the stronghold stands.
            unasked.Add(new { faction = "ixians", action = JsonNode.Parse("""{"move-stronghold": {"route": []}}""") });
        }
        prompt.LetPass();
        GoOn();
    }

    public void CheckKullWahad(Faction by) => table.Check(new BrownKarmaPrevention(game, by));

    public void KullWahad(Faction by, Faction target)
    {
        table.Play(new BrownKarmaPrevention(game, by) { Target = target });
        GoOn();
    }

    public void ForgetUnasked() => unasked = [];

    public object View()
    {
        RequireNothingHeld();
        var view = GameView.Of(game);
        view["prompt"] = PromptView();
        view["battle"] = lastBattle.View;
        return view;
    }

    public Dictionary<string, object> Standing()
    {
        var standing = new Dictionary<string, object>
        {
            ["turn"] = game.CurrentTurn,
            ["phase"] = PhaseId(game),
            ["prompt"] = PromptView(),
            ["unasked"] = unasked,
            ["misdeal"] = chance.Misdeal,
        };
        ForgetUnasked();
        return standing;
    }

    void GoOn()
    {
        permits.Renew();
        prompt = prompts.Next();
    }

    object PromptView() =>
        prompt == null ? null : new { name = prompt.Name, factions = prompt.Factions.Select(faction => Id(faction)) };

    void Translate(Act act)
    {
        if (prompts.Done.Contains(NotYetDone(act)))
        {
            throw new Unsupported("the engine has no `done` here: its host ends the phase for everyone");
        }
        if (act.Verb == "amal" && prompt?.Name == "thumper" && act.Player.Has(TreacheryCardType.Amal))
        {
            throw new Unsupported("the engine has one pause for the start of the Spice Blow and for Thumper");
        }
        if (act.Verb is "take-card" or "semuta-drug")
        {
            RequireNothingHeld();
        }
        Action<Act> translate = act.Verb switch
        {
            "done" when prompts.AsksEveryone => Done,
            "done" => shipping.Done,
            "jubba-cloak" => _ => StormLosses.JubbaCloak(table, act),
            "take-turn" => shipping.TakeTurn,
            "wait" => shipping.Wait,
            "ship" => shipping.Ship,
            "hajr" => shipping.HoldHajr,
            "ornithopter" => shipping.Ornithopter,
            "move" => shipping.Move,
            "plan" => battles.Plan,
            "poison-tooth" => battles.UseTooth,
            "replace-cyborgs" => conclusion.ReplaceCyborgs,
            "discard" => conclusion.Discard,
            "take-token" => conclusion.TakeToken,
            "captive" => _ => conclusion.Play(act.Faction, killCaptive: act.Word == "kill"),
            "move-stronghold" => _ => Ixians.MoveStronghold(table, act),
            "face-dance" => _ => Tleilaxu.FaceDance(table, act, battles.Sectors),
            "offer-revival" => _ => Tleilaxu.OfferRevival(table, act),
            "permit" => permits.Change,
            "sell" => Sell,
            "karama" when act["ship"] != null => shipping.HoldKarama,
            "karama" => _ => table.Play(Karamas.Event(act, shipping.Current, prompts.Done)),
            "special-karama" when act["route"] != null => _ => Ixians.SpecialKarama(table, act),
            "special-karama" => _ => table.Play(Karamas.Special(act)),
            _ => _ => table.Play(Events.For(act)),
        };
        translate(act);
    }

    /// <summary>The faction that must not have said `done`, if the action has one.</summary>
    static Faction NotYetDone(Act act) => act.Verb switch
    {
        "ally" or "break-alliance" or "claim-charity" or "revive" or "done" => act.Faction,
        "raise-limit" => FactionOf(act.Args),
        "offer-revival" => act.Hero(act["leader"]).Faction,
        _ => Faction.None,
    };

    void Done(Act act)
    {
        Tleilaxu.WithdrawOffer(table, act.Faction);
        prompts.Done.Add(act.Faction);
    }

    void RequireNothingHeld()
    {
        if (shipping.HoldsCard || conclusion.HoldsSomething)
        {
            throw new Unsupported("a card or a choice of the script still waits for the engine's event");
        }
    }

    /// <summary>The engine sells one card at a time.</summary>
    void Sell(Act act)
    {
        var cards = act.Cards(act.Args) is [_, ..] named ? named : throw new Unsupported("the event sells a card");
        cards.ForEach(card => table.Play(new BrownDiscarded(game, act.Faction) { Card = card }));
    }

    void NoteUnasked(Phase before)
    {
        var entered = game.CurrentPhase;
        if (before == Phase.BeginningOfCharity && entered == Phase.ClaimingCharity)
        {
            game.HasActedOrPassed.ForEach(paid => unasked.Add(new { faction = Id(paid), action = "claim-charity" }));
        }
        if (before == Phase.CallTraitorOrPass && entered == Phase.AvoidingAudit)
        {
            unasked.Add(new { faction = "choam", action = "audit" });
        }
    }
}
