#include <libical/ical.h>

#include "../SharedLibrary.h"

#define ICAL_FUNCTIONS(F) \
    F(icalcomponent_free) F(icalcomponent_get_dtstart) F(icalcomponent_get_first_component) \
    F(icalcomponent_get_first_property) F(icalcomponent_get_location) F(icalcomponent_get_next_component) \
    F(icalcomponent_get_next_property) F(icalcomponent_get_sequence) F(icalcomponent_get_status) \
    F(icalcomponent_get_summary) F(icalcomponent_get_uid) F(icalcomponent_isa) F(icalparameter_get_tzid) \
    F(icalparser_parse_string) F(icalproperty_get_categories) F(icalproperty_get_first_parameter) \
    F(icalproperty_get_x) F(icalproperty_get_x_name) F(icaltime_as_timet_with_zone) F(icaltime_is_null_time)
ISPORT_LIBRARY(LibICal, "libical.so.3", "leagues' calendars", ICAL_FUNCTIONS)
