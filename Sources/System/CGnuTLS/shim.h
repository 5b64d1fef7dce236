#include <gnutls/x509.h>

#include "../SharedLibrary.h"

#define GNUTLS_FUNCTIONS(F) \
    F(gnutls_strerror) F(gnutls_x509_crt_deinit) F(gnutls_x509_crt_export) F(gnutls_x509_crt_init) \
    F(gnutls_x509_crt_set_activation_time) F(gnutls_x509_crt_set_dn) F(gnutls_x509_crt_set_expiration_time) \
    F(gnutls_x509_crt_set_key) F(gnutls_x509_crt_set_serial) F(gnutls_x509_crt_set_version) F(gnutls_x509_crt_sign2) \
    F(gnutls_x509_privkey_deinit) F(gnutls_x509_privkey_export) F(gnutls_x509_privkey_generate) \
    F(gnutls_x509_privkey_init)
ISPORT_LIBRARY(LibGnuTLS, "libgnutls.so.30", "a hub's certificate", GNUTLS_FUNCTIONS)
