extension EnglishConsole {
    var advanced: String { "Advanced" }
    var usualColour: String { "Use the usual colour" }
    var logo: String { "Logo" }
    var logoNote: String { "Beside your name on the wall" }
    var logoHint: String { "A square PNG with a transparent background looks best" }
    var openingHours: String { "Opening hours" }
    var openingHoursNote: String {
        "Outside these hours the screen is off. Leave a day empty if you are closed, or every day to keep it always on. You may close after midnight."
    }
    var opens: String { "Opens" }
    var closes: String { "Closes" }
    var afterABreak: String { "Opening again after a break" }

    var sectionTitles: [String: String] {
        [
            "venue": "Venue",
            "scores": "Scores",
            "goals": "Goals",
            "news": "News",
            "odds": "Prices",
            "betting": "Betting",
            "display": "Display",
            "network": "Network",
            "pictures": "Pictures",
            "storage": "Storage",
            "console": "Console",
            "club": "Club",
            "weather": "Weather",
            "ntfy": "Notifications: ntfy",
            "webhook": "Notifications: webhook",
            "fleet": "Hub and screens",
        ]
    }

    var settingTexts: [String: SettingText] { Self.texts }

    func text(ofAddressOf provider: String) -> SettingText { SettingText("Address", "Where \(provider) answers") }
    func text(ofKeyFrom site: String) -> SettingText { SettingText("Key", "From your \(site) account") }
    func badValue(_ rule: ValueRule, english: String) -> String { english }

    private static let turns: [String: String] = [
        "0": "Not at all", "90": "A quarter to the right", "180": "Upside down", "270": "A quarter to the left",
    ]

    private static let texts: [String: SettingText] = [
        "venue.name": SettingText("Name on the wall"),
        "venue.timezone": SettingText(
            "Time zone", "Type a large city near you, such as Rome. Kick-offs and opening hours follow it"),
        "venue.language": SettingText("Language", "On the wall and in notifications"),
        "venue.currency": SettingText("Currency", "For stakes and winnings: EUR, GBP, CHF…"),
        "venue.day_ends": SettingText("The day ends at", "Last night’s matches stay up until then"),
        "venue.hours": SettingText("Opening hours as text", "Such as mon-fri 17-24, sat 11-02"),
        "venue.logo": SettingText("Logo from a file or an address", "In place of an uploaded one"),
        "venue.accent": SettingText("Your colour", "It is made lighter or darker if it would be hard to read"),
        "venue.notices": SettingText("All notices", "Separated by |"),
        "scores.provider": SettingText("Scores come from"),
        "scores.leagues": SettingText(
            "Leagues as text", "Ids or names, or none. With apifootball, empty for all in your plan"),
        "scores.refresh": SettingText("Seconds between requests", "Fewer may use up a free plan"),
        "scores.delay": SettingText(
            "TV delay, in seconds", "Holds everything back, so that the wall never cheers before your television"),
        "scores.favourites": SettingText("Followed teams as text", "Names or ids"),
        "scores.showing": SettingText("Matches showing here, as text", "Their ids"),
        "scores.same_teams": SettingText("Names for one team", "Such as Spurs = Tottenham, separated by commas"),
        "odds.provider": SettingText("Prices come from"),
        "oddsapi.region": SettingText("Bookmakers’ region", choices: ["eu": "EU", "uk": "UK", "us": "US", "au": "AU"]),
        "goals.celebrate": SettingText(
            "Goals that fill the screen",
            choices: ["followed": "Those of followed teams", "all": "All", "none": "None"]),
        "goals.sound": SettingText("Sound for a goal"),
        "news.provider": SettingText("News comes from", choices: ["rss": "News sites’ feeds"]),
        "news.feeds": SettingText("News feeds", "The addresses of RSS or Atom feeds, separated by commas"),
        "news.refresh": SettingText("Seconds between requests"),
        "newsapi.country": SettingText("Country of the headlines", "Two letters, such as gb"),
        "betting.mode": SettingText(
            "Show odds", choices: ["wall": "In the rotation", "touch": "Only to someone who asks", "off": "Never"]),
        "betting.odds_format": SettingText(
            "Write odds as",
            choices: ["decimal": "Decimals, 2.50", "fractional": "Fractions, 6/4", "american": "American, +150"]),
        "betting.bookmaker": SettingText("Bookmaker", "Empty for whoever covers the most matches"),
        "betting.bonus_min_odds": SettingText("Lowest odds for a bonus", "A slip with a lower price loses its bonus"),
        "betting.max_win": SettingText("Largest win"),
        "betting.clear_after": SettingText(
            "Seconds until a left slip is cleared", "It is saved first. Empty for never"),
        "display.screens": SettingText(
            "What the wall shows", "Whatever has nothing to show is skipped",
            choices: [
                "live": "Scores", "match": "Match", "goals": "Goals", "cards": "Cards", "lineups": "Line-ups",
                "stats": "Statistics", "shots": "Shots", "preview": "Preview", "odds": "Odds", "upnext": "Up next",
                "table": "Table", "bracket": "Cup bracket", "news": "News", "club": "Club activities",
                "ranking": "Club ranking", "notices": "Notices", "guide": "Guide", "promo": "Promotions",
            ]),
        "display.seconds": SettingText("Seconds for each page"),
        "display.promo_share": SettingText("Share for promotions, in percent", "From 5 to 50, while one is running"),
        "display.mode": SettingText(
            "Buttons on the screen",
            choices: ["auto": "When it is touched", "tv": "Never, as on television", "touch": "Always"]),
        "display.locked": SettingText(
            "Lock it for the public", "They can browse and build slips, but not quit, pause or set the delay"),
        "display.pin": SettingText("Pinned match", "Its id. The remote sets it, and full time clears it"),
        "display.blank": SettingText("Keep it dark"),
        "display.theme": SettingText("Look", choices: ["dark": "Dark", "light": "Light"]),
        "display.rotate": SettingText("Turn the picture", "For a screen that hangs on its side", choices: turns),
        "display.touch_rotate": SettingText(
            "Turn touches", "Only if touches land in the wrong place", choices: turns),
        "display.margin": SettingText("Margin, in percent", "For a television that cuts off the edges"),
        "display.all_outputs": SettingText("Use every connected display"),
        "display.fade": SettingText("Fade between screens with buttons"),
        "display.movement": SettingText("Movement", "Screens wipe in, scores roll and rows slide"),
        "display.output": SettingText(
            "Way to the display", choices: ["auto": "Work it out", "drm": "Directly", "sdl": "Through a desktop"]),
        "display.resolution": SettingText(
            "Resolution", "Such as 3840x2160. Empty for the display’s own, up to 1920x1080"),
        "display.touch_outputs": SettingText("Output under each touch panel", "Such as HDMI-A-2. Empty to work it out"),
        "network.timeout": SettingText("Seconds to wait for an answer"),
        "network.user_agent": SettingText("Name sent with requests", "Empty for the usual one"),
        "pictures.cache_mb": SettingText("Megabytes kept for pictures"),
        "storage.folder": SettingText("Data folder"),
        "console.listen": SettingText("Where the console answers", "0.0.0.0:8080 lets phones in"),
        "console.url": SettingText("Address in links and QR codes", "Empty to work it out"),
        "console.tls_certificate": SettingText("Certificate for HTTPS", "A PEM file on the kiosk"),
        "console.tls_key": SettingText("Its private key", "Empty if it is in the same file"),
        "club.enabled": SettingText("This is a club", "With accounts, activities and a ranking"),
        "club.wall_names": SettingText(
            "Names on the wall",
            choices: ["short": "Marco R.", "first": "First name only", "initials": "Initials", "full": "Whole name"]),
        "weather.url": SettingText("Address for forecasts", "Where Open-Meteo answers"),
        "weather.geocoding_url": SettingText("Address for finding towns"),
        "ntfy.url": SettingText("ntfy server", "It pushes to phones, such as https://ntfy.sh"),
        "ntfy.token": SettingText("Access token", "If that server asks for one"),
        "ntfy.paced": SettingText("Keep to ntfy’s usual limits", "No for a server that has lifted them"),
        "webhook.url": SettingText("Webhook address", "Each notification is posted there as JSON"),
        "fleet.broker": SettingText("MQTT broker", "With one, a screen takes everything from its hub"),
        "fleet.topic": SettingText("Start of every topic"),
        "fleet.username": SettingText("User name at the broker"),
        "fleet.password": SettingText("Password at the broker"),
        "fleet.ca_file": SettingText("Authority of the broker’s certificate", "A PEM file. Empty for the system’s"),
        "fleet.name": SettingText("This screen’s name", "As the hub lists it. Empty for the machine’s"),
        "fleet.hub": SettingText("Be the hub", "For the venue’s other screens"),
        "fleet.port": SettingText("Port of the hub’s own broker"),
        "fleet.hub_id": SettingText("The hub that it has joined", "Set by joining"),
    ]
}
