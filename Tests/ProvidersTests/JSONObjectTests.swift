import FoundationEssentials
import Testing

@testable import Providers

extension JSONObject {
    init?(json: String) {
        let data = Data(json.utf8)
        guard let document = JSONDocument(data, shape: JSONShape(data)) else { return nil }
        self.init(document)
    }
}

@Suite struct JSONObjectTests {
    @Test(arguments: [
        (#""plain""#, "plain"), (#""Caffè \"Àncora\"""#, "Caffè \"Àncora\""), (#""a\/b\u00e9\ud83c\udfc6""#, "a/bé🏆"),
        (#"" two\n lines ""#, "two lines"), ("3", "3"), ("3.0", "3"), ("-0.25", "-0.25"), ("1e3", "1000"),
        (#""""#, nil), ("null", nil), ("true", nil), ("[1]", nil), (#"{"a":1}"#, nil), ("1.2.3", nil),
        ("1e999", nil),
    ])
    func aFieldIsReadAsText(value: String, expected: String?) throws {
        let object = try #require(JSONObject(json: #"{"before":{"field":"no"}, "field" : \#(value) }"#))
        #expect(object["field"] == expected)
    }

    @Test(arguments: [#""it\'s""#, #""cut \ud83c""#])
    func aBadEscapeCostsOnlyItsOwnField(value: String) throws {
        let object = try #require(JSONObject(json: #"{"bad":\#(value),"good":"2"}"#))
        #expect(object["bad"] == nil)
        #expect(object["good"] == "2")
    }

    @Test func aKeyMayBeEscapedAndTheFirstOfTwoCounts() throws {
        let object = try #require(JSONObject(json: #"{"o\u002b2.5":"1.90","score":1,"score":2,}"#))
        #expect(object["o+2.5"] == "1.90")
        #expect(object["score"] == "1")
    }

    @Test func whatIsNotAnObjectKeepsItsPlaceInAListAndHasNoFields() throws {
        let object = try #require(JSONObject(json: #"{"rows":[{"id":1},null,["id",2],"id",{"id":3}],"none":null}"#))
        #expect(object.list("rows").map { $0["id"] } == ["1", nil, nil, nil, "3"])
        #expect(object.wholeList("none") == nil)
        #expect(object.object("none") == nil)
    }

    @Test(arguments: [
        "", "7", #""text""#, "{", #"{"a":1"#, #"{"a":1]"#, #"{"a"}"#, #"{"a":}"#, #"{"a" "b"}"#, #"{"a":1 2}"#,
        #"{"a":"1" "b":"2"}"#, #"{"a":"1":"2"}"#, #"{a:1}"#, #"{1:1}"#, "[1 2]", "[,1]", "[1:2]", #"["a":1]"#, "[[]:2]",
        "[{}{}]", "[0x10]", "[nan]", "[tru]", #"{"a":1"b":2}"#, "{}{}", "{} x", "[]]", "[1\u{0}]", #"{"a":{}:,"b":1}"#,
    ])
    func whatIsNotJSONIsRefused(json: String) { #expect(JSONObject(json: json) == nil) }
}
