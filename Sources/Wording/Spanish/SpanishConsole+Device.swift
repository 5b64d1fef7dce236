import Device

extension SpanishConsole {
    var wifi: String { "Wifi" }
    var wifiNote: String { "La red del local, y cómo entrar sin ella" }
    var country: String { "País" }
    var wifiNetwork: String { "Red" }
    var anotherNetwork: String { "Otra" }
    var otherNetworkName: String { "Nombre de otra red" }
    var otherNetworkHint: String { "Solo si no está en la lista" }
    var wifiPassword: String { "Contraseña del wifi" }
    var wifiPasswordHint: String { "Vacía si la red es abierta. Las que tienen página de acceso no sirven" }
    var timeZone: String { "Zona horaria" }
    var join: String { "Conectar" }
    var seeHowItWent: String { "Ver cómo ha ido" }
    var updateISport: String { "Actualizar iSport" }
    var updateNote: String { "Instala un paquete más reciente" }
    var signedPackage: String { "Paquete firmado" }
    var updateHint: String { "La pantalla se apaga un momento. No se pierde ningún dato" }
    var install: String { "Instalar" }
    var updatesOnlyByCard: String {
        "Esta tarjeta se creó sin clave para actualizaciones. Copia el paquete nuevo en su partición de arranque."
    }

    func keepHotspotPassword(of hotspot: String) -> String {
        """
        Guarda esta contraseña. Si el quiosco se queda sin red, ofrece el wifi \(hotspot), desde el que puedes \
        elegir otra. La pantalla nunca la muestra.
        """
    }

    func joining(_ network: String) -> String {
        """
        El quiosco se está conectando a \(network). Conecta también tu móvil a esa red y mira la pantalla. Si el \
        wifi del quiosco reaparece antes de dos minutos, vuelve a él y esta página te dirá qué ha fallado.
        """
    }

    func describe(_ failure: Device.JoinFailure, network: String) -> String {
        switch failure {
        case .wrongPassword: "La contraseña de \(network) no es correcta. Vuelve a escribirla."
        case .notFound: "No se ha encontrado \(network). Comprueba el nombre y que la señal llega al quiosco."
        case .noAddress: "\(network) no ha dado una dirección al quiosco. Revisa el router."
        }
    }

    func describe(_ state: Device.UpdateState, version: String) -> String {
        switch state {
        case .installing: "Se está instalando el paquete. Esta página se recarga sola."
        case .installed: "La versión \(version) está instalada."
        case .unsigned: "No ha cambiado nada: el archivo no está firmado con la clave de este quiosco."
        case .wrongPackage: "No ha cambiado nada: no es iSport para este tipo de máquina."
        case .notNewer: "No ha cambiado nada: la versión \(version) no es más reciente que la instalada."
        case .rolledBack: "La versión \(version) no ha arrancado y se ha vuelto a la anterior."
        }
    }
}
