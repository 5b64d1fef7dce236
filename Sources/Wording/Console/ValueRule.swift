/// What a setting's value must be, in few enough forms that each language can word them.
package enum ValueRule: Equatable, Sendable {
    case oneLine
    case noSpaces
    case wholeNumber(in: ClosedRange<Int>)
    case oneOf([String])
    case like(String)
}
