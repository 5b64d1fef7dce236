import Core
import Testing

@Test(arguments: [
    ("  St. Mary's  FC-2 ", "st mary s fc 2"), ("AZ\r\n09_az@[`{", "az 09 az"), ("--", ""), ("", ""),
    ("  St. Märy's  FC-2 ", "st mary s fc 2"),
])
func aSearchKeyIsTheWordsInLowerCase(name: String, key: String) { #expect(name.searchKey == key) }
