using System.Text.Json;
using System.Text.Json.Serialization;

namespace Marbled;

public partial class MarbledClient
{
    static partial void UpdateJsonSerializerSettings(JsonSerializerOptions settings)
    {
        // A null can mean something: `seat: null` makes a game that you host and do not play.
        settings.DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull;
        settings.Converters.Add(new OpenEventConverter());
    }
}

/// <summary>Reads an event from a later release as an UnknownEvent. NSwag's converter would throw.</summary>
class OpenEventConverter : JsonConverter<GameEventBase>
{
    public override GameEventBase Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options)
    {
        var json = JsonElement.ParseValue(ref reader);
        var known = Type.GetType($"Marbled.{json.GetProperty("type").GetString()}");
        var subtype = known?.IsSubclassOf(type) == true ? known : typeof(UnknownEvent);
        return (GameEventBase)json.Deserialize(subtype, options);
    }

    public override void Write(Utf8JsonWriter writer, GameEventBase value, JsonSerializerOptions options) =>
        JsonSerializer.Serialize(writer, value, value.GetType(), options);
}
