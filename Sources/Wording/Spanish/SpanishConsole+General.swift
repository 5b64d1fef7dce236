import Club

extension SpanishConsole {
    var wall: String { "Pantalla" }
    var people: String { "Gente" }
    var settings: String { "Ajustes" }
    var account: String { "Cuenta" }
    var add: String { "Añadir" }
    var apply: String { "Aplicar" }
    var copy: String { "Copiar" }
    var copied: String { "Copiado" }
    var edit: String { "Editar" }
    var finish: String { "Acabar" }
    var next: String { "Seguir" }
    var remove: String { "Quitar" }
    var save: String { "Guardar" }
    var search: String { "Buscar" }
    var yes: String { "Sí" }
    var no: String { "No" }
    var checkTheFields: String { "No se ha guardado nada. Revisa los campos marcados." }
    var isRequired: String { "es obligatorio" }
    var notInTheList: String { "ya no está en la lista" }
    var cannotDoThat: String { "No se puede hacer" }
    var backToStart: String { "Volver al inicio" }
    var notFound: String { "Esta página no existe. Puede que se haya eliminado." }
    var forbidden: String { "Tu cuenta no tiene permiso para hacer esto." }
    var staleForm: String {
        "El formulario ha caducado o las cookies están desactivadas. Vuelve atrás, recarga y prueba otra vez."
    }
    var tooBusy: String { "La consola está recibiendo demasiados datos. Vuelve atrás y reenvíalo en un momento." }
    var tooMuchText: String { "Es demasiado texto para el formulario. Vuelve atrás y acórtalo." }
    var unknownHost: String { "La consola no responde a este nombre. Usa su dirección IP o configura console.url." }

    func atMost(characters: Int) -> String { "usa \(characters) caracteres como máximo" }

    func wholeNumber(in range: ClosedRange<Int>) -> String {
        "usa un número entero de \(range.lowerBound) a \(range.upperBound)"
    }

    func fileTooLarge(megabytes: Int) -> String { "el archivo pasa de \(megabytes) MB" }

    func changedMeanwhile(now: String) -> String {
        "Otra persona acaba de cambiarlo. Guarda otra vez para sustituir su versión, que es:\n\(now)"
    }

    func failure(_ cause: String?) -> String {
        "Algo ha fallado en el quiosco: " + (cause ?? "la causa está en su registro.")
    }

    func tooManyTries(wait time: String) -> String { "Demasiados intentos. Espera \(time)." }

    func describe(_ outcome: Outcome) -> String {
        switch outcome {
        case .saved: "Guardado."
        case .savedButOverridden: "Guardado en el archivo, pero --set o el entorno tienen prioridad."
        case .approved: "Cuenta aprobada."
        case .removed: "Eliminado."
        case .cancelled: "Actividad cancelada."
        case .sent: "Va de camino."
        case .seasonStarted: "Ha empezado la nueva temporada."
        case .accountDeleted: "Tu cuenta se ha eliminado."
        case .screenAdded: "Añadida. Se conecta en un momento."
        case .lookingForHub:
            "Durante diez minutos, si encuentra un hub, la pantalla muestra un código. Confírmalo en la consola del hub."
        }
    }

    func describe(_ error: ClubError) -> String {
        switch error {
        case .changedMeanwhile: "Otra persona acaba de cambiarlo, así que no se ha hecho nada. Vuelve a abrirlo."
        case .usernameTaken: "ya lo usa otra persona"
        case .lastAdministrator: "El último administrador no puede irse. Nombra antes a otro."
        case .followsTooMany(let most): "Puedes seguir \(most) como máximo. Quita uno antes."
        case .tooManyWaiting: "Hay demasiada gente esperando aprobación. Habla con un administrador."
        case .nameInRanking: "ese nombre ya está en el ranking"
        case .accountInRanking: "esa cuenta ya está en el ranking"
        case .rankingFull: "En un ranking caben \(Ranking.mostPlayers) personas."
        case .tooManyPromotions(let most): "Puede haber hasta \(most) promociones. Quita una antes."
        case .tooMany(let most): "Puede haber \(most) como máximo."
        case .nameTaken: "ese nombre ya está"
        case .hasMatches: "Tiene partidos, de esta temporada o de otra, así que se queda."
        case .calledOff: "Este partido está aplazado o cancelado."
        case .ageGroupInUse: "aún tiene personas, actividades o equipos"
        }
    }
}
