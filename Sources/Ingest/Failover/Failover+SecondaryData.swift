import Betting
import Core
import FoundationEssentials
import Sport
import Updates

/// Everything but the day's scores. A league's table, fixtures and teams each come from the first provider at which they
/// have not failed, and a match's details from the one that gives its score.
extension Failover {
    mutating func receiveSecondary(_ update: Update, from provider: Int, at now: ClockReading) {
        var shared = update
        shared.key = sharedKey(update.key, at: provider)
        let league = shared.key.part
        let givesPrices = configuration.priceProviders?.contains(provider) ?? true
        switch update.content {
        case .matches(let own, let quotes):
            let matches = share(own, from: provider, at: now)
            shared.content = .matches(matches, odds: givesPrices ? quotes.map { share($0, from: provider) } : nil)

        case .odds(let quotes):
            shared.content = .odds(share(quotes, from: provider))
        case .predictions(let predictions):
            let moved = predictions.compactMap { own, prediction -> (MatchID, Prediction)? in
                guard let id = register.sharedID(of: own, at: provider),
                    register.link(to: id, at: provider)?.isSwapped == false
                else { return nil }
                return (id, prediction)
            }
            shared.content = .predictions(Dictionary(moved) { first, _ in first })
        case .table(var table):
            table.league = League(id: league, name: table.league.name, country: table.league.country)
            for group in table.groups.indices {
                for row in table.groups[group].rows.indices {
                    table.groups[group].rows[row].team = register.team(
                        table.groups[group].rows[row].team, from: provider, in: league)
                }
            }
            shared.content = .table(table)
        case .teams(let teams):
            shared.content = .teams(teams.map { register.team($0, from: provider, in: league) })
        default:
            break
        }
        secondary.receive(shared, from: provider, at: now.uptime)
    }

    mutating func serveSecondary(at now: ClockReading) -> [Update] {
        secondary.forgetOld(at: now.uptime)
        askForSecondary()
        return secondary.subjects.flatMap { subject -> [Update] in
            if subject.kind == .details {
                guard let (provider, _) = source(of: MatchID(rawValue: subject.part)) else { return [] }
                let name = configuration.providers[provider].name
                return secondary.withdraw(subject, unlessFrom: name, at: now)
                    + secondary.take(subject, from: provider, at: now)
            }
            let candidates = candidates(for: subject)
            let provider = candidates.first { !isFailing(subject, at: $0) } ?? candidates.first
            return provider.map { secondary.take(subject, from: $0, at: now) } ?? []
        }
    }

    /// The providers that a subject may come from, in order.
    private func candidates(for subject: SecondaryData.Subject) -> [Int] {
        let providers = configuration.scoreProviders
        return switch DataKey(subject.kind, part: subject.part) {
        case .table(let league), .fixtures(let league, _), .teams(let league), .season(let league, _),
            .legMatches(let league?, _):
            carriers(of: league, among: providers)
        default:
            providers.filter { secondary.hasAnswered(subject, at: $0) }
        }
    }

    /// A provider that could not even list its leagues may never be asked for the rest.
    private func isFailing(_ subject: SecondaryData.Subject, at provider: Int) -> Bool {
        secondary.isFailing(subject, at: provider)
            || !secondary.hasAnswered(subject, at: provider) && !directory.hasList(of: provider)
                && states[provider].listFault != nil
    }

    private mutating func askForSecondary() {
        let wanted = demand.withoutClub
        for league in wanted.leagues {
            ask(for: [.table, .fixtures].map { SecondaryData.Subject($0, of: league) }, of: league) { demand, own, _ in
                demand.leagues.append(own)
                demand.wantsBrackets = wanted.wantsBrackets
            }
        }
        for league in wanted.teams {
            ask(for: [SecondaryData.Subject(.teams, of: league)], of: league) { demand, own, _ in
                demand.teams.append(own)
            }
        }
        if let range = wanted.seasonRange {
            ask(for: [SecondaryData.Subject(.season, of: range.league)], of: range.league) { demand, own, _ in
                demand.seasonRange = Demand.SeasonRange(league: own, months: range.months)
            }
        }
        for id in wanted.allMatches {
            if let (provider, own) = source(of: id) { ask(provider) { $0.moreMatches.append(own) } }
        }
        for leg in wanted.legs {
            let league =
                directory.catalogue.chosen.contains(leg.league.id)
                ? leg.league.id : CommonLeague.id(of: leg.league) ?? leg.league.id
            guard leg.match(among: served[league]?.shown.matches ?? [], aliases: configuration.aliases) == nil else {
                continue
            }
            let subjects = [league, nil].map {
                SecondaryData.Subject(.fixtures, of: DataKey.legMatches(league: $0, day: "").part)
            }
            let ids = states.indices.map { ownID(of: leg.match, at: $0) }
            ask(for: subjects, of: league) { demand, own, provider in
                let named = League(id: own, name: leg.league.name, country: leg.league.country)
                // Another provider's number must not be looked up here.
                let id = ids[provider] ?? MatchID(rawValue: ReserveID(leg.match.rawValue, at: "other").description)
                demand.legs.append(leg.renumbered(id, in: named))
                demand.wantsLegPrices = wanted.wantsLegPrices
            }
        }
    }

    /// Asks a league's providers in turn, up to the first at which none of the subjects has failed.
    private mutating func ask(
        for subjects: [SecondaryData.Subject], of league: String,
        add: (inout Demand, _ ownID: String, _ provider: Int) -> Void
    ) {
        for provider in carriers(of: league, among: configuration.scoreProviders) {
            let own = directory.ownID(of: league, at: provider) ?? league
            ask(provider) { add(&$0, own, provider) }
            guard subjects.contains(where: { configuration.kinds.contains($0.kind) && isFailing($0, at: provider) })
            else { return }
        }
    }

    /// Whom to ask for a match's details, and under what id.
    private func source(of id: MatchID) -> (provider: Int, id: MatchID)? {
        let serving = register.league(of: id).flatMap { served[$0]?.provider }
        return serving.flatMap { provider in register.link(to: id, at: provider).map { (provider, $0.id) } }
            ?? register.origin(of: id)
    }

    private func ownID(of id: MatchID, at provider: Int) -> MatchID? {
        register.link(to: id, at: provider)?.id
            ?? register.origin(of: id).flatMap { $0.provider == provider ? $0.id : nil }
    }

    private func share(_ quotes: [Quote], from provider: Int) -> [Quote] {
        quotes.compactMap { quote in
            guard let id = register.sharedID(of: quote.match, at: provider),
                let link = register.link(to: id, at: provider)
            else {
                return nil
            }
            return quote.moved(to: id, swappingSides: link.isSwapped)
        }
    }

    private func sharedKey(_ key: DataKey, at provider: Int) -> DataKey {
        func league(_ own: String) -> String { directory.sharedID(of: own, at: provider) }
        func match(_ own: MatchID) -> MatchID {
            register.sharedID(of: own, at: provider) ?? register.newID(for: own, at: provider)
        }
        return switch key {
        case .table(let own): .table(league: league(own))
        case .teams(let own): .teams(league: league(own))
        case .fixtures(let own, let month): .fixtures(league: league(own), month: month)
        case .season(let own, let month): .season(league: league(own), month: month)
        case .legMatches(let own, let day): .legMatches(league: own.map(league), day: day)
        case .details(let id, let own): .details(match(id), league: own.map(league))
        case .odds(let id): .odds(match: id.map(match))
        case .predictions(let id): .predictions(match: id.map(match))
        default: key
        }
    }
}
