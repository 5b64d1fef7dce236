import Betting
import Club
import Core
import FoundationEssentials
import Ingest
import Sport
import Updates

/// The whole state of the kiosk, changed only by `handle`. It reads no clock and does no I/O.
///
///     var kiosk = Kiosk(options: options, at: now)
///     let effects = kiosk.handle(.command(.show(.odds)), at: now + 1)
///
/// Each part owns its state and its rules. This file passes actions to them, and other files only read.
package struct Kiosk: Sendable {
    private static let invitationSeconds: TimeInterval = 10 * .minute
    private static let flashSeconds: TimeInterval = 8
    private static let secondsBetweenDrifts: TimeInterval = 180

    package private(set) var options: Options
    package private(set) var data: MatchData
    /// While the screen is in use, rows keep their places here.
    package private(set) var lists: SortedLists = SortedLists()
    /// The time to show. It differs from `reading` while the clock is not set.
    package private(set) var now: ClockReading
    package private(set) var reading: ClockReading
    /// How many of the clock's seconds pass in a real one. What depends on a person's reactions goes by real time.
    package let clockSpeed: Double

    private(set) var navigation: Navigation
    private(set) var featured: FeaturedItems
    private(set) var rotation: Rotation
    private(set) var promotionTurns = PromotionTurns()
    private(set) var alerts = AlertQueue()
    package private(set) var slipEditor: SlipEditor
    package private(set) var teamSearch: TeamSearch = TeamSearch()
    private(set) var places: HeldPlaces
    private var usage: Usage
    private var feedbackLine = FeedbackLine()

    package private(set) var isPaused: Bool = false
    package private(set) var areSettingsValid: Bool = true
    package private(set) var isStorageWorking: Bool = true
    /// Nil unless phones can reach the console.
    package private(set) var consoleAddress: String?
    package private(set) var joinOffer: JoinOffer?
    /// Counts up every few minutes, to move the picture on the panel; never under a finger.
    package private(set) var driftStep: Int = 0
    /// The settings' delay, until staff change it.
    private var tvDelay: TVDelay
    /// Likewise.
    private var pin: Pin?
    private var flashUntil: TimeInterval?
    /// What `lists` goes back to when the screen is left.
    private var sortedLists = SortedLists()
    private var isNewPosterPending = false
    private var offeredInvitation: Invitation?
    private var invitedAt: TimeInterval = 0
    /// What the action being handled has asked for so far.
    private var effects: [Effect] = []

    package init(
        options: Options, slipEditor: SlipEditor = SlipEditor(), clockSpeed: Double = 1, at reading: ClockReading
    ) {
        self.options = options
        self.clockSpeed = clockSpeed
        places = HeldPlaces(clockSpeed: clockSpeed, at: reading.uptime)
        self.reading = reading
        now = reading
        data = MatchData(options: options.ingest)
        rotation = Rotation(options: options, at: reading.uptime)
        navigation = Navigation(at: rotation.home)
        featured = FeaturedItems(options: options)
        self.slipEditor = slipEditor
        usage = Usage(at: reading.uptime)
        tvDelay = options.ingest.delay
        pin = options.pin.map(Pin.init)
        self.slipEditor.kioskDidStart(at: reading.date)
    }

    package var isInUse: Bool { usage.isInUse }
    /// Whether it shows the face that has no controls.
    package var showsWallFace: Bool { options.mode == .tv || options.mode == .auto && !isInUse }
    package var isClockSet: Bool { data.isClockSet(at: reading) }
    package var lastArrival: Arrival { places.lastArrival }
    package var feedback: Feedback? { feedbackLine.current }
    /// How many seconds the kiosk is held back to match the television.
    package var delay: TimeInterval { tvDelay.seconds }

    package var pinnedByStaff: MatchID? { pin?.match }
    package var isFlashingName: Bool { flashUntil != nil }

    /// Blanked or outside the venue's hours, with nobody at the screen and nothing to tell them.
    package var isAsleep: Bool {
        guard !isInUse, !isFlashingName else { return false }
        let calendar = options.calendar
        return options.isBlank
            || isClockSet && !options.hours.contains(calendar.time(at: now.date), on: calendar.date(at: now.date))
    }

    /// The options that the kiosk's `Ingest` should run under. Any action may change them.
    package var ingestOptions: Ingest.Options {
        var ingest = options.ingest
        ingest.delay = tvDelay
        return ingest
    }

    /// Whoever reads it can take over the console, so it shows only soon after a start or a change of network, when
    /// the owner is near. A kiosk on its set-up hotspot has nothing else to show.
    package var invitation: Invitation? {
        guard let offeredInvitation, offeredInvitation.isReachableByPhones else { return nil }
        return offeredInvitation.hotspot != nil || now.uptime < invitedAt + Self.invitationSeconds
            ? offeredInvitation : nil
    }

    /// The time on the steady clock by which the kiosk needs a `tick`.
    package var nextDeadline: TimeInterval {
        let nextMove = usage.inUseUntil ?? (isRotating ? rotation.nextTurn : nil)
        let clockCheck = now.uptime + (isClockSet ? .minute : 2)
        let deadlines = [nextMove, feedbackLine.expiry, alerts.nextDeadline, slipClearingTime, flashUntil, pinEnd]
        return deadlines.compactMap { $0 }.reduce(clockCheck, min)
    }

    @discardableResult
    package mutating func handle(_ action: Action, at time: ClockReading) -> [Effect] {
        // A caller may hand `now` back, which is not a new reading of the clock.
        if time != now { reading = time }
        now = data.time(at: reading)
        let slipBefore = slip
        let subjectsBefore = subjects

        switch action {
        case .command(let command):
            if command.isUse { noteUse() }
            if !(command.isForStaff && options.isLocked) { handle(command) }
        case .touched: noteUse()
        case .tapRefused: show(.screenChanged)
        case .hubDemoChanged(let slips):
            slipEditor = SlipEditor(slips)
            // Rows that are held in place would mix invented matches with real ones.
            endUse()
        case .ingested(let update): apply(update)
        case .placed(let screen, let page): navigate { $0.replace(with: Place(screen: screen, page: page)) }
        case .laidOut(let pages): navigation.setPageCount(pages)
        case .storage(let isWorking): isStorageWorking = isWorking
        case .reconfigured(let options): apply(options)
        case .settings(let areValid): areSettingsValid = areValid
        case .listNotSaved: show(.settingNotSaved)
        case .remote(let button): handle(remote: button)
        case .invited(let invitation):
            offeredInvitation = invitation
            invitedAt = now.uptime
        case .hubFound(let offer): joinOffer = offer
        case .pinnedMatchLoaded(let match): pin?.lastSeen = match
        case .consoleMoved(let address): consoleAddress = address
        case .slipArchived(let saved): editSlip { $0.didArchive(saved, in: $1) }
        case .savedSlipLoaded(let saved): editSlip { $0.didLoad(saved, in: $1) }
        case .tick: tick()
        }

        trackPin()
        advanceAlerts()
        trackPromotions()
        if isInUse, action.isFromUser, subjects != subjectsBefore { didOpenScreen() }
        if isInUse { featured.article = featuredArticle }
        usage.timeout = place.screen.traits.idleSeconds
        if isInUse { rotation.forgetInterruption() }
        let wantsScores = !isPaused && options.pinnedScreen == nil && lists.hasMatchInPlay
        rotation.trackScores(from: place, areWanted: wantsScores, at: now.uptime)
        if slip != slipBefore { effects.append(.saveSlip(slip)) }
        return exchange(&effects, with: [])
    }

    // MARK: People

    private mutating func handle(_ command: Command) {
        switch command {
        case .show(let screen):
            if options.allows(screen) { navigate { $0.reset(to: Place(screen: screen)) } }
        case .showTab(let screen):
            navigate { $0.replace(with: Place(screen: screen)) }
        case .visit(let screen):
            if options.allows(screen) { open(screen) }
        case .showKeys:
            open(.keys)
        case .back:
            // An invalid figure is refused where it was typed, so that nobody leaves thinking that it was accepted.
            if slipEditor.input?.problem != nil { finishTyping() } else { navigate { $0.goBack() } }
        case .turnPage(let step):
            navigation.turnPage(by: step)
        case .openMatch(let id):
            featured.match = id
            open(.match)
        case .stepMatch(let step):
            featured.match = lists.matches.map(\.id).following(featured.match, by: step) ?? featured.match
            navigation.turnToFirstPage()
        case .openCountry(let country):
            featured.country = country
            open(.leagues)
        case .openLeague(let id):
            featured.league = id
            open(.fixtures)
        case .stepLeague(let step):
            featured.league = leagues.following(featured.league, by: step) ?? featured.league
            navigation.turnToFirstPage()
        case .openStory(let id):
            featured.story = lists.stories.first { $0.id == id }
            open(.article)
        case .openTeam(let name):
            featured.team = data.teamIndex[uniqueName: name]
            open(.team)
        case .spell(let character):
            teamSearch.type(character)
            navigation.turnToFirstPage()
        case .slip(let command):
            if options.allows(.slip) { editSlip { $0.handle(command, in: $1) } }
        case .toggleFollowing(let name): toggleFollowing(teamNamed: name)
        case .togglePoster(let id): togglePoster(of: id)
        case .togglePause: togglePause()
        case .adjustDelay(let seconds): setDelay(delay + TimeInterval(seconds))
        case .quit: effects.append(.quit)
        }
    }

    /// A takeover gives way before the touch is acted on.
    private mutating func noteUse() {
        if usage.isNewUser(at: now.uptime) { leaveSlip() }
        if !isInUse { holdPlaces() }
        usage.touch(at: now.uptime)
        advanceAlerts()
    }

    private mutating func endUse() {
        usage.end()
        places.release()
        featured.article = nil
        lists = sortedLists
    }

    /// Equal for as long as the same screen is on show, about the same things.
    private var subjects: [String?] { featured.subjects + [place.screen.rawValue, teamSearch.text] }

    /// What somebody has just opened has no places to keep yet, so it takes in whatever has come meanwhile.
    private mutating func didOpenScreen() {
        lists.addWaitingRows(from: sortedLists)
        holdPlaces()
        places.beginFilling(at: now.uptime)
    }

    private mutating func holdPlaces() {
        let freshness = freshnessOnScreen
        places.hold(data, freshness: freshness, at: now)
    }

    private mutating func show(_ feedback: Feedback) { feedbackLine.show(feedback, at: now.uptime) }

    private mutating func open(_ screen: Screen) { navigate { $0.open(screen) } }

    /// Leaving a screen ends whatever was being typed on it.
    private mutating func navigate(_ move: (inout Navigation) -> Void) {
        finishTyping()
        move(&navigation)
    }

    // MARK: The slip

    private var slipClearingTime: TimeInterval? {
        slip.legs.isEmpty || !options.allows(.slip) ? nil : options.clearAfter.map { usage.lastTouch + $0 }
    }

    private mutating func editSlip(_ edit: (inout SlipEditor, SlipEditor.Context) -> Void) {
        let context = slipContext
        edit(&slipEditor, context)
        for request in slipEditor.drainRequests() {
            switch request {
            case .open(let place): navigation.open(place.screen, page: place.page)
            case .reset(let screen): navigation.reset(to: Place(screen: screen))
            case .goBack: navigation.goBack()
            case .feature(let match): featured.match = match
            case .handle(let command): handle(.slip(command))
            case .show(let feedback): show(feedback)
            case .showIfQuiet(let feedback): if isInUse, self.feedback == nil { show(feedback) }
            case .clearTypingError: feedbackLine.clearTypingError()
            case .perform(let effect): effects.append(effect)
            }
        }
    }

    private mutating func finishTyping() {
        if slipEditor.input != nil { editSlip { editor, _ in editor.finishTyping() } }
    }

    private mutating func leaveSlip() {
        finishTyping()
        slipEditor.leave()
    }

    // MARK: Staff

    /// A pause holds the screen until it is ended, and then the rotation goes on at once.
    private mutating func togglePause() {
        isPaused.toggle()
        guard !isPaused else { return }
        endUse()
        rotation.restartTurn(at: now.uptime)
    }

    private mutating func setDelay(_ seconds: TimeInterval) {
        tvDelay = TVDelay(seconds: seconds, for: .wall)
        show(.delaySet)
    }

    /// A button that moves the wall ends a pause. `CommandQueue` holds those back while somebody is browsing.
    private mutating func handle(remote button: Remote) {
        switch button {
        case .delay(let seconds): return setDelay(seconds)
        case .flashName:
            flashUntil = now.uptime + Self.flashSeconds * clockSpeed
            return
        case .pin(let id): pin = Pin(id)
        case .unpin: pin = nil
        case .next: break
        }
        isPaused = false
        guard button == .next else { return }
        alerts.cancelTakeover()
        rotate()
    }

    /// Nil while somebody is browsing, since the wall does not move under them.
    private var pinEnd: TimeInterval? { isInUse ? nil : pin?.end }

    private mutating func trackPin() {
        guard !isInUse, pin != nil || options.isHeldOnMatch else { return }
        let pinned = pin?.match
        let match = pin?.find(in: lists.matches, aliases: options.ingest.aliases)
        if let match, match.id != pinned { effects.append(.savePin(match.id)) }
        let isDayKnown = !data.matches.isEmpty || data.freshness(of: .all(.matches), at: now) == .fresh
        pin?.track(match?.status, isDayKnown: isDayKnown, at: now.uptime)
        if let pinEnd, now.uptime >= pinEnd {
            pin = nil
            effects.append(.savePin(nil))
        }
        let wanted = pin == nil ? nil : match?.id
        if wanted != (options.isHeldOnMatch ? options.pinnedMatch : nil) { hold(wanted) }
    }

    /// Keeps the rotation to one match's screens, or for nil releases it.
    private mutating func hold(_ match: MatchID?) {
        alerts.cancelTakeover()
        options.pinnedMatch = match
        options.isHeldOnMatch = match != nil
        featured.match = match ?? featured.match
        rotation = Rotation(options: options, at: now.uptime)
        navigate { [rotation] in $0.reset(to: Place(screen: rotation.home)) }
    }

    /// It goes by the options and not by `data.favourites`, which may not have caught up with the last tap.
    private mutating func toggleFollowing(teamNamed name: String) {
        guard let team = data.teamIndex[uniqueName: name] else { return }
        var new = options
        let current = Favourites(choices: new.ingest.favourites, at: new.ingest.provider, among: data.teamIndex)
        new.ingest.favourites = new.ingest.favourites.toggling(
            team.reference(at: new.ingest.provider), existing: current.choices(naming: team))
        apply(new)
        effects.append(.saveList(.favourites, new.ingest.favourites))
    }

    private mutating func togglePoster(of id: MatchID) {
        guard let match = match(id) else { return }
        var new = options
        new.ingest.posterMatches = new.ingest.posterMatches.togglingPoster(
            of: match, at: new.ingest.provider, on: now.date)
        apply(new)
        effects.append(.saveList(.posterMatches, new.ingest.posterMatches))
    }

    /// Whatever is being done at the screen carries on under the new options.
    private mutating func apply(_ new: Options) {
        let old = options
        options = new
        if old.isHeldOnMatch {
            options.pinnedMatch = old.pinnedMatch
            options.isHeldOnMatch = true
        }
        rotation.apply(options, at: now.uptime)
        if new.ingest.delay != old.ingest.delay { setDelay(new.ingest.delay.seconds) }
        if new.pin != old.pin, new.pin != pin?.match { pin = new.pin.map(Pin.init) }
        // Nobody could end a pause on a screen that has just been locked.
        if new.isLocked { isPaused = false }
        if !isInUse { leaveBettingScreenUnlessAllowed() }
        if new.rotation != old.rotation, isRotating, !rotation.screens.contains(place.screen) { rotate() }
        if new.ingest.posterMatches.count > old.ingest.posterMatches.count { isNewPosterPending = true }
    }

    private mutating func leaveBettingScreenUnlessAllowed() {
        guard place.screen.isAboutBetting, options.bettingMode != .wall else { return }
        navigate { [rotation] in $0.replace(with: Place(screen: rotation.home)) }
    }

    // MARK: Data and alerts

    private mutating func apply(_ update: KioskUpdate) {
        let isFirst = update.data.firstArrivals != data.firstArrivals
        let wasLoading = isFirst && freshnessOnScreen == .loading
        places.noteArrival(isFirst: isFirst, wasLoading: wasLoading, at: now.uptime)
        data = update.data
        now = data.time(at: reading)
        sortedLists = update.lists
        lists = isInUse ? update.lists(keepingPlacesOf: lists) : update.lists
        if isInUse, lastArrival != .news { didOpenScreen() }
        settleFeatured()
        if options.allows(.slip) { editSlip { $0.settle(in: $1) } }
        for alert in update.retracted { alerts.withdraw(alert, at: now.uptime) }
        if !isAsleep { for alert in update.alerts { announce(alert) } }

        guard isNewPosterPending, data.options.posterMatches == options.ingest.posterMatches else { return }
        isNewPosterPending = false
        if isRotating, options.pinnedScreen == nil, hasContent(.posters) { cut(to: .posters) }
    }

    private mutating func settleFeatured() {
        let kiosk = self
        featured.settle(in: kiosk)
    }

    private mutating func announce(_ alert: MatchAlert) {
        let isCelebrated = isCelebrated(alert)
        alerts.add(alert, asTakeover: isCelebrated, at: now.uptime)
        if isCelebrated, options.hasSound { effects.append(.playGoalSound) }
    }

    private func isCelebrated(_ alert: MatchAlert) -> Bool {
        guard let (side, _) = alert.event.scoring, let match = match(alert.match),
            alert.event.mayTakeScreen(in: match.sport)
        else { return false }
        if options.isHeldOnMatch, match.id != options.pinnedMatch { return false }
        switch options.celebrations {
        case .all: return true
        case .none: return false
        case .followed:
            let followsNobody = unmatchedFavourites.count == data.options.favourites.count
            return followsNobody || match.teams[side].isOwn == true || data.favourites.follows(match.teams[side])
        }
    }

    private mutating func advanceAlerts() {
        let isScreenFree = !isInUse && !isPaused && options.pinnedScreen == nil
        if let goal = alerts.endTakeoverIfOver(isScreenFree: isScreenFree, at: now.uptime) {
            featured.match = options.pinnedMatch ?? goal.match
            cut(to: .match)
        }
        if alerts.beginTakeover(isScreenFree: isScreenFree, at: now.uptime) {
            // The goal's own match comes next, so the lap need not return to a match.
            if rotation.interrupted == nil, case let next = nextPlace(), next.screen != .match {
                rotation.interrupt(before: next)
            }
            cut(to: .goal)
        }
        alerts.advanceBanners(at: now.uptime)
    }

    // MARK: Time and the rotation

    private var isRotating: Bool { !isInUse && !isPaused && !isAsleep && alerts.takeover == nil }

    private mutating func tick() {
        feedbackLine.expire(at: now.uptime)
        if let end = flashUntil, now.uptime >= end { flashUntil = nil }
        if let end = usage.inUseUntil, now.uptime >= end {
            endUse()
            rotation.endTurn(at: now.uptime)
            teamSearch = TeamSearch()
            leaveSlip()
            // Not even a pause may leave odds on a wall that is to show them only on touch.
            if isPaused { leaveBettingScreenUnlessAllowed() }
        }
        if let slipClearingTime, now.uptime >= slipClearingTime {
            usage.restartIdleTime(at: now.uptime)
            editSlip { editor, _ in editor.archive(isUnclaimed: true) }
        }
        if !isInUse { driftStep = Int(now.uptime / Self.secondsBetweenDrifts) }
        settleFeatured()
        if isRotating, now.uptime >= rotation.nextTurn { rotate() }
    }

    private mutating func rotate() {
        let resumed = rotation.interrupted.flatMap { hasContent($0.screen) ? $0 : nil }
        let planned = resumed ?? nextPlace()
        let sharesTurns = rotation.screens.contains(.promotions) && planned.screen != .promotions
        let next = rotation.beginTurn(at: planned, after: sharesTurns ? promotionTurns.next : nil, time: now.uptime)
        promotionTurns.countTurn(at: next, share: options.promotionShare)
        featured.story = nil
        navigate { $0.reset(to: next) }
    }

    /// A promotion that begins comes up at once, unless there is news to read, and one that ends leaves at once.
    private mutating func trackPromotions() {
        let shown = place.screen == .promotions ? promotions.dropFirst(place.page).first : nil
        let hasBegun = promotionTurns.update(to: duePromotions)
        let hasEnded = shown != nil && shown != promotions.dropFirst(place.page).first
        guard isRotating, rotation.screens.contains(.promotions) else { return }
        if hasEnded || hasBegun && rotation.hasTurned && banner == nil { rotate() }
    }

    /// Jumps to a screen for one turn.
    private mutating func cut(to screen: Screen) {
        rotation.beginExtraTurn(at: now.uptime)
        navigate { $0.reset(to: Place(screen: screen)) }
    }

    private mutating func nextPlace() -> Place {
        let kiosk = self
        if let next = rotation.nextInLap(from: navigation, among: kiosk.screensThatTakeTurns) { return next }
        featured.advance(in: kiosk)
        return rotation.startOfLap(among: screensThatTakeTurns)
    }

    /// Promotions go by their share, and are part of the lap only when nothing else is.
    private var screensThatTakeTurns: [Screen] {
        let screens = rotation.screens.filter(takesTurn)
        return screens.count > 1 ? screens.filter { $0 != .promotions } : screens
    }
}
