import Device

extension ItalianConsole {
    var wifi: String { "Wi-Fi" }
    var wifiNote: String { "La rete del locale, e come entrare senza" }
    var country: String { "Paese" }
    var wifiNetwork: String { "Rete" }
    var anotherNetwork: String { "Un’altra" }
    var otherNetworkName: String { "Nome di un’altra rete" }
    var otherNetworkHint: String { "Solo se non è nell’elenco" }
    var wifiPassword: String { "Password del Wi-Fi" }
    var wifiPasswordHint: String { "Vuota per una rete aperta. Quelle con una pagina di accesso non funzionano" }
    var timeZone: String { "Fuso orario" }
    var join: String { "Collega" }
    var seeHowItWent: String { "Guarda com’è andata" }
    var updateISport: String { "Aggiorna iSport" }
    var updateNote: String { "Installa un pacchetto più recente" }
    var signedPackage: String { "Pacchetto firmato" }
    var updateHint: String { "Lo schermo resta spento per un momento. I dati restano tutti" }
    var install: String { "Installa" }
    var updatesOnlyByCard: String {
        "Questa scheda è stata creata senza una chiave per gli aggiornamenti. Copia il nuovo pacchetto sulla sua partizione di avvio."
    }

    func keepHotspotPassword(of hotspot: String) -> String {
        """
        Conserva questa password. Se il chiosco perde la rete, offre il Wi-Fi \(hotspot), da cui puoi sceglierne \
        un’altra. Lo schermo non la mostra mai.
        """
    }

    func joining(_ network: String) -> String {
        """
        Il chiosco si sta collegando a \(network). Porta anche il telefono su quella rete e guarda lo schermo. Se entro \
        due minuti ricompare il Wi-Fi del chiosco, ricollegati: questa pagina dirà che cosa non è andato.
        """
    }

    func describe(_ failure: Device.JoinFailure, network: String) -> String {
        switch failure {
        case .wrongPassword: "La password di \(network) era sbagliata. Riscrivila."
        case .notFound: "\(network) non è stata trovata. Controlla il nome, e che arrivi fino al chiosco."
        case .noAddress: "\(network) non ha dato un indirizzo al chiosco. Controlla il router."
        }
    }

    func describe(_ state: Device.UpdateState, version: String) -> String {
        switch state {
        case .installing: "Installazione in corso. Questa pagina si aggiorna da sola."
        case .installed: "La versione \(version) è installata."
        case .unsigned: "Nessuna modifica: il file non è firmato con la chiave di questo chiosco."
        case .wrongPackage: "Nessuna modifica: non è iSport per questo tipo di macchina."
        case .notNewer: "Nessuna modifica: la versione \(version) non è più recente di quella installata."
        case .rolledBack: "La versione \(version) non è partita, ed è tornata quella precedente."
        }
    }
}
