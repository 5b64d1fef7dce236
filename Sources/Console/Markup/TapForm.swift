import Core
import FoundationEssentials

/// A form of buttons for the touchline, whose taps `taps.js` keeps while there is no signal. It works without that too.
///
/// The script knows nothing of football. A button names the counter that it adds one to, and the log lists what has
/// been counted, so that the script can show the counters and offer the right undo before the kiosk has answered.
struct TapForm {
    /// Something that has been counted, and can be undone.
    struct Entry {
        let id: String
        /// That of the button which made it.
        let value: String
        let label: String
        let counter: String?
    }

    /// What a phone sent.
    struct Received {
        private static let longestWait: TimeInterval = 7 * .day

        let id: String
        /// The button's value.
        let words: [String]
        /// When the button was pressed.
        let time: Date
        /// The form's `lastSeen` at that time.
        let lastSeen: Int

        init(_ context: RequestContext) throws(Rejection) {
            let form = context.form
            id = form.isChecked("id") ? form["id"] : UUID().uuidString
            guard id.count <= 40, id.allSatisfy({ $0.isASCII && ($0.isHexDigit || $0 == "-") }), form.isChecked("tap")
            else { throw .staleForm }
            words = form["tap"].split(separator: " ").map(String.init)
            // An age, unlike a time, does not depend on the phone's clock being right.
            time = context.now - min(max(0, TimeInterval(Int(form["age"]) ?? 0) / 1000), Self.longestWait)
            lastSeen = Int(form["seen"]) ?? 0
        }

        var undoneID: String? { words.first == "undo" ? words.last : nil }
    }

    let context: RequestContext
    /// The oldest first.
    let log: [Entry]
    /// The number of the newest tap that the page shows.
    var lastSeen: Int = 0

    static func button(
        _ value: String, label: String, counter: String? = nil, style: String = "", _ content: HTML? = nil
    ) -> HTML {
        """
        <button class="\(style)" name="tap" value="\(value)" aria-label="\(label)" data-counter="\(counter ?? "")">\
        \(content ?? "\(label)")</button>
        """
    }

    static func counter(_ name: String, _ count: Int) -> HTML {
        #"<b data-count="\#(name)" data-from="\#(count)">\#(count)</b>"#
    }

    var undoButton: HTML {
        """
        <button class="undo" name="tap" value="undo \(log.last?.id ?? "")" data-undo\(if: log.isEmpty, " disabled")>\
        \(context.wording.undo)<small>\(log.last?.label ?? "")</small></button>
        """
    }

    /// It posts to the page that it is on.
    func html(_ content: HTML) -> HTML {
        let words = context.words
        let entries = log.map { entry -> HTML in
            """
            <data hidden value="\(entry.value)" data-id="\(entry.id)" data-counter="\(entry.counter ?? "")">\(entry.label)</data>
            """
        }
        let form = context.postForm(
            to: Response.address(of: context.request.path, query: context.request.query.filter { $0.key == "level" }),
            style: "taps",
            .hidden("seen", String(lastSeen)), "\(entries)", content)
        return """
            <p class="banner warning" id="unsent" role="status" hidden>\(words.tapsWaiting) <b></b></p>
            <p class="banner bad" id="refused" role="alert" hidden></p>\(form)<script src="/assets/taps.js" type="module"></script>
            """
    }
}
