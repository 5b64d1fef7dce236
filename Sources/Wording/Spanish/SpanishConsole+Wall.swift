import Club
import Updates

extension SpanishConsole {
    var welcome: String { "Bienvenido a iSport" }
    var setupCode: String { "Código de activación" }
    var setupCodeHint: String { "Sale en la pantalla al arrancar, y también en isport doctor" }
    var wrongCode: String { "no es el código de la pantalla" }
    var yourVenue: String { "Tu local" }
    var venueName: String { "Nombre en pantalla" }
    var language: String { "Idioma" }
    var isThisAClub: String { "¿Es un club juvenil?" }
    var clubHint: String { "Un club tiene cuentas, actividades y un ranking" }
    var mayBettingShow: String { "¿Se pueden mostrar apuestas?" }
    var leagues: String { "Ligas" }
    var teams: String { "Equipos seguidos" }
    var findALeague: String { "Liga o país" }
    var findATeam: String { "Un equipo de tus ligas" }
    var chosen: String { "Tu elección" }
    var noneChosen: String { "Nada todavía." }
    var nothingMoreFound: String { "No hay nada más con ese nombre." }
    var whatTheWallShows: String { "Lo que se ve ahora en pantalla" }
    var noWall: String { "No hay ninguna pantalla conectada a esta consola." }
    var nextScreen: String { "Pantalla siguiente" }
    var pinAMatch: String { "Fijar un partido" }
    var noMatchPinned: String { "Ninguno: seguir rotando" }
    var tvDelay: String { "Retardo de TV, en segundos" }
    var notices: String { "Avisos" }
    var newNotice: String { "Nuevo aviso" }
    var post: String { "Publicar" }
    var noBar: String { "quita el signo |" }
    var sources: String { "Fuentes" }
    var downloadBackup: String { "Descargar una copia" }
    var backupNote: String { "Contiene datos personales: guárdala bien" }
    var restoreABackup: String { "Restaurar una copia" }
    var restoreNote: String { "Se guardan las de las últimas noches" }
    var noBackupsYet: String { "Aún no hay ninguna. La primera se hace unos minutos después de arrancar." }
    var keptBackupsNote: String {
        "Están en el disco del propio quiosco. Descarga una copia de seguridad de vez en cuando, por si falla."
    }
    var goBackToThis: String { "Volver a esta" }
    var beforeLastRestore: String { "Antes de la última restauración" }
    var restoreWarning: String {
        "Las cuentas, el club, los boletos y los ajustes vuelven a como estaban entonces. Lo que hay ahora se guarda en otra copia."
    }
    var restore: String { "Restaurar" }
    var restored: String { "Copia restaurada. Puede que tengas que volver a entrar." }
    var clubWasKept: String {
        "Esa copia es anterior a la configuración, así que se han conservado las cuentas y el club."
    }
    var ntfyRemedy: String {
        "Para tener más, contrata un plan de pago y configura ntfy.token, o usa tu propio servidor ntfy y pon ntfy.paced en no."
    }
    var secretIsSet: String { "Guardado; escribe para cambiarlo" }
    var removeSecret: String { "Quitarlo" }
    var retypeTheKey: String { "vuelve a escribirlo, porque cambia la dirección a la que se envía" }
    var screens: String { "Pantallas" }
    var online: String { "En línea" }
    var offline: String { "Sin conexión" }
    var noScreens: String {
        "Aún no se ha conectado ninguna pantalla. Pon en cada una el fleet.broker y el fleet.topic de este hub."
    }
    var slipFollowsTheWall: String {
        "Esta página sigue sola a la pantalla mientras tu móvil tenga conexión con el quiosco."
    }
    var kioskIsOutOfReach: String { "Sin actualizar: no hay conexión con el quiosco. ¿Sigues en su wifi?" }

    var scores: String { "Resultados" }
    var bettingUnanswered: String { "En un club, no; si no, como ahora" }
    var bettingOff: String { "Nunca" }
    var bettingOnTouch: String { "Solo a quien las pida" }
    var bettingOnWall: String { "Sí, en la rotación" }

    func undelivered(_ count: Int, because reason: String) -> String { "\(count) en espera: \(reason)" }
    func usual(_ value: String) -> String { "Por defecto (\(value))" }
    func overridden(by source: String) -> String { "Lo fija \(source), que tiene prioridad sobre el archivo" }
    func notSaved(_ cause: String) -> String { "No se ha guardado nada: \(cause)" }

    func typeAgain(keys: String) -> String { "Las copias no guardan claves. Vuelve a escribirlas en Ajustes: \(keys)" }

    func describe(_ overspending: Overspending) -> String {
        """
        scores.refresh puede hacer \(overspending.calls) peticiones \
        \(per(overspending.period)), y el plan gratuito de \
        \(overspending.provider) permite \(overspending.allowed). Si tu plan no es mayor, sube el valor o déjalo \
        vacío para no pasarte.
        """
    }

    func describe(_ load: NtfyLoad) -> String {
        switch load {
        case .manyPeople(let count, let minutes, let notices):
            """
            \(count) personas reciben notificaciones, así que ntfy tarda cerca de \(minutes) min en llegar a todas. \
            Además, el plan gratuito de ntfy.sh se limita a \(NtfyLoad.dailyLimit) mensajes al día. Avisos a todos \
            que caben en un día: \(notices).
            """
        case .dailyLimitReached(let waiting):
            """
            Se ha agotado el límite diario de ntfy: nadie recibirá notificaciones hasta las 00:00 UTC. Mensajes en \
            espera: \(waiting). Si es urgente, avisa por otro medio.
            """
        }
    }

    func setupStep(_ number: Int) -> String {
        let steps = ["el primer administrador", "el local", "las ligas que se verán", "tus equipos, si los tienes"]
        return "Paso \(number) de \(steps.count): " + steps[number - 1]
    }

    func screensOnline(_ online: Int, of all: Int) -> String { "\(online) de \(all) en línea" }
    func version(_ number: String) -> String { "Versión \(number)" }
    func lastSeen(_ age: String) -> String { "última conexión: \(age)" }
    func moreScreens(_ count: Int) -> String { "Y \(count) más." }
}
