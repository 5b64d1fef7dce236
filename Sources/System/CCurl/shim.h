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
