import Club

extension SpanishConsole {
    var signIn: String { "Entrar" }
    var signOut: String { "Salir" }
    var signUp: String { "Regístrate" }
    var newHere: String { "¿Primera vez? Regístrate" }
    var signUpNote: String { "Un administrador del club verá tu solicitud y te dará acceso." }
    var forgottenPassword: String {
        "¿Has olvidado la contraseña? Un administrador puede darte un enlace para poner otra."
    }
    var waitingForApproval: String { "Pendiente de aprobación" }
    var waitingNote: String { "Los administradores tienen tu solicitud. Vuelve cuando la hayan aprobado." }
    var fullName: String { "Nombre completo" }
    var nameHint: String { "Primero el nombre, luego los apellidos" }
    var username: String { "Usuario" }
    var usernameHint: String { "Para entrar, por ejemplo marco.r" }
    var usernameRule: String { "usa de 2 a 64 letras sin tilde ni ñ, cifras o . _ - @, sin espacios" }
    var email: String { "Correo" }
    var emailHint: String { "Opcional: a los niños no les hace falta" }
    var notAnEmail: String { "no es una dirección de correo" }
    var password: String { "Contraseña" }
    var currentPassword: String { "Contraseña actual" }
    var newPassword: String { "Nueva contraseña" }
    var wrongPassword: String { "no es la correcta" }
    var wrongNameOrPassword: String { "no corresponde a ese usuario" }
    var linkHasExpired: String { "Este enlace ya se ha usado o ha caducado. Pide otro a un administrador." }
    var role: String { "Rol" }
    var levels: String { "Niveles" }
    var levelsHint: String { "Uno para los socios; padres y monitores pueden tener varios" }
    var chooseALevel: String { "elige al menos uno" }
    var memberHasOneLevel: String { "un socio solo tiene uno" }
    var levelNotOffered: String { "uno de ellos no está disponible para ti" }
    var administrator: String { "Administrador" }
    var administratorHint: String { "Lleva la pantalla, los ajustes y las cuentas, y ve todos los niveles" }
    var changePassword: String { "Cambiar contraseña" }
    var changePasswordNote: String { "Cierra tu sesión en los demás dispositivos" }
    var exportMyData: String { "Exportar mis datos" }
    var exportNote: String { "Todo lo que se guarda de ti, en un archivo" }
    var deleteMyAccount: String { "Eliminar mi cuenta" }
    var cannotBeUndone: String { "No se puede deshacer" }
    var deletionWarning: String {
        "La cuenta se borra para siempre, junto con su puesto en el ranking de cada temporada, en las plantillas y entre los goleadores."
    }
    var notifications: String { "Notificaciones" }
    var notificationsAndCalendar: String { "Notificaciones y calendario" }
    var notifyMe: String { "Avísame" }
    var notifyMeHint: String { "De las actividades y avisos de mis niveles, y cuando un partido se mueva o se cancele" }
    var noChannelYet: String { "El club aún no ha activado las notificaciones: por ahora no llegará ninguna" }
    var onYourPhone: String { "En tu móvil" }
    var sendATest: String { "Enviarme una prueba" }
    var calendar: String { "Calendario" }
    var calendarSteps: String { "Añade esta dirección a tu calendario como suscripción. No la compartas." }
    var renewNote: String { "Si alguien más los ha visto, crea otros. Los anteriores dejan de funcionar." }
    var renewSecrets: String { "Crear otro tema y otra dirección" }
    var accounts: String { "Cuentas" }
    var withoutLevel: String { "Sin nivel" }
    var theClub: String { "El club" }
    var approve: String { "Aprobar" }
    var reject: String { "Rechazar" }
    var removeAccount: String { "Eliminar la cuenta" }
    var makeResetLink: String { "Crear enlace para nueva contraseña" }
    var resetLinkNote: String { "Dale este enlace. Sirve una sola vez, durante dos días, y no se vuelve a mostrar." }
    var inviteStaff: String { "Invitar a alguien al personal" }
    var joinTheStaff: String { "Únete al personal" }
    var staffInvitationNote: String {
        "Que escanee esto, o envíale el enlace. Sirve para una persona, durante dos días, y no se vuelve a mostrar."
    }
    var whatStaffDo: String {
        "El personal lleva el mando, los avisos y las promociones. No ve ajustes, claves ni personas."
    }
    var linkIsForThisMachine: String {
        "Has abierto la consola en el propio quiosco y quizá un móvil no llegue a este enlace. Créalo desde un móvil."
    }
    var levelsNote: String { "De los pequeños a los mayores. Borra un nombre para quitar ese nivel." }
    var newLevel: String { "Nuevo nivel" }
    var position: String { "Dónde" }
    var lastPosition: String { "Al final" }
    var isThereTwice: String { "hay dos niveles con este nombre" }
    var newSeason: String { "Nueva temporada" }
    var newSeasonNote: String { "Elige quién sube de nivel y archiva el ranking y los partidos" }
    var newSeasonWarning: String {
        "Comprueba adónde va cada persona. El ranking y los partidos pasados se archivan; los equipos, las plantillas y los próximos partidos se quedan. No se puede deshacer."
    }
    var endingSeasonName: String { "Nombre de la temporada que acaba" }
    var startNewSeason: String { "Empezar nueva temporada" }

    var someoneIsWaiting: String { "Alguien se ha registrado y espera aprobación." }
    var testNotification: String { "Las notificaciones te llegan." }

    func passwordHint(least: Int) -> String { "Al menos \(least) caracteres" }

    func passwordLength(_ range: ClosedRange<Int>) -> String {
        "usa de \(range.lowerBound) a \(range.upperBound) caracteres"
    }

    func ntfySteps(server: String) -> String {
        "Instala la app ntfy y suscríbete a este tema en \(server). No lo compartas."
    }

    func signedUp(on date: String) -> String { "se registró el \(date)" }
    func level(_ number: Int) -> String { "Nivel \(number)" }
    func before(_ name: String) -> String { "Antes de \(name)" }
    func levelCount(most: Int) -> String { "un club tiene de 1 a \(most) niveles" }
    func notifications(areOn: Bool) -> String { areOn ? "Notificaciones activadas" : "Notificaciones desactivadas" }

    func name(_ role: Role) -> String {
        switch role {
        case .member: "Socio"
        case .parent: "Padre o madre"
        case .tutor: "Monitor"
        case .staff: "Personal"
        }
    }
}
