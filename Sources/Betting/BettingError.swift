/// Why a stake, price, bonus or leg was refused.
package enum BettingError: Error, Equatable, Sendable {
    case notAnAmount(String)
    /// `1.000`: a thousand to some, one to others.
    case ambiguousAmount(String)
    case fractionOfACent
    case stakeOutOfRange
    case notAPrice(String)
    case priceOutOfRange(String)
    case americanPriceTooSmall(String)
    case badBonus(String)
    case tooManyLegs
    case priceNotOffered
    case notASystem(String)
    case legsDoNotFitSystem(needs: ClosedRange<Int>)
    case tooManyOutcomes
    case returnOutOfRange
}
