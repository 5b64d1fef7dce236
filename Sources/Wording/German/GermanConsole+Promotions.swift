import Promotions

extension GermanConsole {
    var promotions: String { "Aktionen" }
    var promotionsNote: String { "Happy Hour, Speisekarte oder Event auf der Anzeige" }
    var noPromotionsYet: String { "Noch keine. Leg eine an und sieh sie hier so, wie die Anzeige sie zeigt." }
    var promotionsAreLeftOut: String {
        "Aktionen gehören nicht zu den Ansichten dieser Anzeige. Ein Admin kann sie in den Optionen hinzufügen."
    }
    var newPromotion: String { "Neue Aktion" }
    var promotionText: String { "Text" }
    var link: String { "Link" }
    var linkHint: String { "Optional. Die Anzeige zeigt ihn als QR-Code" }
    var firstDate: String { "Erster Tag" }
    var lastDate: String { "Letzter Tag" }
    var days: String { "Tage" }
    var scheduleNote: String { "Was du leer lässt, schränkt nichts ein. Die Zeiten dürfen über Mitternacht gehen." }
    var noSuchWeekday: String { "keiner davon liegt in diesem Zeitraum" }
    var noneMeansEveryScreen: String { "Ohne Auswahl läuft sie auf jedem Bildschirm" }
    var asOnTheWall: String { "So zeigt es die Anzeige" }
    var startNow: String { "Starten" }
    var stopNow: String { "Stoppen" }
    var backToSchedule: String { "Nach Zeitplan" }
    var always: String { "Immer" }

    func notALink(longest: Int) -> String {
        "nutze eine Webadresse wie example.org/menu mit höchstens \(longest) Zeichen"
    }

    func promotionsTake(percent: String) -> String {
        "Laufende Aktionen teilen sich \(percent) der Einblendungen. Ein Tor verdecken sie nie."
    }

    func starting(on date: String) -> String { "Ab \(date)" }
    func ending(on date: String) -> String { "Bis \(date)" }

    func name(_ state: Promotion.State) -> String {
        switch state {
        case .running: "Läuft"
        case .waiting: "Wartet"
        case .stopped: "Gestoppt"
        case .over: "Vorbei"
        }
    }
}
