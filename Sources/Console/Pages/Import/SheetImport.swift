import Club
import FoundationEssentials
import Sheets
import Updates
import Wording

/// The two pages of any import: a file or pasted cells, and then what they would change.
///
/// The sheet travels in the second page's form. It is saved only if doing so does just what that page showed.
protocol SheetImport {
    associatedtype Column: SheetColumn

    var context: RequestContext { get }
    var title: String { get }
    var tab: Tab { get }
    /// What the first page says of the sheet.
    var note: String { get }
    /// Where a saved import leads.
    var donePath: String { get }

    func name(of column: Column) -> String
    func read(_ file: Data, form: inout WebForm) throws -> Sheet<Column>
    /// Throws a `SheetProblem` or a `ClubError` that stops the whole sheet.
    func preview(of sheet: Sheet<Column>, form: inout WebForm) throws -> ImportPreview
}

extension Route {
    static let largestSheet: Int = Sheet<FixtureColumn>.largestFile

    /// The sheet comes back as text, in which an accent takes two bytes.
    static func postSheet(_ pattern: String, _ accessLevel: AccessLevel, _ handle: @escaping Handler) -> Route {
        var route = post(pattern, accessLevel, workQueue: .providers, uploadLimit: largestSheet, handle)
        route.textLimit = 2 * largestSheet
        return route
    }
}

extension SheetImport {
    private static var mostLines: Int { 400 }
    private static var mostProblems: Int { 10 }

    private var words: ConsoleWording { context.words }

    func read(_ file: Data, form: inout WebForm) throws -> Sheet<Column> { try Sheet(file: file) }

    /// `more` goes in the form, and `after` under it.
    func firstPage(_ form: WebForm, more: HTML? = nil, after: HTML? = nil) -> Response {
        let fields = context.postForm(
            to: context.request.path, hasFile: true, "<p>\(note)</p>",
            form.input("file", words.file, type: "file", #"accept=".csv,.tsv,.txt,.ics,text/csv,text/calendar""#),
            form.textArea("sheet", words.pastedCells), "\(more)", .button(words.next))
        return context.page(title, in: tab, form: form, "\(fields)\(after)")
    }

    /// `startAgain` draws the first page, for a file that cannot be read at all.
    func receive(startAgain: (WebForm) throws -> Response) throws -> Response {
        var form = context.form
        do {
            var sheet = try read(file(), form: &form)
            chooseColumns(of: &sheet, in: &form)
            var preview = ImportPreview()
            preview.isSettled = false
            if sheet.hasEnoughColumns { preview = try self.preview(of: sheet, form: &form) }
            guard form.isChecked("state"), !form.isChecked("refresh"), isReady(preview, form: &form) else {
                return previewPage(preview, of: sheet, form)
            }
            try context.store.write { try preview.save?($0) }
            return .done(.saved, at: donePath)
        } catch Rejection.tooLarge {
            form.refuse("file", words.fileTooLarge(megabytes: Route.largestSheet >> 20))
        } catch let error where error is SheetProblem || error is ClubError || error is SourceFault {
            form.refuse(error is SourceFault ? "address" : "file", words.describe(importError: error))
        }
        return try startAgain(form)
    }

    private func file() throws(Rejection) -> Data {
        switch context.request.upload {
        case .file(let file): file
        case .tooLarge: throw .tooLarge
        case nil: Data(context.form["sheet"].utf8)
        }
    }

    private func field(for column: Column) -> String { "column-\(column.rawValue)" }

    private func chooseColumns(of sheet: inout Sheet<Column>, in form: inout WebForm) {
        for column in Column.allCases {
            if form.values[field(for: column)] != nil {
                sheet.columns[column] = Int(form[field(for: column)]).flatMap {
                    (0..<sheet.width).contains($0) ? $0 : nil
                }
            }
            form[field(for: column)] = sheet.columns[column].map(String.init) ?? ""
        }
    }

    /// If it is not, the form says why.
    private func isReady(_ preview: ImportPreview, form: inout WebForm) -> Bool {
        guard form.isAccepted else { return false }
        if !preview.isSettled {
            form.refuse(words.answerTheQuestions, status: 422)
        } else if !preview.problems.isEmpty, !form.isChecked("skip") {
            form.refuse("skip", words.isRequired)
        } else if form["state"] != preview.state {
            form.refuse(words.previewChanged, status: 409)
        }
        return form.isAccepted
    }

    private func previewPage(_ preview: ImportPreview, of sheet: Sheet<Column>, _ form: WebForm) -> Response {
        let choices = [("", "–")] + (0..<sheet.width).map { (String($0), sheet.name(ofColumn: $0)) }
        let menus = Column.allCases.map { form.menu(field(for: $0), name(of: $0), choices) }
        let unused = sheet.unusedColumns.map(sheet.name(ofColumn:))
        let warnings = [
            sheet.hasEnoughColumns ? nil : words.chooseTheColumns,
            unused.isEmpty || !sheet.hasEnoughColumns ? nil : words.unusedColumns(unused.joined(separator: ", ")),
            preview.skipped.isEmpty
                ? nil
                : words.skippedRows(Self.shortened(preview.skipped, to: Self.mostProblems).joined(separator: "\n")),
        ]
        let problems: HTML = """
            <p class="banner bad">\(Self.shortened(preview.problems.map(words.describe), to: Self.mostProblems).joined(separator: "\n"))</p>
            \(form.checkbox("skip", words.leaveThoseOut))
            """
        let sections = preview.sections.filter { !$0.lines.isEmpty }.map { section -> HTML in
            let title = "\(section.title) · \(section.lines.count)"
            let rows =
                section.lines.prefix(Self.mostLines).map { HTML.item($0.title, detail: $0.detail) }
                + (section.lines.count > Self.mostLines ? [.item("…")] : [])
            return section.isFolded ? .details(title, isOpen: false, .list(rows)) : .section(title, rows)
        }
        let settings: HTML = """
            <div class="card">\(HTML.details(words.columns, isOpen: !sheet.hasEnoughColumns, #"<div class="pair">\#(menus)</div>"#))\
            \(preview.questions)<button name="refresh" value="yes" data-refreshes>\(words.showAgain)</button></div>
            """
        let ending: HTML =
            preview.save != nil
            ? .button(words.save, style: "primary wide") : "\(if: preview.isSettled, .note(words.nothingToChange))"
        var form = form
        if form.isAccepted, !preview.problems.isEmpty, !form.isChecked("skip") {
            form.refuse(words.someRowsAreUnreadable, status: 422)
        }
        return context.page(
            title, in: tab, form: form,
            context.postForm(
                to: context.request.path, style: "stack", hasFile: true, .hidden("sheet", sheet.text),
                .hidden("state", preview.state),
                "\(warnings.compactMap { $0.map(HTML.warning) })\(if: !preview.problems.isEmpty, problems)\(settings)\(sections)\(ending)"
            ))
    }

    private static func shortened(_ lines: [String], to most: Int) -> [String] {
        lines.count > most ? lines.prefix(most) + ["… (\(lines.count))"] : lines
    }
}
