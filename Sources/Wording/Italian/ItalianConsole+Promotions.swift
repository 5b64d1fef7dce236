import Promotions

extension ItalianConsole {
    var promotions: String { "Promozioni" }
    var promotionsNote: String { "Un happy hour, un menù o un evento, sullo schermo" }
    var noPromotionsYet: String { "Ancora nessuna. Aggiungine una e guardala qui come la mostrerà lo schermo." }
    var promotionsAreLeftOut: String {
        "Le promozioni non sono tra le schermate di questo schermo. Un amministratore può aggiungerle nelle impostazioni."
    }
    var newPromotion: String { "Nuova promozione" }
    var promotionText: String { "Testo" }
    var link: String { "Indirizzo web" }
    var linkHint: String { "Facoltativo. Lo schermo lo mostra come codice QR" }
    var firstDate: String { "Primo giorno" }
    var lastDate: String { "Ultimo giorno" }
    var days: String { "Giorni" }
    var scheduleNote: String { "Ciò che lasci vuoto non pone limiti. L’orario può andare oltre la mezzanotte." }
    var noSuchWeekday: String { "nessuno cade tra quelle date" }
    var noneMeansEveryScreen: String { "Se non ne scegli nessuno, la mostrano tutti" }
    var asOnTheWall: String { "Come la mostra lo schermo" }
    var startNow: String { "Avvia ora" }
    var stopNow: String { "Ferma ora" }
    var backToSchedule: String { "Segui gli orari" }
    var always: String { "Sempre" }

    func notALink(longest: Int) -> String {
        "usa un indirizzo come example.org/menu, di \(longest) caratteri al massimo"
    }

    func promotionsTake(percent: String) -> String {
        "Le promozioni in corso si dividono una quota dei turni dello schermo: \(percent). Non coprono mai un gol."
    }

    func starting(on date: String) -> String { "Da \(date)" }
    func ending(on date: String) -> String { "Fino a \(date)" }

    func name(_ state: Promotion.State) -> String {
        switch state {
        case .running: "In corso"
        case .waiting: "In attesa"
        case .stopped: "Ferma"
        case .over: "Finita"
        }
    }
}
