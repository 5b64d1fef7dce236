#include <curl/curl.h>

// Swift cannot call variadic C functions, so each argument type gets a wrapper.

static inline void isport_curl_set_number(CURL *easy, CURLoption option, long value) {
    curl_easy_setopt(easy, option, value);
}

static inline void isport_curl_set_text(CURL *easy, CURLoption option, const char *value) {
    curl_easy_setopt(easy, option, value);
}

static inline void isport_curl_set_pointer(CURL *easy, CURLoption option, void *value) {
    curl_easy_setopt(easy, option, value);
}

static inline void isport_curl_set_bytes(CURL *easy, CURLoption option, const void *value) {
    curl_easy_setopt(easy, option, value ? value : "");
}

static inline void isport_curl_set_writer(CURL *easy, curl_write_callback writer) {
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, writer);
}

static inline long isport_curl_status(CURL *easy) {
    long status = 0;
    curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &status);
    return status;
}

static inline long isport_curl_retry_after(CURL *easy) {
    curl_off_t seconds = 0;
    curl_easy_getinfo(easy, CURLINFO_RETRY_AFTER, &seconds);
    return (long)seconds;
}

static inline void isport_curl_set_socket_opener(CURL *easy, curl_opensocket_callback opener) {
    curl_easy_setopt(easy, CURLOPT_OPENSOCKETFUNCTION, opener);
}

static inline void isport_curl_set_request_check(CURL *easy, curl_prereq_callback check) {
    curl_easy_setopt(easy, CURLOPT_PREREQFUNCTION, check);
}

static inline const char *isport_curl_current_url(CURL *easy) {
    char *url = NULL;
    curl_easy_getinfo(easy, CURLINFO_EFFECTIVE_URL, &url);
    return url;
}

static inline const char *isport_curl_header(CURL *easy, const char *name) {
    struct curl_header *header = NULL;
    return curl_easy_header(easy, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK ? header->value : NULL;
}

// An IPv6 address runs on past the end of the declared field, so Swift must not copy it.
static inline const void *isport_curl_socket_address(const struct curl_sockaddr *address) {
    return &address->addr;
}
