import Testing

@testable import Console

@Suite struct DeviceStories {
    private let answers = [
        "country": "IT", "network": "The <Anchor>", "wifi_password": "eight or more", "zone": "Europe/Rome",
        "language": "it",
    ]

    private func venue(_ state: String, isEmpty: Bool = false) throws -> Venue {
        let venue = try Venue(isEmpty: isEmpty)
        try venue.publish("network", state)
        try venue.publish("hotspot", "iSport-ab12", "onthewall", "neveronthewall")
        try venue.publish("in-range", "The <Anchor>", "Next door")
        return venue
    }

    @Test func beforeSetUpAnybodyOnTheHotspotChoosesTheNetwork() throws {
        let venue = try venue("setup-hotspot", isEmpty: true)
        let phone = try venue.phone()
        #expect(phone.get("/setup").location == "http://10.42.0.1/network")
        #expect(phone.get("/network").text.contains("The &lt;Anchor&gt;"))
        #expect(!phone.get("/network").text.contains("neveronthewall"))
        #expect(phone.post("/network", answers.merging(["wifi_password": "short"]) { $1 }).status == 422)
        #expect(venue.request("wifi") == nil)

        #expect(phone.post("/network", answers).text.contains("si sta collegando a The &lt;Anchor&gt;"))
        #expect(venue.request("wifi") == "IT\nThe <Anchor>\neight or more\ntry\n")
        #expect(venue.file.value.text.contains("timezone = Europe/Rome"))
        try venue.publish("join-failure", "wrong-password", "The <Anchor>")
        #expect(phone.get("/network").text.contains("era sbagliata"))
    }

    @Test(arguments: ["hotspot", "setup-hotspot"])
    func afterSetUpTheHotspotServesOnlySignInAndAnAdministratorsNetworkPage(state: String) throws {
        let venue = try venue(state)
        #expect(try venue.phone().post("/network", answers).location?.hasPrefix("/sign-in") == true)
        #expect(try venue.phone("tea").post("/network", answers).status == 403)
        #expect(venue.request("wifi") == nil)
        #expect(try venue.phone().get("/sign-in").status == 200)
        #expect(try venue.phone("ada").get("/people").location == "http://10.42.0.1/network")
        #expect(try venue.phone("ada").get("/network").text.contains("neveronthewall"))
    }

    @Test func aPackageIsTakenOnlyWhereTheImageHasAKey() throws {
        let venue = try venue("online")
        let ada = try venue.phone("ada")
        #expect(ada.get("/update").text.contains("boot partition instead"))
        #expect(ada.post("/update", file: "a package").status == 404)
        try venue.publish("update-key")
        #expect(ada.post("/update", file: "a package").status == 303)
        #expect(venue.request("update") == "a package")
        #expect(ada.get("/update").text.contains("being installed"))
    }

    @Test func anOrdinaryMachineHasNeitherPage() throws {
        let ada = try Venue(isDevice: false).phone("ada")
        #expect(["/network", "/update"].map { ada.get($0).status } == [404, 404])
        #expect(!ada.get("/settings").text.contains("Wi-Fi"))
    }
}
