import Device

extension ConsoleWording {
    package func keepHotspotPassword(of hotspot: String) -> String { templates.keepHotspotPassword(of: hotspot) }
    package func joining(_ network: String) -> String { templates.joining(network) }

    package func describe(_ failure: Device.JoinFailure, network: String) -> String {
        templates.describe(failure, network: network)
    }

    package func describe(_ state: Device.UpdateState, version: String) -> String {
        templates.describe(state, version: version)
    }
}
