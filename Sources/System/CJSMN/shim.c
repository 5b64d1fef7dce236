// jsmn comes as a header, and is compiled here.
#define ISPORT_JSMN_CODE
#include "include/shim.h"
