import Core

/// Finds a page's article by the density of its text.
///
/// Each block of text has a score: prose counts for its length, and links and fragments count against. The article is
/// the element whose blocks have the highest total, so it includes every part of a body that adverts have split,
/// and stops short of the menus. Boilerplate inside that element is then left out, and the fragments at either end.
enum ArticleFinder {
    /// The length from which a block counts as prose and not a label.
    private static let shortestProse = 40.0

    static func paragraphs(in page: PageText, title: String?) -> [String] {
        let isBoilerplate = boilerplate(in: page)
        guard let best = bestContainer(in: page, isBoilerplate: isBoilerplate) else { return [] }

        let inside = page.blocks.filter { block in
            page.containers(around: block).first { $0 == best || isBoilerplate[$0] } == best
        }
        let headline = title?.searchKey ?? ""
        let kept = inside.filter { !isLinkOnly($0) && !isHeadline($0, headline) && !isStrayLabel($0) }
        guard let first = kept.firstIndex(where: isProse),
            let last = kept.lastIndex(where: { isProse($0) || $0.isListed })
        else { return [] }
        return kept[first...last].map(\.text)
    }

    private static func bestContainer(in page: PageText, isBoilerplate: [Bool]) -> Int? {
        var totals = [Double?](repeating: nil, count: page.containers.count)
        for block in page.blocks {
            let score = score(of: block)
            let isInBoilerplate = page.containers(around: block).contains { isBoilerplate[$0] }
            var isOutside = false
            for (distance, index) in zip(1..., page.containers(around: block)) {
                let weight = isInBoilerplate ? 0.2 : page.containers[index].role == .body ? 1.25 : 1
                // The slight decay makes the tightest element win a tie.
                let decay = score > 0 ? 1 - 0.015 * Double(min(20, distance)) : 1
                // To everything outside its boilerplate a block is a slight cost, however well it reads.
                totals[index] = (totals[index] ?? 0) + (isOutside ? min(score, 0) / 4 - 2 : score * weight * decay)
                if isBoilerplate[index] { isOutside = true }
            }
        }
        return zip(totals, 0...).compactMap { total, index in total.map { ($0, index) } }.max(by: <)?.1
    }

    private static func score(of block: TextBlock) -> Double {
        let length = Double(block.text.utf8.count)
        if isLinkOnly(block) { return -min(length, 100) / 2 - 10 }
        if block.isHeading { return 0 }
        return length < shortestProse
            ? (block.isListed || block.tag == "p" ? 2 : -5)
            : length * (1 - block.linkShare) * (endsASentence(block) ? 1 : 0.5)
    }

    /// For each element, whether it is boilerplate. One that holds most of the prose is not, whatever it is called.
    private static func boilerplate(in page: PageText) -> [Bool] {
        let allProse = page.blocks.filter(isProse)
        let undiscussed = allProse.filter { block in
            !page.containers(around: block).contains { page.containers[$0].role == .discussion }
        }
        var scores = [Double](repeating: 0, count: page.containers.count)
        var total = 0.0
        for block in undiscussed.count > 2 ? undiscussed : allProse {
            let score = score(of: block)
            total += score
            for index in page.containers(around: block) { scores[index] += score }
        }
        return zip(page.containers, scores).map { [.boilerplate, .discussion].contains($0.role) && $1 <= total / 2 }
    }

    private static func isLinkOnly(_ block: TextBlock) -> Bool { block.linkShare > (endsASentence(block) ? 0.85 : 0.5) }

    /// `key` is the title's search key. A block's is slow to make, so its length is compared first.
    private static func isHeadline(_ block: TextBlock, _ key: String) -> Bool {
        let lengths = key.utf8.count / 2...2 * key.utf8.count + 20
        return block.tag == "h1"
            || !key.isEmpty && lengths.contains(block.text.utf8.count) && block.text.searchKey == key
    }

    /// A word or two in a box of its own, such as "Advertisement".
    private static func isStrayLabel(_ block: TextBlock) -> Bool {
        let words = block.text.utf8.split(separator: UInt8(ascii: " "), maxSplits: 3).count
        return words <= 2 && block.text.lowercased().hasPrefix("advert")
            || words <= 3 && block.tag == "div" && !endsASentence(block)
    }

    private static func isProse(_ block: TextBlock) -> Bool {
        !block.isHeading && !isLinkOnly(block) && block.text.utf8.count >= (endsASentence(block) ? 25 : 100)
    }

    private static func endsASentence(_ block: TextBlock) -> Bool {
        block.text.last.map(".!?…:\"”’»)。".contains) ?? false
    }
}

extension TextBlock {
    fileprivate var isListed: Bool { ["li", "tr", "dd"].contains(tag) }
}
