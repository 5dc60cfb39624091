// The line protocol: a request of JSON in, an answer of JSON out.

using System.Text.Json;

Match match = null;
while (Console.ReadLine() is { } line)
{
    Console.WriteLine(Serve(line));
}

string Serve(string line)
{
    try
    {
        return JsonSerializer.Serialize(Answer(JsonNode.Parse(line)));
    }
    catch (Unsupported unsupported)
    {
        return JsonSerializer.Serialize(new { unsupported = unsupported.Message });
    }
    catch (Exception error)
    {
        Console.Error.WriteLine(error);
        return JsonSerializer.Serialize(new { error = error.Message });
    }
}

object Answer(JsonNode request)
{
    switch ((string)request["op"])
    {
        case "hello":
            return Hello.Answer;
        case "start":
            match = new Match(request["start"]);
            return match.Session.Standing();
        case "act":
            return match.Act(request["faction"], request["action"]);
        case "let-pass":
            return match.LetPass();
        case "view":
            return new { view = match.Session.View() };
        default:
            throw new ArgumentException($"unknown request {request["op"]}");
    }
}

/// <summary>The engine's own reason for not taking an event.</summary>
class Refusal(string reason) : Exception(reason);

/// <summary>A request that none of the engine's events can express.</summary>
class Unsupported(string reason) : Exception(reason);
