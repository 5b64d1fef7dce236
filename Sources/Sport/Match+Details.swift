extension Match {
    /// The match with details added from a fuller version, which may be older or newer.
    ///
    /// Score and status stay as they are, and details from later than they show are left out.
    package func addingDetails(from details: Match) -> Match {
        let details = details.withSides(asIn: self)
        var match = self
        match.isBrief = nil
        match.round = round ?? details.round
        match.stadium = stadium ?? details.stadium
        match.referee = referee ?? details.referee
        match.closingOdds = closingOdds ?? details.closingOdds
        if meetings.isEmpty { match.meetings = details.meetings }
        if let fuller = details.scorecard {
            match.scorecard = scorecard?.addingDetails(from: fuller, madeAt: details.score, to: score)
        }
        for side in Side.allCases where !details.lineups[side].isEmpty {
            match.lineups[side] = details.lineups[side]
            match.lineups[side].substitutions.removeAll { !hasReached($0.minute) }
        }
        guard score != nil, detail != .awarded else { return match }

        if !hasAllGoals, details.score == score, details.hasAllGoals { match.goals = details.goals }
        for (index, goal) in match.goals.enumerated() where goal.assist == nil {
            match.goals[index].assist =
                details.goals.first { $0.score == goal.score && $0.player == goal.player }?.assist
        }
        if shots.isEmpty { match.shots = details.shots.filter { hasReached($0.minute) } }
        if status == .shootout || shootout != nil { match.kicks = kicks ?? details.kicks }
        if cards.isEmpty { match.cards = details.cards.filter { hasReached($0.minute) } }
        if !details.statistics.isEmpty, statistics.isEmpty || !isWellAhead(of: details) {
            match.statistics = details.statistics
        }
        match.normalTimeScore = normalTimeScore ?? (status.isFinished ? details.normalTimeScore : nil)
        match.halfTimeScore =
            halfTimeScore ?? (hasReached(Minute(format.startOfSecondHalf)) ? details.halfTimeScore : nil)
        return match
    }

    /// The match with the scorers and cards of an earlier version, where its own list has fewer.
    package func keepingIncidents(of earlier: Match) -> Match {
        guard score != nil else { return self }
        var match = self
        if goals.count < earlier.goals.count, score?.less(earlier.score ?? .goalless) != nil {
            match.goals = earlier.goals
        }
        if cards.isEmpty { match.cards = earlier.cards }
        return match.withoutExtraGoals
    }

    /// The match without what only its own screen shows, for long lists.
    package var inBrief: Match {
        var match = self
        match.lineups = Sides { _ in Lineup() }
        match.statistics = []
        match.shots = []
        match.scorecard = scorecard?.inBrief
        match.isBrief = true
        return match
    }

    private func isWellAhead(of other: Match) -> Bool {
        if other.status.isFinished { return false }
        if status.isFinished { return true }
        let ownMinute = status.minute?.regular ?? 0
        let otherMinute = other.status.minute?.regular ?? format.halfTime
        return ownMinute > otherMinute + 5
    }

    private func hasReached(_ minute: Minute?) -> Bool {
        guard score != nil else { return false }
        guard let minute else { return true }
        if let clock = status.minute { return minute.regular <= clock.regular }
        // Substitutions at half time are dated to the first minute after it.
        return status != .halfTime || minute.regular <= format.startOfSecondHalf
    }
}
