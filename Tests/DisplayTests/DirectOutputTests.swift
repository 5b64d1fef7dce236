import Layout
import Testing

@testable import Display

private func mode(_ width: Int, _ height: Int, hertz: Int = 60, preferred: Bool = false, interlaced: Bool = false)
    -> VideoMode
{
    VideoMode(
        size: PixelSize(width: width, height: height), hertz: hertz, isPreferred: preferred, isInterlaced: interlaced)
}

@Suite struct VideoModeTests {
    private let television = [
        mode(3840, 2160, hertz: 30, preferred: true), mode(1920, 1080, hertz: 120), mode(1920, 1080, interlaced: true),
        mode(1920, 1080, hertz: 24), mode(1920, 1080), mode(1280, 720),
    ]

    @Test func a4KSetGets1080pAt60HertzUnlessAnotherSizeIsWanted() {
        #expect(VideoMode.best(among: television, wanted: nil) == 4)
        #expect(VideoMode.best(among: television, wanted: PixelSize(width: 3840, height: 2160)) == 0)
        #expect(VideoMode.best(among: television, wanted: PixelSize(width: 999, height: 999)) == 4)
    }

    @Test func aSmallerDisplayKeepsItsOwnSize() {
        #expect(VideoMode.best(among: [mode(1920, 1080), mode(800, 480, preferred: true)], wanted: nil) == 1)
        #expect(VideoMode.best(among: [mode(1920, 1200, preferred: true), mode(1920, 1080)], wanted: nil) == 0)
    }

    @Test func aLargeDisplayWithNoSmallerModeOfItsShapeIsNotStretched() {
        #expect(VideoMode.best(among: [mode(2160, 3840, preferred: true), mode(640, 480)], wanted: nil) == 0)
        #expect(VideoMode.best(among: [], wanted: nil) == nil)
    }
}

@Suite struct TouchPanelTests {
    private let builtIn = TouchPanel(port: "platform/soc/i2c-10/input0")
    private let firstUSB = TouchPanel(port: "platform/scb/usb1/1-1.1/input7")
    private let secondUSB = TouchPanel(port: "platform/scb/usb1/1-1.2/input3")

    @Test func aBuiltInPanelLiesOnTheBuiltInDisplayAndTheOthersGoByTheirPorts() {
        let outputs = ["HDMI-A-1", "HDMI-A-2", "DSI-1"]
        #expect(TouchPanel.outputs(of: [secondUSB, builtIn, firstUSB], among: outputs, chosen: []) == [1, 2, 0])
        #expect(TouchPanel.outputs(of: [firstUSB, secondUSB], among: ["HDMI-A-1"], chosen: []) == [0, 0])
    }

    @Test func theSettingDecidesAndAPanelWhoseDisplayIsAwayActsOnNoOther() {
        let panels = [firstUSB, secondUSB]
        #expect(TouchPanel.outputs(of: panels, among: ["HDMI-A-1", "HDMI-A-2"], chosen: ["hdmi-a-2"]) == [1, 0])
        #expect(TouchPanel.outputs(of: [firstUSB], among: ["HDMI-A-1"], chosen: ["HDMI-A-2"]) == [nil])
    }
}
