// libxml2's ICU headers clash with the toolchain's own copy; nothing here needs them.
#include <libxml/xmlversion.h>
#undef LIBXML_ICU_ENABLED

#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <libxml/tree.h>

#include "../SharedLibrary.h"

#define XML_FUNCTIONS(F) \
    F(htmlCtxtReadIO) F(htmlNewParserCtxt) F(xmlCtxtReadIO) F(xmlDocGetRootElement) F(xmlFreeDoc) F(xmlFreeParserCtxt) \
    F(xmlInitParser) F(xmlNewParserCtxt) F(xmlSAX2StartElement) F(xmlSAX2StartElementNs) F(xmlSetStructuredErrorFunc)
ISPORT_LIBRARY(LibXML, "libxml2.so.2", "feeds and articles", XML_FUNCTIONS)
