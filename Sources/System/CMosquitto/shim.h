#include <mosquitto.h>
#include <mqtt_protocol.h>
#include <sys/eventfd.h>

#include "../SharedLibrary.h"

#define MOSQUITTO_FUNCTIONS(F) \
    F(mosquitto_connect_bind_v5) F(mosquitto_connect_v5_callback_set) F(mosquitto_destroy) \
    F(mosquitto_disconnect_v5) F(mosquitto_int_option) F(mosquitto_lib_init) F(mosquitto_log_callback_set) \
    F(mosquitto_loop) F(mosquitto_message_v5_callback_set) F(mosquitto_new) F(mosquitto_property_add_int32) \
    F(mosquitto_property_free_all) F(mosquitto_property_read_int32) F(mosquitto_publish_v5) \
    F(mosquitto_publish_v5_callback_set) F(mosquitto_reason_string) F(mosquitto_socket) F(mosquitto_strerror) \
    F(mosquitto_subscribe) F(mosquitto_tls_set) F(mosquitto_unsubscribe) F(mosquitto_unsubscribe_callback_set) \
    F(mosquitto_tls_insecure_set) F(mosquitto_username_pw_set) F(mosquitto_want_write) F(mosquitto_will_set_v5)
ISPORT_LIBRARY(LibMosquitto, "libmosquitto.so.1", "MQTT", MOSQUITTO_FUNCTIONS)

// Swift's Glibc leaves eventfd out, and its flags are an anonymous enum.
static inline int isport_make_eventfd(void) { return eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK); }
