extension TeamAliases {
    /// Commas part one team's names, and semicolons or lines part teams.
    ///
    /// A team is here if its names share too few words, or if its name is part of another team's. Accents, the order of
    /// the words, and FC and the like make no difference.
    static let table: String = """
        Wolves, Wolverhampton, Wolverhampton Wanderers; Manchester United, Man United; Manchester City, Man City
        Nottingham Forest, Nottingham, Nottm Forest, Nott'm Forest, Notts Forest; Tottenham Hotspur, Tottenham, Spurs
        West Bromwich Albion, West Bromwich, West Brom; Queens Park Rangers, QPR; Sheffield United
        Sheffield Wednesday, Sheffield Wed, Sheffield Weds; Milton Keynes Dons, MK Dons
        Brighton & Hove Albion, Brighton, Brighton Hove; Bristol City; Bristol Rovers; Preston North End, Preston
        Dundee; Dundee United; Rangers, Glasgow Rangers; Heart of Midlothian, Hearts; Hibernian, Hibs
        Milan; Inter, Inter Milan, Internazionale, Internazionale Milano, Inter Milano; Hellas Verona, Verona
        Atlético Madrid, Atl. Madrid, Ath Madrid, Atleti; Real Madrid; Athletic Club, Athletic Bilbao, Ath Bilbao
        Barcelona, Barça; Espanyol, Espanyol Barcelona; Real Racing Santander, Racing Santander
        Bayern Munich, Bayern; 1860 Munich; Hamburger SV, Hamburg, HSV; Hertha BSC, Hertha Berlin; Union Berlin
        Borussia Mönchengladbach, Mönchengladbach, Gladbach, M'gladbach, B. Mönchengladbach, Borussia M'gladbach
        Cologne; Viktoria Cologne; RB Leipzig, Leipzig, RasenBallsport Leipzig; Nürnberg, Nuremberg
        Paris Saint-Germain, PSG, Paris SG; Paris FC; Olympique Lyonnais, Olympique Lyon, Lyon
        Stade Rennais, Rennes; Stade Brestois, Brest
        Sporting CP, Sporting Lisbon, Sporting Lisboa, Sporting Clube de Portugal; Braga, Sporting Braga
        Ajax, Ajax Amsterdam; Twente, Twente Enschede; Celta, Celta Vigo; Lazio, Lazio Roma
        Vitória Guimarães, Guimarães; AZ, AZ Alkmaar; NEC, NEC Nijmegen; Club Brugge, Club Bruges; Cercle Brugge
        Union Saint-Gilloise, Royale Union Saint-Gilloise, Union SG; København, Copenhagen, F.C. København
        Olympiacos, Olympiakos, Olympiakos Piraeus, Olympiacos Piraeus, PAE Olympiakos SFP; Pafos, Paphos
        Crvena Zvezda, Red Star Belgrade; Red Bull Salzburg, RB Salzburg, Salzburg
        Atlético Mineiro, Atlético-MG, CA Mineiro; Athletico Paranaense, Atlético Paranaense, Athletico-PR, CA Paranaense
        Atlético Goianiense, Atlético-GO; Red Bull Bragantino, RB Bragantino, Bragantino, Bragantino-SP
        Los Angeles FC, LAFC; LA Galaxy, Los Angeles Galaxy; New York City, NYCFC; DC United, D.C. United
        New York Red Bulls, NY Red Bulls, Red Bull New York
        United States, USA; South Korea, Korea Republic; North Korea, Korea DPR; Turkey, Türkiye
        Czechia, Czech Republic; Ivory Coast, Côte d'Ivoire; Cape Verde, Cape Verde Islands, Cabo Verde
        Congo DR, D.R. Congo, Democratic Republic of the Congo; Congo; Ireland, Republic of Ireland, Rep. of Ireland
        Northern Ireland; Guinea; Sudan; Samoa; Netherlands, Holland
        """
}
