extension Spanish {
    var live: String { "Directo" }
    var match: String { "Partido" }
    var odds: String { "Cuotas" }
    var news: String { "Noticias" }
    var done: String { "Listo" }
    var paused: String { "En pausa" }
    var loading: String { "Cargando…" }
    var demo: String { "DEMO" }
    var demoNote: String { "Partidos, cuotas y noticias falsos" }
    var demoFallbackNote: String { "Aún no responde ningún proveedor: los partidos son inventados" }
    var noNews: String { "No hay noticias por ahora" }
    var newsNeedsFont: String { "Falta instalar una fuente para los titulares. 'isport doctor' dice cuál" }
    var tapAStory: String { "Toca una noticia para leerla" }
    var scanToRead: String { "Escanea para leerla en el móvil" }
    var loadingArticle: String { "Cargando el artículo…" }
    var emptyGuide: String { "No hay nada previsto esta semana" }
    var guideOnYourPhone: String { "La programación en tu móvil" }
    var onNow: String { "Ahora" }
    var withSound: String { "con sonido" }
    var addToYourHub: String { "Añade la pantalla a tu hub" }
    var orOnItsOwn: String { "O por su cuenta:" }
    var noPromotions: String { "No hay promociones activas" }
    var noNotices: String { "No hay avisos" }
    var keysTitle: String { "Teclas" }

    var browsingKeys: [(key: String, meaning: String)] {
        [
            ("Flechas", "Mover; en pestañas, cambiar de vista"),
            ("Intro", "Elegir"),
            ("Esc", "Volver"),
            ("Re/Av Pág", "Pasar página"),
        ]
    }

    var bettingKeys: [(key: String, meaning: String)] {
        [
            ("S", "Abrir el boleto"),
            ("0–9 , .", "Poner el importe"),
            ("Supr", "Quitar un evento"),
        ]
    }

    var staffKeys: [(key: String, meaning: String)] {
        [
            ("Espacio", "Parar o reanudar la rotación"),
            ("+ −", "Subir o bajar el retardo de TV"),
            ("Ctrl+Q", "Salir"),
        ]
    }

    func summaryOnly(_ reason: String) -> String { "Solo el resumen. " + reason }
}
