// Without links to parents, closing a list takes time that grows with the text before it.
#define JSMN_PARENT_LINKS
#define JSMN_STRICT
#ifndef ISPORT_JSMN_CODE
#define JSMN_HEADER
#endif
#include <jsmn.h>
