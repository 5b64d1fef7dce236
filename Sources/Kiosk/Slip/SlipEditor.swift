import Betting
import Core
import FoundationEssentials
import Ingest
import Sport

/// The slip on the kiosk, and what its user is in the middle of. Many customers share it, one after another.
package struct SlipEditor: Sendable {
    /// What the editor reads of the rest of the kiosk.
    struct Context {
        let data: MatchData
        let now: ClockReading
        /// Whether the slip is the demo's.
        let isDemo: Bool
        let places: HeldPlaces
        let rules: HouseRules
        let place: Place
        /// The goal lines that the screen has prices for.
        let lines: [MarketLine]
    }

    /// What the editor asks of the rest of the kiosk, to be done in order.
    enum Request {
        case open(Place)
        case reset(to: Screen)
        case goBack
        case feature(MatchID)
        /// Handle a command once the requests before this one have changed the screen.
        case handle(SlipCommand)
        case show(Feedback)
        /// Only to somebody at the screen, and not over other feedback.
        case showIfQuiet(Feedback)
        case clearTypingError
        case perform(Effect)
    }

    private static let mostUnclaimed = 8

    package private(set) var slip: Slip
    /// When somebody was last at the slip.
    package private(set) var lastUsed: Date?
    /// The slips that were archived without being asked for, newest first.
    package private(set) var unclaimed: [SavedSlip]
    /// The slip that has just been saved, whose code is on show.
    package private(set) var saved: SavedSlip?
    package private(set) var input: KeypadInput?
    package private(set) var firstLegInView: Int = 0
    package private(set) var market: Market = .result
    package private(set) var line: MarketLine = .usual
    private(set) var cover = CoverCalculator()

    /// The slip as it was before the last thing was taken off it.
    private var beforeRemoval: Slip?
    /// Whether whoever made the slip has gone.
    private var isAbandoned = true
    /// Whether the slip's owner asked for it to be archived, and is waiting for the code.
    private var isWaitingForCode = false
    /// What a new user asked for, held while they choose between the old slip and a new one.
    private var heldCommand: SlipCommand?
    private var requests: [Request] = []

    package init(_ stored: StoredSlips = StoredSlips()) {
        slip = stored.current
        lastUsed = stored.lastUsed
        unclaimed = stored.unclaimed
    }

    package var canUndo: Bool { beforeRemoval != nil }

    /// The chosen line, or the nearest to it that has prices.
    func nearestLine(among lines: [MarketLine]) -> MarketLine {
        lines.min { abs($0.halves - line.halves) < abs($1.halves - line.halves) } ?? line
    }

    func activeField(on screen: Screen) -> Field? {
        if let input { return input.field }
        switch screen {
        case .slip: return .stake
        case .enterCode: return .code
        case .cover: return .coverStake
        default: return nil
        }
    }

    mutating func drainRequests() -> [Request] { exchange(&requests, with: []) }

    /// A restart in the middle of making a slip does not make it somebody else's.
    mutating func kioskDidStart(at now: Date) {
        isAbandoned = lastUsed.map { abs(now.timeIntervalSince($0)) > Usage.timeout } ?? true
    }

    /// Keeps the slips and forgets the rest.
    mutating func leave() { self = SlipEditor(StoredSlips(current: slip, lastUsed: lastUsed, unclaimed: unclaimed)) }

    /// Brings each leg up to what is known of its match.
    mutating func settle(in context: Context) {
        slip = context.data.settle(slip, isDemo: context.isDemo, at: context.now)
    }

    mutating func handle(_ command: SlipCommand, in context: Context) {
        guard !holdsForChoiceOfSlips(command, on: context.place.screen) else { return }
        if !isAbandoned { lastUsed = context.now.date }
        if !command.isTyping, command != .confirm { finishTyping() }
        do { try perform(command, in: context) } catch { requests.append(.show(.refused(error))) }
        firstLegInView = max(0, min(firstLegInView, slip.legs.count - 1))
        settle(in: context)
    }

    private mutating func perform(_ command: SlipCommand, in context: Context) throws(BettingError) {
        switch command {
        case .showMarket(let market): self.market = market
        case .stepLine(let step): stepLine(by: step, among: context.lines)
        case .compare(let id): compare(id, in: context)
        case .pick(let id, let selection, let choice): try pick(selection, on: id, from: choice, in: context)
        case .open(.slip): openSlip(from: context.place)
        case .open(let screen): requests.append(.open(Place(screen: screen)))
        case .changeLeg(let index):
            guard let leg = slip.legs.dropFirst(index).first else { return }
            market = leg.selection.market
            if market == .total { line = leg.selection.line ?? line }
            compare(leg.match, in: context)
        case .removeLeg(let index): removeLeg(at: index)
        case .takeNewPrice(let index): try takeNewPrice(forLegAt: index, in: context)
        case .scrollLegs(let first): firstLegInView = first
        case .clear:
            if !slip.legs.isEmpty { beforeRemoval = slip }
            slip = Slip()
            requests.append(.show(.cleared))
        case .undo: undo()
        case .setStake(let stake): slip.stake = stake
        case .setSystem(let system):
            slip.system = system
            if context.place.screen == .systems { requests.append(.goBack) }
        case .edit(let field): beginTyping(field, in: context)
        case .type(let key): try type(key, in: context)
        case .confirm: confirm(in: context)
        case .save: archive(isUnclaimed: false)
        case .openSaved(let code): requests.append(.perform(.loadSavedSlip(code)))
        case .continueSlip: resume(at: context.now.date)
        case .startNewSlip: if slip.legs.isEmpty { resume(at: context.now.date) } else { archive(isUnclaimed: true) }
        case .coverTheSlip: cover = CoverCalculator()
        case .moveMarker(let share): cover.moveMarker(to: share, on: cover.sheet(for: slip, in: context))
        case .stepMarker(let step): cover.stepMarker(by: step, on: cover.sheet(for: slip, in: context))
        }
    }

    // MARK: Prices and legs

    /// The slip lies over the list of odds, so from there it keeps the page.
    private mutating func openSlip(from place: Place) {
        guard place.screen != .slip else { return }
        firstLegInView = 0
        requests.append(.open(Place(screen: .slip, page: place.screen == .odds ? place.page : 0)))
    }

    private mutating func stepLine(by step: Int, among lines: [MarketLine]) {
        market = .total
        guard let index = lines.firstIndex(of: nearestLine(among: lines)), lines.indices.contains(index + step) else {
            return
        }
        line = lines[index + step]
    }

    private mutating func compare(_ id: MatchID, in context: Context) {
        requests += [.feature(id), .open(Place(screen: .prices))]
        let markets = context.data.odds(on: context.data.match(id, at: context.now), at: context.now).markets
        if !markets.contains(where: market.isListed) { market = markets.first ?? .result }
    }

    private mutating func pick(
        _ selection: Selection, on id: MatchID, from choice: SlipCommand.PriceChoice, in context: Context
    ) throws(BettingError) {
        guard let match = context.data.match(id, at: context.now) else { return }
        // The list shows a pick as chosen whoever priced it, so there a second tap always removes it.
        if choice == .usual, let index = slip.legs.firstIndex(where: { $0.match == id && $0.selection == selection }) {
            return removeLeg(at: index)
        }
        let odds = context.places.odds(on: match, in: context.data, at: context.now)
        let quotes = odds.quotes.filter { $0.price(of: selection) != nil }
        let quote: Quote? =
            switch choice {
            case .usual: quotes.first
            case .best: odds.best(for: selection)?.quote
            case .bookmaker(let name): quotes.first { $0.bookmaker == name }
            }
        let isInvented = context.data.isDemo(id) && !context.isDemo
        guard !odds.isStale, !isInvented, let quote, let leg = Leg(selection.pick, on: match, at: quote) else {
            throw .priceNotOffered
        }
        let before = slip
        let change = try slip.toggle(leg)
        beforeRemoval = change == .added(leg) ? nil : before
        firstLegInView = slip.legs.firstIndex { $0.match == id } ?? firstLegInView
        requests.append(.show(.changed(change)))
    }

    private mutating func takeNewPrice(forLegAt index: Int, in context: Context) throws(BettingError) {
        guard let old = slip.legs.dropFirst(index).first,
            let price = context.data.odds(for: old, at: context.now).newPrice(for: old)
        else { throw .priceNotOffered }
        var new = old
        new.price = price
        slip = slip.mappingLegs { $0 == old ? new : $0 }
        beforeRemoval = nil
        requests.append(.show(.changed(.replaced(old, with: new))))
    }

    private mutating func removeLeg(at index: Int) {
        let before = slip
        guard let change = slip.removeLeg(at: index) else { return }
        beforeRemoval = before
        requests.append(.show(.changed(change)))
    }

    /// A stake chosen since a leg was removed stays; one that went with a cleared slip comes back.
    private mutating func undo() {
        guard let before = beforeRemoval else { return }
        beforeRemoval = nil
        slip =
            slip == Slip() ? before : Slip(legs: before.legs, stake: slip.stake, bonus: slip.bonus, system: slip.system)
        requests.append(.show(.undone))
    }

    // MARK: The keypad

    /// An invalid figure is refused, and the old one stays.
    mutating func finishTyping() {
        if let problem = input?.problem { requests.append(.show(.refused(problem))) }
        input = nil
    }

    private mutating func beginTyping(_ field: Field, in context: Context) {
        if context.place.screen == .cover, cover.typedFigures == nil {
            cover.typedFigures = cover.sheet(for: slip, in: context).figures
        }
        input = KeypadInput(field, slip: slip, figures: cover.typedFigures)
    }

    /// On a screen that takes no typing, a key opens the slip and goes to the stake.
    private mutating func type(_ key: KeypadKey, in context: Context) throws(BettingError) {
        let field = activeField(on: context.place.screen)
        if field == nil { openSlip(from: context.place) }
        if input == nil { beginTyping(field ?? .stake, in: context) }
        guard var typed = input else { return }
        var figures: CoverFigures?
        typed.press(key, updating: &slip, and: &figures)
        cover = CoverCalculator(typedFigures: figures)
        input = typed
        if let problem = typed.problem, !typed.isIncomplete { throw problem }
        requests.append(.clearTypingError)
    }

    private mutating func confirm(in context: Context) {
        guard activeField(on: context.place.screen) == .code else { return finishTyping() }
        guard let code = SlipCode(text: input?.text ?? "") else { return didLoad(nil, in: context) }
        requests.append(.perform(.loadSavedSlip(code)))
    }

    // MARK: One customer after another

    /// The slip stays on the kiosk until `didArchive` says that it is saved.
    mutating func archive(isUnclaimed: Bool) {
        guard !slip.legs.isEmpty else { return }
        isWaitingForCode = !isUnclaimed
        requests.append(.perform(.archiveSlip(slip, isUnclaimed: isUnclaimed)))
    }

    mutating func didArchive(_ archived: SavedSlip?, in context: Context) {
        guard let archived else { return requests.append(.show(.notSaved)) }
        unclaimed.removeAll { $0.code == archived.code }
        if archived.isUnclaimed { unclaimed = [archived] + unclaimed.prefix(Self.mostUnclaimed - 1) }
        // One that made way for a slip opened by its code has left the kiosk already.
        guard archived.slip.isSameBet(as: slip) else { return }
        slip = Slip()
        beforeRemoval = nil
        input = nil
        if isWaitingForCode {
            isWaitingForCode = false
            saved = archived
            return requests.append(.reset(to: .saved))
        }
        if context.place.screen == .resumeSlip { resume(at: context.now.date) }
        requests.append(.showIfQuiet(.archived(archived.code)))
    }

    mutating func didLoad(_ loaded: SavedSlip?, in context: Context) {
        input = nil
        guard let loaded else { return requests.append(.show(.noSuchSlip)) }
        if !loaded.slip.isSameBet(as: slip) { archive(isUnclaimed: true) }
        let pending = requests
        self = SlipEditor(StoredSlips(current: loaded.slip, lastUsed: context.now.date, unclaimed: unclaimed))
        isAbandoned = false
        settle(in: context)
        requests = pending + [.reset(to: .slip), .show(.opened(loaded.code))]
    }

    /// Holds a new user's command while they are asked whose slip this is.
    private mutating func holdsForChoiceOfSlips(_ command: SlipCommand, on screen: Screen) -> Bool {
        if command.isTyping, activeField(on: screen) == .code { return false }
        guard isAbandoned, command.touchesTheSlip else { return false }
        guard !slip.legs.isEmpty else {
            // A bonus or a system that was left with no legs would only mislead the next person.
            slip = Slip(stake: slip.stake)
            isAbandoned = false
            return false
        }
        heldCommand = command
        finishTyping()
        requests.append(.open(Place(screen: .resumeSlip)))
        return true
    }

    private mutating func resume(at now: Date) {
        isAbandoned = false
        lastUsed = now
        requests += [.goBack, .handle(heldCommand ?? .open(.slip))]
        heldCommand = nil
    }
}
