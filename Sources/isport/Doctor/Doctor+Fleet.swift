import Core
import Fleet
import FoundationEssentials
import Updates
import Wording

extension Doctor {
    /// The state of the broker and then of the hub. The hub is not checked if the broker cannot be reached.
    static func fleet(_ client: HubClient, _ app: Dependencies) -> [Finding] {
        let (outage, heartbeat, fault) = runBlocking { await client.status() }
        let address = app.settings[.broker]
        let name = address?.description ?? ""
        if let outage { return [Finding("broker", "\(name): \(outage.cause)", remedy: outage.fault.remedy)] }

        let isExposed = address?.usesTLS == false && app.settings[.brokerPassword] != nil
        let broker = Finding("broker", name + (isExposed ? ", with the password unencrypted" : ""))
        guard fault == nil, let heartbeat else {
            let fault = fault ?? .hubSilent
            let last = heartbeat.map { "; last heard at \($0.time.iso8601)" } ?? ""
            return [broker, Finding("hub", Wording().describe(fault, from: "") + last, remedy: fault.remedy)]
        }
        let state = "version \(heartbeat.software), \(heartbeat.state.rawValue)\(heartbeat.demo ? ", in the demo" : "")"
        return [broker, Finding("hub", state)]
    }
}

extension FleetFault {
    var remedy: String {
        switch self {
        case .brokerUnreachable: "Check fleet.broker, the network, and that Mosquitto is running and listens there."
        case .brokerNotTrusted:
            "Check the clock, that fleet.ca_file holds the broker's authority, and that the certificate names its host."
        case .loginRefused:
            "Set fleet.username and fleet.password as they were given to mosquitto_passwd, or join the hub again."
        case .hubSilent:
            "Start 'isport hub' with this fleet.topic, and check that the broker's ACL lets this user read."
        case .hubIsNewer: "Install the hub's version of iSport here."
        case .unconfirmed, .notCarried: "See the hub's log, or run 'isport doctor --set fleet.broker=' there."
        }
    }
}
