#include <microhttpd.h>

#include "../SharedLibrary.h"

#define MICROHTTPD_FUNCTIONS(F) \
    F(MHD_add_response_header) F(MHD_create_post_processor) F(MHD_create_response_from_buffer) \
    F(MHD_create_response_from_fd64) F(MHD_destroy_post_processor) F(MHD_destroy_response) F(MHD_get_connection_info) \
    F(MHD_get_connection_values) F(MHD_lookup_connection_value) F(MHD_post_process) F(MHD_queue_response) \
    F(MHD_resume_connection) F(MHD_start_daemon) F(MHD_stop_daemon) F(MHD_suspend_connection)
ISPORT_LIBRARY(LibMicroHTTPD, "libmicrohttpd.so.12", "the console", MICROHTTPD_FUNCTIONS)

// MHD_start_daemon is variadic, which Swift cannot call. With a certificate and its key, the daemon speaks TLS.
static inline struct MHD_Daemon *isport_mhd_start(
    LibMicroHTTPD mhd, int socket, unsigned int connections, unsigned int connections_per_address,
    unsigned int idle_seconds, const char *certificate, const char *key,
    MHD_AccessHandlerCallback handler, MHD_RequestCompletedCallback completed, void *context
) {
    struct MHD_OptionItem tls[] = {
        {certificate ? MHD_OPTION_HTTPS_MEM_CERT : MHD_OPTION_END, 0, (void *)certificate},
        {MHD_OPTION_HTTPS_MEM_KEY, 0, (void *)key},
        {MHD_OPTION_HTTPS_PRIORITIES, 0, "NORMAL:-VERS-TLS1.0:-VERS-TLS1.1"},
        {MHD_OPTION_END, 0, NULL},
    };
    return mhd.MHD_start_daemon(
        MHD_USE_POLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME | (certificate ? MHD_USE_TLS : 0),
        0, NULL, NULL, handler, context,
        MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_CONNECTION_LIMIT, connections,
        MHD_OPTION_PER_IP_CONNECTION_LIMIT, connections_per_address,
        MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,
        MHD_OPTION_NOTIFY_COMPLETED, completed, context,
        MHD_OPTION_ARRAY, tls,
        MHD_OPTION_END);
}

static inline const struct sockaddr *isport_mhd_peer(LibMicroHTTPD mhd, struct MHD_Connection *connection) {
    const union MHD_ConnectionInfo *info = mhd.MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
    return info ? info->client_addr : NULL;
}
