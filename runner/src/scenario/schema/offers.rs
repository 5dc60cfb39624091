//! Ways of writing a schema that decide what an editor offers, and leave what it accepts unchanged.
//!
//! The YAML language server makes its completions from the form of a schema, and for the plainest forms it makes wrong
//! ones. Each function here says which one it prevents. `tests/commands/editor` checks them against the server.

use serde_json::{Map as Object, Value, json};

/// Checks a value, and offers no word for it. The server looks under `then` for the keys of a map, but not for values.
pub fn unoffered(schema: Value) -> Value {
    json!({ "if": true, "then": schema })
}

/// The schema of a key that is inserted as `key: `. Without an `anyOf`, the server leaves out the colon, or adds a 0
/// whatever the range, or adds new lines even inside `{}`.
pub fn after_colon(schema: Value) -> Value {
    if schema.get("anyOf").is_some() { schema } else { json!({ "anyOf": [true], "allOf": [schema] }) }
}

/// The schema of a list's item, or of one form of it, with an `allOf` that asks for nothing. The server then offers no
/// `- ` for it, which is wrong inside `[]`, and offers its words only where it offers no keys. A word that it offers as
/// both is inserted as `word: word`.
pub fn unmixed(mut schema: Value) -> Value {
    schema["allOf"] = json!([true]);
    schema
}

/// Adds a condition to a map, apart from its keys. If `required` stands beside them, the server offers the required keys
/// together on several lines, even inside `{}`.
pub fn add_condition(map: &mut Value, condition: Value) {
    map["if"] = json!(true);
    match &mut map["then"]["allOf"] {
        Value::Array(conditions) => conditions.push(condition),
        none => *none = json!([condition]),
    }
}

/// Holds for a map in which none of these keys has a value. The word that is being typed counts as a key without one.
pub fn lacking<'a>(keys: impl IntoIterator<Item = &'a str>) -> Value {
    json!({ "properties": Object::from_iter(keys.into_iter().map(|key| (key.into(), json!({ "type": "null" })))) })
}

/// Stops a map from offering one of its keys, and gives the schema by which a condition can offer it instead.
pub fn withhold(map: &mut Value, key: &str) -> (String, Value) {
    let schema = &mut map["properties"][key];
    schema["doNotSuggest"] = json!(true);
    (key.into(), key_with_value(schema["description"].as_str().unwrap_or_default()))
}

/// Offers `key: `, and checks nothing.
pub fn key_with_value(about: &str) -> Value {
    json!({ "anyOf": [true], "description": about })
}

/// Offers a key as a word with no colon, and checks nothing.
pub fn key_alone(about: &str) -> Value {
    json!({ "description": about })
}

/// Offers a key of a map only while none of its rivals is given.
pub fn offer_unless(map: &mut Value, key: &str, rivals: &[&str]) {
    let offered = Object::from_iter([withhold(map, key)]);
    add_condition(map, json!({ "if": lacking(rivals.iter().copied()), "then": { "properties": offered } }));
}

/// Stops the keys of a map from being offered in place of a list's item that is text with this pattern. The server takes
/// its keys from the text's own schema, if that has `properties`.
pub fn offer_no_keys_for(text: &mut Value, pattern: &str) {
    text["if"] = json!({ "pattern": pattern });
    text["then"] = json!({ "properties": {} });
}

/// Has a list offer these snippets after an item that is one of `words` and a space.
///
/// There the server takes the cursor to be between items, and inserts what the list's items offer with the word left
/// in place. It takes snippets from any depth of `items`. At the second depth they are not also offered in place of the word.
pub fn offer_after(list: &mut Value, words: &[&str], snippets: Value) {
    list["if"] = json!({ "contains": { "type": "string", "pattern": format!("^({})$", words.join("|")) } });
    list["then"] = json!({ "items": unmixed(json!({ "items": { "defaultSnippets": snippets } })) });
}
