import Updates

extension Feed {
    /// Reads JSON Feed 1 and 1.1. `url` is the feed's own address.
    init(json root: JSONObject, from url: String) throws(Fault) {
        guard root["version"]?.contains("jsonfeed.org") == true, let items = root.wholeList("items")
        else { throw .unreadable }
        self.init(
            title: root["title"]?.claimedPlainText,
            items: items.prefix(Self.mostItems).map { Item(json: $0, base: url) })
    }
}

extension Feed.Item {
    fileprivate init(json item: JSONObject, base: String) {
        let html = item.string("content_html")
        let plainTexts = ["summary", "content_text"].compactMap { item[$0]?.claimedPlainText }
        let link =
            ["url", "external_url"].lazy.compactMap { item[$0]?.unlessPlaceholder?.link(relativeTo: base) }.first
            ?? item.link("id")
        let attached = item.list("attachments").filter { $0["mime_type"]?.hasPrefix("image") == true }
        let pictures = ([item["image"], item["banner_image"]] + attached.map { $0["url"] }).compactMap {
            PictureCandidate(inFeed: $0, base: link ?? base)
        }
        let descriptions = [AnySequence(plainTexts), AnySequence([html].lazy.compactMap { $0?.withoutMarkup })]
        self.init(
            title: item["title"]?.claimedPlainText, descriptions: AnySequence(descriptions.joined()), publisher: nil,
            link: link, guid: item["id"],
            picture: pictures.first?.url ?? html?.asHTML?.inlinePictures(base: link ?? base).best,
            dates: [item["date_published"], item["date_modified"]].compactMap { $0 })
    }
}
