import Betting
import FoundationEssentials
import Sport
import TestSupport
import Testing
import Updates

@testable import Storage

@Test(arguments: [0, 1, 50, 101])
func anUpdateThatIsEncodedInPartsReadsBackWhole(count: Int) throws {
    let ids = (0..<count).map { MatchID(rawValue: String($0)) }
    let quotes = ids.map { Quote.example($0) }
    let matches = ids.map { Match.example($0) }
    for content in [Update.Content.matches(matches), .matches(matches, odds: quotes), .odds(quotes), .teams([])] {
        // The name looks like the empty lists that the parts are put into.
        let update = Update(
            .matches(), provider: #""_0":[] "odds":[]"#, date: .distantPast, interval: 20, content: content)
        #expect(try JSONDecoder().decode(Update.self, from: update.storedJSON()) == update)
    }
}
