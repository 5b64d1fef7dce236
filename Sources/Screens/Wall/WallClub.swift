import Kiosk
import Layout

/// The club's activities or its ranking, under a title.
struct WallClub: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        guard kiosk.place.screen == .club else {
            return titled(words.clubRanking, in: area, content: RankingTab(context: context).pages(in:))
        }
        let hasWeather = kiosk.data.club.posters.contains { $0.weather != nil }
        return titled(
            words.activities, hasWeather ? words.weatherCredit : nil, in: area,
            content: ActivitiesTab(context: context).pages(in:))
    }
}
