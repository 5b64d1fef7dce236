/// Why a change to the club's records was refused.
package enum ClubError: Error, Equatable, Sendable {
    /// Someone else changed or removed it since it was read.
    case changedMeanwhile
    case usernameTaken
    case lastAdministrator
    case tooManyWaiting
    case followsTooMany(most: Int)
    case nameInRanking
    case accountInRanking
    case rankingFull
    case ageGroupInUse(AgeGroup.ID)
    case tooManyPromotions(most: Int)
    case tooMany(most: Int)
    case nameTaken
    /// A team or a competition that matches refer to.
    case hasMatches
    case calledOff
}
