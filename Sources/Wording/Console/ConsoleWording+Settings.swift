import Core

/// Settings are looked up by name, so the compiler cannot find a missing translation. `WordingTests` does.
extension ConsoleWording {
    /// Nil for a provider's section, whose title is the provider's name.
    package func title(ofSection section: String) -> String? { templates.sectionTitles[section] }

    package func text(ofSetting name: String) -> SettingText? { templates.settingTexts[name] }
    package func text(ofAddressOf provider: String) -> SettingText { templates.text(ofAddressOf: provider) }
    package func text(ofKeyFrom site: String) -> SettingText { templates.text(ofKeyFrom: site) }

    /// `english` is what the commands say, which has more detail than the rule.
    package func badValue(_ rule: ValueRule, english: String) -> String { templates.badValue(rule, english: english) }

    /// `Mon–Fri 17:00–00:00 · Sat 11:00–02:00`
    package func describe(_ hours: OpeningHours) -> String {
        let runs = hours.runs.map { run in
            let days = [run.lowerBound, run.upperBound].uniqued().map(weekday).joined(separator: "–")
            return days + " " + hours.byWeekday[run.lowerBound].map(describe).joined(separator: ", ")
        }
        return runs.isEmpty ? phrases.always : runs.joined(separator: " · ")
    }

    func describe(_ range: TimeRange) -> String { "\(range.start)–\(range.end)" }
}
