extension EnglishConsole {
    var screensNote: String { "Every screen of the venue, and the hub" }
    var posters: String { "Posters" }
    var allScreens: String { "All screens" }
    var severalAtOnce: String { "Several at once" }
    var thisKiosk: String { "This kiosk" }
    var isDark: String { "Dark" }
    var inUse: String { "In use" }
    var pinned: String { "Pinned" }
    var noDisplay: String { "No display is connected" }
    var flashName: String { "Flash its name" }
    var blank: String { "Blank" }
    var unblank: String { "Switch on" }
    var group: String { "Group" }
    var groupHint: String { "Optional. The screens of a group can be worked together" }
    var screenNameHint: String { "Where it hangs, such as Garden" }
    var screenNameTaken: String { "another screen has that name" }
    var removeThisScreen: String { "Remove this screen" }
    var removalEndsAccess: String { "It loses its access at once. To come back, it must join again." }
    var removalLeavesAccess: String {
        "This only takes it off the list. To end its access, delete its account at your broker."
    }
    var addAScreen: String { "Add a screen" }
    var howToAddAScreen: String {
        "Switch a new screen on, or off and on again. For ten minutes it shows a code: scan it, or type it under Add a screen."
    }
    var codeOnTheScreen: String { "Code on the screen" }
    var noScreenHasThatCode: String { "no screen on this network is showing that code" }
    var makeThisTheHub: String { "Make this the hub" }
    var makeThisTheHubNote: String {
        "With several screens, one is the hub. It fetches the scores for all of them, and you run them all from here. It goes on being a screen."
    }
    var stopBeingTheHub: String { "Stop being the hub" }
    var stopBeingTheHubNote: String { "The other screens get no more scores until this is the hub again." }
    var joinAHub: String { "Join a hub" }
    var joinAHubNote: String { "If another kiosk here is the hub, this screen can take everything from it." }
    var leaveTheHub: String { "Leave the hub" }
    var leaveTheHubNote: String { "This screen takes everything from a hub. On its own, it asks the providers itself." }
    var mosquittoIsMissing: String {
        "A hub needs Mosquitto. Install it with “sudo apt install mosquitto”, and the hub starts by itself."
    }
    var consoleIsLocal: String {
        "No screen can join while the console answers only on this machine. Set console.listen to 0.0.0.0:8080."
    }

    func confirmed(by done: Int, of all: Int) -> String { done == all ? "Done." : "Done on \(done) of \(all) so far." }
    func keepsItsOwn(_ settings: String) -> String { "Not from the hub: \(settings)" }
    func hubIsAt(_ address: String) -> String {
        "There is a hub at \(address). If it is yours, this screen needs no setting up."
    }
    func hubCannotBeFound(_ cause: String) -> String {
        "New screens cannot find this hub. Is avahi-daemon installed and running? (\(cause))"
    }

    func describe(_ delivery: Delivery) -> String {
        switch delivery {
        case .done: "Done"
        case .sending: "Sending…"
        case .waitingForCustomer: "Somebody is using the screen. The change waits until they finish"
        case .whenItIsBack: "It takes the change when it is back"
        case .notKept:
            "The last change will not last: the screen cannot save it, or its own start-up options override it"
        case .tooOld: "Update it to work it from here"
        }
    }
}
