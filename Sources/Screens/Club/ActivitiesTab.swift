import Club
import Layout

/// The club's coming activities, each with its weather and a code that hands it to a phone.
struct ActivitiesTab: ScreenView {
    let context: Context

    func pages(in area: Size) -> Pages {
        let posters = kiosk.data.club.posters
        guard !posters.isEmpty else { return Pages(single: emptyClubMessage(words.noActivities)) }
        let isPortrait = shape == .portrait
        return Pages(posters, perPage: area.height.rows(of: isPortrait ? 520 : 300, gap: Metrics.gap)) { page in
            let height = area.height.shared(among: page.count, gap: Metrics.gap, atMost: area.height)
            return column(gap: Metrics.gap) {
                for poster in page {
                    let isTall = height >= (isPortrait ? 760 : 560)
                    card(
                        (isTall ? tall(poster) : low(poster, isLarge: context.isBroad && height >= 380)).padding(20)
                            .height(.fixed(height)))
                }
            }
        }
    }

    /// The picture over the words, or on a wide screen beside them.
    private func tall(_ poster: PublicClubData.Poster) -> Node {
        stack(shape == .portrait ? .vertical : .horizontal, gap: 32) {
            if let picture = poster.picture { illustration(picture.link).grow() }
            column(gap: 24) {
                labels(of: poster, isLarge: context.isSpacious)
                weatherAndCode(of: poster)
            }
            .width(.grow).padding(x: poster.picture == nil ? 24 : 0)
        }
    }

    private func low(_ poster: PublicClubData.Poster, isLarge: Bool) -> Node {
        stack(shape == .portrait ? .vertical : .horizontal, gap: 24) {
            if let picture = poster.picture, context.isBroad {
                illustration(picture.link).width(.percent(24)).height(.grow)
            }
            labels(of: poster, isLarge: isLarge).width(.grow).padding(x: 12)
            weatherAndCode(of: poster).width(shape == .portrait ? .grow : 480)
        }
    }

    private func labels(of poster: PublicClubData.Poster, isLarge: Bool) -> Node {
        column(gap: 4) {
            if let reason = poster.cancellation {
                text(words.cancelled(because: reason), style: bold(isLarge ? 48 : 40, theme.red))
            } else {
                text(
                    ([words.name(poster.activityKind)] + (poster.isWeekly ? [words.everyWeek] : [])).joined(
                        separator: " · "
                    )
                    .uppercased(), style: bold(28, theme.pick))
            }
            text(poster.title, style: bold(isLarge ? 80 : 56), lines: isLarge ? 2 : 1)
            text(words.when(poster.dates), style: bold(isLarge ? 48 : 40))
            if let place = poster.place { text(place, style: medium(isLarge ? 40 : 32)) }
            text(poster.levels.joined(separator: ", "), style: regular(isLarge ? 32 : 28))
        }
    }

    private func weatherAndCode(of poster: PublicClubData.Poster) -> Node {
        row(gap: 20) {
            column {
                if let weather = poster.weather {
                    row { icon(for: weather.sky, size: 110) }.centred()
                    text("\(weather.low)° / \(weather.high)°", style: bold(48)).centred()
                    text(words.name(weather.sky), style: medium(28)).centred()
                }
            }
            .width(.grow)
            qrCode(poster.shareText, size: 240)
        }
    }
}
