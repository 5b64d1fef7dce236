extension SpanishConsole {
    var screensNote: String { "Todas las pantallas del local, y el hub" }
    var posters: String { "Carteles" }
    var allScreens: String { "Todas las pantallas" }
    var severalAtOnce: String { "Varias a la vez" }
    var thisKiosk: String { "Este quiosco" }
    var isDark: String { "Apagada" }
    var inUse: String { "En uso" }
    var pinned: String { "Partido fijado" }
    var noDisplay: String { "No hay monitor conectado" }
    var flashName: String { "Mostrar su nombre" }
    var blank: String { "Apagar" }
    var unblank: String { "Encender" }
    var group: String { "Grupo" }
    var groupHint: String { "Opcional. Las pantallas de un grupo se manejan a la vez" }
    var screenNameHint: String { "Dónde está, por ejemplo Terraza" }
    var screenNameTaken: String { "otra pantalla ya se llama así" }
    var removeThisScreen: String { "Quitar esta pantalla" }
    var removalEndsAccess: String { "Pierde el acceso al instante. Para volver, habrá que añadirla de nuevo." }
    var removalLeavesAccess: String {
        "Solo se quita de la lista. Para retirarle el acceso, borra su cuenta en tu broker."
    }
    var addAScreen: String { "Añadir una pantalla" }
    var howToAddAScreen: String {
        "Enciende una pantalla nueva, o apágala y vuelve a encenderla. Durante diez minutos muestra un código: escanéalo, o escríbelo en Añadir una pantalla."
    }
    var codeOnTheScreen: String { "Código en la pantalla" }
    var noScreenHasThatCode: String { "ninguna pantalla de esta red muestra ese código" }
    var makeThisTheHub: String { "Usar como hub" }
    var makeThisTheHubNote: String {
        "Con varias pantallas, una hace de hub: trae los resultados para todas, y las manejas todas desde aquí. Sigue siendo una pantalla."
    }
    var stopBeingTheHub: String { "Dejar de ser el hub" }
    var stopBeingTheHubNote: String {
        "Las demás pantallas no recibirán resultados hasta que esta vuelva a ser el hub."
    }
    var joinAHub: String { "Unirse a un hub" }
    var joinAHubNote: String { "Si otro quiosco del local es el hub, esta pantalla puede recibirlo todo de él." }
    var leaveTheHub: String { "Salir del hub" }
    var leaveTheHubNote: String {
        "Esta pantalla lo recibe todo de un hub. Por su cuenta, consulta ella misma a los proveedores."
    }
    var mosquittoIsMissing: String {
        "Un hub necesita Mosquitto. Instálalo con «sudo apt install mosquitto» y el hub arrancará solo."
    }
    var consoleIsLocal: String {
        "Ninguna pantalla puede unirse mientras la consola solo responda en esta máquina. Pon console.listen en 0.0.0.0:8080."
    }

    func confirmed(by done: Int, of all: Int) -> String {
        done == all ? "Hecho." : "Por ahora, hecho en \(done) de \(all)."
    }
    func keepsItsOwn(_ settings: String) -> String { "No viene del hub: \(settings)" }
    func hubIsAt(_ address: String) -> String {
        "Hay un hub en \(address). Si es el tuyo, no hace falta ajustar esta pantalla."
    }
    func hubCannotBeFound(_ cause: String) -> String {
        "Las pantallas nuevas no encuentran este hub. ¿Está avahi-daemon instalado y en marcha? (\(cause))"
    }

    func describe(_ delivery: Delivery) -> String {
        switch delivery {
        case .done: "Hecho"
        case .sending: "Enviando…"
        case .waitingForCustomer: "Alguien está usando la pantalla. El cambio espera a que termine"
        case .whenItIsBack: "Recibirá el cambio cuando vuelva"
        case .notKept:
            "El último cambio no se mantendrá: la pantalla no puede guardarlo, o sus opciones de arranque mandan"
        case .tooOld: "Actualízala para manejarla desde aquí"
        }
    }
}
