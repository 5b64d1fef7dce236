import Device
import Foundation
import Testing

@Suite struct CardFileTests {
    private let clean = "country = IT\nnetwork = Caffè #1\npassword = a;b = c #d\n"

    @Test(arguments: [String.Encoding.utf8, .utf16, .windowsCP1252])
    func aFileAsNotepadSavesItGivesTheSameNetwork(encoding: String.Encoding) throws {
        let typed = "[Wi-Fi]\r\n\r\n# Ours\r\nCountry: Italy \r\nSSID=“Caffè #1”\r\n\tPASSWORD = a;b = c #d"
        let expected = try WiFiNetwork(country: "it", name: "Caffè #1", password: "a;b = c #d")
        #expect(try WiFiNetwork(cardFile: #require(typed.data(using: encoding))) == expected)
        #expect(try WiFiNetwork(cardFile: Data(clean.utf8)) == expected)
    }

    @Test(arguments: [
        ("network = A\npassword = t0p-secret", "country = IT"),
        ("country = IT\npassword = t0p-secret", "network = NAME"),
        ("country = IT\nnetwork = A\npassword = t0p", "8 to 63"), ("country = IT\nt0p-secret", "line 2 should start"),
        ("network = A\nssid = t0p", "line 2 gives a second network"),
    ])
    func aMistakeIsNamedAndNoPasswordIsRepeated(text: String, words: String) {
        let error = #expect(throws: CardFile.Mistake.self) { try WiFiNetwork(cardFile: Data(text.utf8)) }
        #expect(error?.description.contains(words) == true)
        #expect(error?.description.contains("t0p") == false)
    }

    @Test func noValueCanAddALineToTheRequest() {
        #expect(throws: WiFiNetwork.Problem.name) { try WiFiNetwork(country: "IT", name: "A\nB", password: "") }
        #expect(throws: WiFiNetwork.Problem.password) {
            try WiFiNetwork(country: "IT", name: "A", password: "12345678\nkeep")
        }
    }
}
