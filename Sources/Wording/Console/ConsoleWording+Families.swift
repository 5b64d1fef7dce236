import Club

extension ConsoleWording {
    package func willBeTold(_ count: Int, of all: Int) -> String { templates.willBeTold(count, of: all) }
    package func willBeTold(each counts: String) -> String { templates.willBeTold(each: counts) }
    package func correction(_ score: String) -> String { templates.correction(score) }
    package func describe(_ move: SeasonMove, to levels: String) -> String { templates.describe(move, to: levels) }
}
