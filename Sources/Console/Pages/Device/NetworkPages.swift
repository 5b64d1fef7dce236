import Core
import Device
import Settings

/// Choosing the card image's Wi-Fi. With sign-in, it is all that the hotspot serves.
enum NetworkPages {
    private static let path = "/network"

    /// Who may use them depends on the hotspot, so they check that themselves.
    static let routes: [Route] = [
        .get(path, .visitor) { try ifAllowed($0, show) }, .post(path, .visitor) { try ifAllowed($0, join) },
    ]

    /// Sends any other request on the hotspot here. A phone's test for the internet is one, so it opens the page itself.
    static func detour(for request: WebRequest, isOurHost: Bool, on device: Device?) -> Response? {
        guard let state = device?.networkState, [.setupHotspot, .hotspot].contains(state), !request.isFromThisMachine
        else { return nil }
        let isServed = [path, "/sign-in"].contains(request.path) || request.path.hasPrefix("/assets/")
        return isServed && isOurHost ? nil : Response(status: 303).with("Location", Device.Hotspot.address + path)
    }

    /// The way back in when the network is gone. It is never on the wall, so administrators must be shown it.
    static func hotspotCard(_ context: RequestContext) -> HTML? {
        guard context.accessLevel == .administrator, let hotspot = context.console.device?.hotspot else { return nil }
        return """
            <div class="card"><p>\(context.words.keepHotspotPassword(of: hotspot.name))</p>
            \(context.copyable(hotspot.password, id: "hotspot"))</div>
            """
    }

    private static func ifAllowed(_ context: RequestContext, _ handle: (RequestContext, Device) throws -> Response)
        throws
        -> Response
    {
        guard let device = context.console.device else { throw Rejection.notFound }
        let isFirstSetup =
            try device.networkState == .setupHotspot && context.store.read { try $0.administrators().isEmpty }
        if isFirstSetup || context.accessLevel == .administrator {
            return try handle(isFirstSetup ? context.inSetupLanguage : context, device)
        }
        guard context.account == nil else { throw Rejection.forbidden }
        return .redirect(to: "/sign-in", query: ["next": path])
    }

    private static func show(_ context: RequestContext, _ device: Device) -> Response {
        let zone = context.settings[.timeZone]
        var form = context.form([
            "country": Places.zones.first { $0.name == zone }?.country, "zone": zone,
            "language": (context.account == nil ? context.wording.language : context.settings[.language]).rawValue,
        ])
        if let (reason, network) = device.joinFailure {
            form[device.networksInRange.contains(network) ? "network" : "other_network"] = network
            form.refuse(context.words.describe(reason, network: network), status: 200)
        }
        return page(context, device, form)
    }

    private static func page(_ context: RequestContext, _ device: Device, _ form: WebForm) -> Response {
        let words = context.words
        let none: [WebForm.Choice] = [("", "")]
        let networks = device.networksInRange.uniqued().prefix(40).map { ($0, $0) }
        let fields = context.postForm(
            to: path,
            form.menu(
                "country", words.country, none + Places.countries.map { ($0.code, $0.name) }, "required data-regions"),
            form.menu("network", words.wifiNetwork, networks + [("", words.anotherNetwork)]),
            form.input(
                "other_network", words.otherNetworkName, hint: words.otherNetworkHint, #"autocapitalize="none""#),
            form.input(
                "wifi_password", words.wifiPassword, type: "password", hint: words.wifiPasswordHint,
                #"autocomplete="off""#),
            form.menu("zone", words.timeZone, none + Places.zones.map { ($0.name, $0.name) }, zoneAttributes),
            form.pills("language", words.language, WebForm.languageChoices), .button(words.join))
        return context.page(words.wifi, in: .settings, form: form, "\(fields)\(hotspotCard(context))")
    }

    /// Each zone's country, so that the page can start from the phone's own.
    private static var zoneAttributes: HTML {
        #"required data-countries="\#(Places.zones.map(\.country).joined(separator: " "))""#
    }

    private static func join(_ context: RequestContext, _ device: Device) throws -> Response {
        let words = context.words
        var form = context.form
        let name = form["other_network"].isEmpty ? form["network"] : form["other_network"]
        var network: WiFiNetwork?
        do { network = try WiFiNetwork(country: form["country"], name: name, password: form["wifi_password"]) } catch {
            switch error {
            case .country: form.refuse("country", words.isRequired)
            case .name: form.refuse("other_network", name.isEmpty ? words.isRequired : words.atMost(characters: 32))
            case .password: form.refuse("wifi_password", words.passwordLength(8...63))
            }
        }
        let answers = [Setting.timeZone.name: form["zone"], Setting.language.name: form["language"]]
        guard context.save(answers.filter { !$0.value.isEmpty }, from: &form) != nil, let network else {
            return page(context, device, form)
        }
        try device.join(network)
        // The answer is in the language that has just been chosen.
        var next = RequestContext(context.request, console: context.console)
        next.account = context.account
        return next.page(
            next.words.wifi, in: .settings,
            #"<div class="card"><p>\#(next.words.joining(network.name))</p></div>\#(HTML.link(next.words.seeHowItWent, to: path, style: "wide"))"#
        )
    }
}
