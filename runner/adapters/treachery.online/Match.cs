/// <summary>
/// A game with the requests that led to it. One action may be several events, and the engine may refuse a late one,
/// so a refusal is made to change nothing by playing the game again.
/// </summary>
class Match(JsonNode start)
{
    /// <summary>A request that was served. <c>Karama</c> is who played one, unless that was sent ahead.</summary>
    record Request(Action<Session> Serve, bool IsAction = true, Faction? Karama = null);

    List<Request> served = [];

    public Session Session { get; private set; } = new(start);

    public object Act(JsonNode faction, JsonNode action)
    {
        var (verb, args) = action is JsonObject keyed ? keyed.Single() : new((string)action, null);
        var by = FactionOf(faction);
        var (before, events) = (served.ToList(), Session.EventCount);
        try
        {
            if (verb == "kull-wahad")
            {
                KullWahad(by);
            }
            else
            {
                var isInPlace = verb.EndsWith("karama") && (args["cancel"] ?? args["stop"]) == null;
                Serve(new(session => session.Act(by, verb, args), Karama: isInPlace ? by : null));
            }
            return Session.Standing();
        }
        catch (Refusal refusal)
        {
            if (Session.EventCount != events || served.Count != before.Count)
            {
                Replay(before);
            }
            var standing = Session.Standing();
            standing["refused"] = new { reason = refusal.Message };
            return standing;
        }
    }

    public object LetPass()
    {
        Serve(new(session => session.LetPass(), IsAction: false));
        return Session.Standing();
    }

    /// <summary>The engine takes the card ahead of the Karama that it answers, which is then tried again.</summary>
    void KullWahad(Faction by)
    {
        var last = served.FindLastIndex(request => request.IsAction);
        if (last < 0 || served[last] is not { Karama: { } target } karama || target == by)
        {
            Session.CheckKullWahad(by);
            throw new Unsupported("the event names a faction, and there is no purchase, fare or power to go before");
        }
        Replay(served[..last]);
        Serve(new(session => session.KullWahad(by, target)));
        var stopped = served.ToList();
        try
        {
            Serve(karama);
        }
        catch (Refusal)
        {
            Replay(stopped);
        }
    }

    void Serve(Request request)
    {
        request.Serve(Session);
        served.Add(request);
    }

    void Replay(List<Request> requests)
    {
        (Session, served) = (new Session(start), []);
        requests.ForEach(Serve);
        Session.ForgetUnasked();
    }
}
