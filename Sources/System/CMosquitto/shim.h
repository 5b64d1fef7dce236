#include <mosquitto.h>
#include <mqtt_protocol.h>
#include <sys/eventfd.h>

// Swift's Glibc leaves eventfd out, and its flags are an anonymous enum.
static inline int isport_make_bell(void) { return eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK); }
