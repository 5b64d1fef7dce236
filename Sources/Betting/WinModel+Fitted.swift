// Written by Scripts/fit_chances.py. docs/chances.md credits the data.
extension WinModel {
    static let weights: Weights = Weights(
        constant: -4.6779,
        ownGoals: 1.0139,
        otherGoals: 0.01,
        time: 0.151,
        secondHalf: 0.0661,
        justStarted: -0.688,
        firstStoppage: 1.2477,
        secondStoppage: 1.8655,
        drawishWhenLevel: -0.4388,
        oneUp: -0.0865,
        oneUpLate: -0.0336,
        moreUp: 0.0065,
        moreUpLate: -0.2286,
        oneDown: 0.0332,
        oneDownLate: 0.0797,
        moreDown: 0.1127,
        moreDownLate: -0.1265,
        menDown: -0.6199,
        menUp: 0.4838)
    static let totalWeights: [Double] = [-3.1142, -4.5944, -3.2023, -3.4897]
    static let power: Double = 1.017
    static let leaderTilt: Double = -0.1248
}
