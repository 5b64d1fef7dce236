extension SpanishConsole {
    var advanced: String { "Avanzado" }
    var usualColour: String { "Usar el color habitual" }
    var logo: String { "Logo" }
    var logoNote: String { "Junto a tu nombre en la pantalla" }
    var logoHint: String { "Lo mejor es un PNG cuadrado con fondo transparente" }
    var openingHours: String { "Horario" }
    var openingHoursNote: String {
        "Fuera de este horario la pantalla se apaga. Deja un día vacío si cierras, o todos para tenerla siempre encendida. Puedes cerrar pasada la medianoche."
    }
    var opens: String { "Abre" }
    var closes: String { "Cierra" }
    var afterABreak: String { "Horario partido: reapertura" }

    var sectionTitles: [String: String] {
        [
            "venue": "Local",
            "scores": "Resultados",
            "goals": "Goles",
            "news": "Noticias",
            "odds": "Cuotas",
            "betting": "Apuestas",
            "display": "Pantalla",
            "network": "Red",
            "pictures": "Imágenes",
            "storage": "Datos",
            "console": "Consola",
            "club": "Club",
            "weather": "El tiempo",
            "ntfy": "Notificaciones: ntfy",
            "webhook": "Notificaciones: webhook",
            "fleet": "Hub y pantallas",
        ]
    }

    var settingTexts: [String: SettingText] { Self.texts }

    func text(ofAddressOf provider: String) -> SettingText { SettingText("Dirección", "Donde responde \(provider)") }
    func text(ofKeyFrom site: String) -> SettingText { SettingText("Clave", "De tu cuenta de \(site)") }

    func badValue(_ rule: ValueRule, english: String) -> String {
        switch rule {
        case .oneLine: "escribe una sola línea de texto"
        case .noSpaces: "escríbelo sin espacios, tildes ni ñ"
        case .wholeNumber(let range): wholeNumber(in: range)
        case .oneOf(let choices): "elige entre " + choices.joined(separator: ", ")
        case .like(let example): "escríbelo como \(example)"
        }
    }

    private static let turns: [String: String] = [
        "0": "Sin girar", "90": "Un cuarto a la derecha", "180": "Boca abajo", "270": "Un cuarto a la izquierda",
    ]

    private static let texts: [String: SettingText] = [
        "venue.name": SettingText("Nombre en pantalla"),
        "venue.timezone": SettingText(
            "Zona horaria", "Escribe una gran ciudad cercana, en inglés, como Madrid. Rige los partidos y el horario"),
        "venue.language": SettingText("Idioma", "En la pantalla y en las notificaciones"),
        "venue.currency": SettingText("Moneda", "Para importes y premios: EUR, GBP, CHF…"),
        "venue.day_ends": SettingText("El día acaba a las", "Los partidos de anoche se ven hasta esa hora"),
        "venue.hours": SettingText("Horario como texto", "Con los días en inglés: mon-fri 17-24, sat 11-02"),
        "venue.logo": SettingText("Logo de un archivo o una dirección", "En lugar de subir uno"),
        "venue.accent": SettingText("Tu color", "Se aclara o se oscurece si cuesta leerlo"),
        "venue.notices": SettingText("Todos los avisos", "Separados por |"),
        "scores.provider": SettingText("Fuente de los resultados"),
        "scores.leagues": SettingText(
            "Ligas como texto", "Identificadores o nombres, o none. Con apifootball, vacío para todas las de tu plan"),
        "scores.refresh": SettingText("Segundos entre peticiones", "Con pocos puedes agotar un plan gratuito"),
        "scores.delay": SettingText(
            "Retardo de TV, en segundos", "Lo retrasa todo, para que la pantalla no cante el gol antes que la tele"),
        "scores.favourites": SettingText("Equipos seguidos como texto", "Nombres o identificadores"),
        "scores.showing": SettingText("Partidos que pones, como texto", "Sus identificadores"),
        "scores.same_teams": SettingText(
            "Nombres del mismo equipo", "Por ejemplo Barça = Barcelona, separados por comas"),
        "odds.provider": SettingText("Fuente de las cuotas"),
        "oddsapi.region": SettingText(
            "Región de las casas de apuestas", choices: ["eu": "EU", "uk": "UK", "us": "US", "au": "AU"]),
        "goals.celebrate": SettingText(
            "Goles a toda pantalla",
            choices: ["followed": "Los de equipos seguidos", "all": "Todos", "none": "Ninguno"]),
        "goals.sound": SettingText("Sonido de gol"),
        "news.provider": SettingText("Fuente de las noticias", choices: ["rss": "Feeds de webs de noticias"]),
        "news.feeds": SettingText("Feeds de noticias", "Direcciones de feeds RSS o Atom, separadas por comas"),
        "news.refresh": SettingText("Segundos entre peticiones"),
        "newsapi.country": SettingText("País de los titulares", "Dos letras, como es"),
        "betting.mode": SettingText(
            "Mostrar cuotas", choices: ["wall": "En la rotación", "touch": "Solo a quien las pida", "off": "Nunca"]),
        "betting.odds_format": SettingText(
            "Formato de las cuotas",
            choices: ["decimal": "Decimal, 2,50", "fractional": "Fraccional, 6/4", "american": "Americano, +150"]),
        "betting.bookmaker": SettingText("Casa de apuestas", "Vacío para la que cubra más partidos"),
        "betting.bonus_min_odds": SettingText(
            "Cuota mínima para el bono", "Con un solo pronóstico por debajo de esta cuota, el boleto pierde el bono"),
        "betting.max_win": SettingText("Premio máximo"),
        "betting.clear_after": SettingText(
            "Segundos hasta vaciar un boleto abandonado", "Antes se guarda. Vacío para no hacerlo nunca"),
        "display.screens": SettingText(
            "Qué muestra la pantalla", "Se salta lo que no tiene nada que mostrar",
            choices: [
                "live": "Resultados", "match": "Partido", "goals": "Goles", "cards": "Tarjetas",
                "lineups": "Alineaciones", "stats": "Estadísticas", "shots": "Tiros", "preview": "Previa",
                "odds": "Cuotas", "upnext": "Próximos", "table": "Clasificación", "bracket": "Cuadro",
                "news": "Noticias", "club": "Actividades del club", "ranking": "Ranking del club",
                "notices": "Avisos", "guide": "Programación", "promo": "Promociones",
            ]),
        "display.seconds": SettingText("Segundos por página"),
        "display.promo_share": SettingText("Porcentaje para promociones", "De 5 a 50, mientras haya una activa"),
        "display.mode": SettingText(
            "Botones en pantalla", choices: ["auto": "Al tocarla", "tv": "Nunca, como en la tele", "touch": "Siempre"]),
        "display.locked": SettingText(
            "Bloquear para el público", "Pueden navegar y hacer boletos, pero no salir, pausar ni cambiar el retardo"),
        "display.pin": SettingText("Partido fijado", "Su id. Lo pone el mando, y se borra al final del partido"),
        "display.blank": SettingText("Mantener apagada"),
        "display.theme": SettingText("Aspecto", choices: ["dark": "Oscuro", "light": "Claro"]),
        "display.rotate": SettingText("Girar la imagen", "Para una pantalla colgada en vertical", choices: turns),
        "display.touch_rotate": SettingText(
            "Girar los toques", "Solo si los toques caen donde no deben", choices: turns),
        "display.margin": SettingText("Margen, en porcentaje", "Para una tele que recorta los bordes"),
        "display.all_outputs": SettingText("Usar todas las pantallas conectadas"),
        "display.fade": SettingText("Fundido entre pantallas con botones"),
        "display.movement": SettingText("Movimiento", "Cortinillas, marcadores que giran y filas que se deslizan"),
        "display.output": SettingText(
            "Salida a la pantalla", choices: ["auto": "Automática", "drm": "Directa", "sdl": "Por un escritorio"]),
        "display.resolution": SettingText(
            "Resolución", "Por ejemplo, 3840x2160. Vacío para la de la pantalla, hasta 1920x1080"),
        "display.touch_outputs": SettingText(
            "Salida de cada panel táctil", "Por ejemplo, HDMI-A-2. Vacío para detectarla"),
        "network.timeout": SettingText("Segundos de espera por respuesta"),
        "network.user_agent": SettingText("Nombre enviado en las peticiones", "Vacío para el habitual"),
        "pictures.cache_mb": SettingText("Megabytes para imágenes"),
        "storage.folder": SettingText("Carpeta de datos"),
        "console.listen": SettingText("Dónde responde la consola", "0.0.0.0:8080 deja entrar a los móviles"),
        "console.url": SettingText("Dirección en enlaces y códigos QR", "Vacío para detectarla"),
        "console.tls_certificate": SettingText("Certificado para HTTPS", "Un archivo PEM en el quiosco"),
        "console.tls_key": SettingText("Su clave privada", "Vacío si está en el mismo archivo"),
        "club.enabled": SettingText("Esto es un club", "Con cuentas, actividades y un ranking"),
        "club.wall_names": SettingText(
            "Nombres en pantalla",
            choices: [
                "short": "Marco R.", "first": "Solo el nombre", "initials": "Iniciales", "full": "Nombre completo",
            ]),
        "weather.url": SettingText("Dirección de las previsiones", "Donde responde Open-Meteo"),
        "weather.geocoding_url": SettingText("Dirección para buscar localidades"),
        "ntfy.url": SettingText("Servidor ntfy", "Avisa a los móviles, por ejemplo https://ntfy.sh"),
        "ntfy.token": SettingText("Token de acceso", "Si ese servidor lo pide"),
        "ntfy.paced": SettingText("Respetar los límites habituales de ntfy", "No, si el servidor los ha quitado"),
        "webhook.url": SettingText("Dirección del webhook", "Cada notificación se envía ahí como JSON"),
        "fleet.broker": SettingText("Broker MQTT", "Si hay uno, la pantalla lo recibe todo de su hub"),
        "fleet.topic": SettingText("Prefijo de cada topic"),
        "fleet.username": SettingText("Usuario del broker"),
        "fleet.password": SettingText("Contraseña del broker"),
        "fleet.ca_file": SettingText(
            "Autoridad del certificado del broker", "Un archivo PEM. Vacío para las del sistema"),
        "fleet.name": SettingText("Nombre de esta pantalla", "Así sale en el hub. Vacío para el de la máquina"),
        "fleet.hub": SettingText("Hacer de hub", "Para las demás pantallas del local"),
        "fleet.port": SettingText("Puerto del broker propio del hub"),
        "fleet.hub_id": SettingText("El hub al que se ha unido", "Se pone al unirse"),
    ]
}
