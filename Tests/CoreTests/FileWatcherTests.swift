import Core
import Dispatch
import FoundationEssentials
import TestSupport
import Testing

/// Each wait is shorter than the watcher's longest sleep, so only inotify can end it.
@Suite struct FileWatcherTests {
    private let folder: ScratchFolder
    private let woken = DispatchSemaphore(value: 0)

    init() throws { folder = try ScratchFolder() }

    private func watcher(of name: String) -> FileWatcher {
        FileWatcher(path: "\(folder.path)/\(name)") { [woken] in woken.signal() }
    }

    private func write(_ text: String, to name: String, options: Data.WritingOptions = []) throws {
        try Data(text.utf8).write(to: URL(filePath: "\(folder.path)/\(name)"), options: options)
    }

    private func reportsOneChange(_ watcher: FileWatcher) -> Bool {
        woken.wait(timeout: .now() + 45) == .success && watcher.consumeChange() && !watcher.consumeChange()
    }

    @Test func aFileIsFollowedThroughEveryWayOfSavingIt() throws {
        try write("1", to: "a.conf")
        let watcher = watcher(of: "a.conf")
        try write("22", to: "a.conf", options: .atomic)
        #expect(reportsOneChange(watcher))
        try write("333", to: "a.conf")
        #expect(reportsOneChange(watcher))
        try FileManager.default.removeItem(atPath: "\(folder.path)/a.conf")
        #expect(reportsOneChange(watcher))
        try write("4444", to: "a.conf")
        #expect(reportsOneChange(watcher))
    }

    @Test func itsFolderNeedNotExistYet() throws {
        let watcher = watcher(of: "new/deep/a.conf")
        for text in ["1", "22"] {
            try FileManager.default.createDirectory(
                atPath: "\(folder.path)/new/deep", withIntermediateDirectories: true)
            try write(text, to: "new/deep/a.conf")
            #expect(reportsOneChange(watcher))
            try FileManager.default.removeItem(atPath: "\(folder.path)/new")
            #expect(reportsOneChange(watcher))
        }
    }

    @Test func aLinkIsFollowedToAFileThatComesLater() throws {
        try FileManager.default.createDirectory(atPath: "\(folder.path)/other", withIntermediateDirectories: true)
        try FileManager.default.createSymbolicLink(atPath: "\(folder.path)/a.conf", withDestinationPath: "other/b.conf")
        let watcher = watcher(of: "a.conf")
        for text in ["1", "22", "333"] {
            try write(text, to: "other/b.conf", options: .atomic)
            #expect(reportsOneChange(watcher))
        }
    }
}
