#include <sodium.h>

#include "../SharedLibrary.h"

#define SODIUM_FUNCTIONS(F) \
    F(crypto_generichash) F(crypto_pwhash_alg_argon2id13) F(crypto_pwhash_str_alg) F(crypto_pwhash_str_verify) \
    F(crypto_pwhash) F(crypto_pwhash_strbytes) F(crypto_secretbox_easy) F(crypto_secretbox_open_easy) \
    F(sodium_bin2hex) F(sodium_init) F(sodium_memcmp)
ISPORT_LIBRARY(LibSodium, "libsodium.so.23", "the console's passwords and sessions", SODIUM_FUNCTIONS)
