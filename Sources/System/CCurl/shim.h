// The type-checking macros cannot follow a call through a pointer.
#define CURL_DISABLE_TYPECHECK
#include <curl/curl.h>

#include "../SharedLibrary.h"

#define CURL_FUNCTIONS(F) \
    F(curl_easy_cleanup) F(curl_easy_getinfo) F(curl_easy_header) F(curl_easy_init) F(curl_easy_setopt) \
    F(curl_global_init) F(curl_multi_add_handle) F(curl_multi_cleanup) F(curl_multi_info_read) F(curl_multi_init) \
    F(curl_multi_perform) F(curl_multi_poll) F(curl_multi_remove_handle) F(curl_multi_wakeup) F(curl_slist_append) \
    F(curl_slist_free_all) F(curl_version_info)
ISPORT_LIBRARY(LibCurl, "libcurl.so.4", "network requests", CURL_FUNCTIONS)

// Swift cannot call variadic C functions, so each argument type gets a wrapper.

ISPORT_SWIFT_NAME(LibCurl.setNumber(self:_:_:_:))
static inline void isport_curl_set_number(LibCurl curl, CURL *easy, CURLoption option, long value) {
    curl.curl_easy_setopt(easy, option, value);
}

ISPORT_SWIFT_NAME(LibCurl.setText(self:_:_:_:))
static inline void isport_curl_set_text(LibCurl curl, CURL *easy, CURLoption option, const char *value) {
    curl.curl_easy_setopt(easy, option, value);
}

ISPORT_SWIFT_NAME(LibCurl.setPointer(self:_:_:_:))
static inline void isport_curl_set_pointer(LibCurl curl, CURL *easy, CURLoption option, void *value) {
    curl.curl_easy_setopt(easy, option, value);
}

ISPORT_SWIFT_NAME(LibCurl.setBytes(self:_:_:_:))
static inline void isport_curl_set_bytes(LibCurl curl, CURL *easy, CURLoption option, const void *value) {
    curl.curl_easy_setopt(easy, option, value ? value : "");
}

ISPORT_SWIFT_NAME(LibCurl.setWriter(self:_:_:))
static inline void isport_curl_set_writer(LibCurl curl, CURL *easy, curl_write_callback writer) {
    curl.curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, writer);
}

ISPORT_SWIFT_NAME(LibCurl.status(self:_:))
static inline long isport_curl_status(LibCurl curl, CURL *easy) {
    long status = 0;
    curl.curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &status);
    return status;
}

ISPORT_SWIFT_NAME(LibCurl.retryAfter(self:_:))
static inline long isport_curl_retry_after(LibCurl curl, CURL *easy) {
    curl_off_t seconds = 0;
    curl.curl_easy_getinfo(easy, CURLINFO_RETRY_AFTER, &seconds);
    return (long)seconds;
}

ISPORT_SWIFT_NAME(LibCurl.setSocketOpener(self:_:_:))
static inline void isport_curl_set_socket_opener(LibCurl curl, CURL *easy, curl_opensocket_callback opener) {
    curl.curl_easy_setopt(easy, CURLOPT_OPENSOCKETFUNCTION, opener);
}

ISPORT_SWIFT_NAME(LibCurl.setRequestCheck(self:_:_:))
static inline void isport_curl_set_request_check(LibCurl curl, CURL *easy, curl_prereq_callback check) {
    curl.curl_easy_setopt(easy, CURLOPT_PREREQFUNCTION, check);
}

ISPORT_SWIFT_NAME(LibCurl.currentURL(self:_:))
static inline const char *isport_curl_current_url(LibCurl curl, CURL *easy) {
    char *url = NULL;
    curl.curl_easy_getinfo(easy, CURLINFO_EFFECTIVE_URL, &url);
    return url;
}

ISPORT_SWIFT_NAME(LibCurl.header(self:_:_:))
static inline const char *isport_curl_header(LibCurl curl, CURL *easy, const char *name) {
    struct curl_header *header = NULL;
    return curl.curl_easy_header(easy, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK ? header->value : NULL;
}

// An IPv6 address runs on past the end of the declared field, so Swift must not copy it.
static inline const void *isport_curl_socket_address(const struct curl_sockaddr *address) {
    return &address->addr;
}
