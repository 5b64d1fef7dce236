#include <avahi-client/lookup.h>
#include <avahi-client/publish.h>
#include <avahi-common/error.h>
#include <avahi-common/simple-watch.h>

#include "../SharedLibrary.h"

// ISPORT_OPTIONAL: older cards lack it, and their updater installs nothing but the package.
#define AVAHI_FUNCTIONS(F) \
    F(avahi_address_snprint) F(avahi_client_errno) F(avahi_client_free) F(avahi_client_new) \
    F(avahi_entry_group_add_service_strlst) F(avahi_entry_group_commit) F(avahi_entry_group_get_state) \
    F(avahi_entry_group_new) F(avahi_service_browser_new) F(avahi_service_resolver_new) F(avahi_simple_poll_free) \
    F(avahi_simple_poll_get) F(avahi_simple_poll_iterate) F(avahi_simple_poll_new) F(avahi_strerror) \
    F(avahi_string_list_add) F(avahi_string_list_free) F(avahi_string_list_get_text)
ISPORT_LIBRARY(LibAvahi, "libavahi-client.so.3", "finding a hub", AVAHI_FUNCTIONS)
