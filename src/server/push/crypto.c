#include "server/push/crypto.h"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/param_build.h>
#include <sodium.h>
#include <string.h>

#include "core/json.h"

#define CURVE "P-256"
#define NUMBER_SIZE 32
#define TAG_SIZE 16
#define BASE64URL sodium_base64_VARIANT_URLSAFE_NO_PADDING

void bg_add_base64url(BgBuffer *out, const void *bytes, size_t size) {
    size_t room = sodium_base64_encoded_len(size, BASE64URL);
    char *at = bg_buffer_room(out, room);
    if (at) {
        bg_buffer_reach(out, sodium_bin2base64(at, room, bytes, size, BASE64URL) + room - 1);
    }
}

bool bg_read_base64url(const char *text, void *bytes, size_t size) {
    size_t read = 0;
    return sodium_base642bin(bytes, size, text, strlen(text), "=", &read, NULL, BASE64URL) == 0 &&
           read == size;
}

// With no `secret`, a public key. NULL if the point is not on the curve.
static EVP_PKEY *open_key(const BgPushPoint *point, const uint8_t *secret) {
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    BIGNUM *number = secret ? BN_bin2bn(secret, NUMBER_SIZE, NULL) : NULL;
    bool built =
        builder && OSSL_PARAM_BLD_push_utf8_string(builder, OSSL_PKEY_PARAM_GROUP_NAME, CURVE, 0) &&
        OSSL_PARAM_BLD_push_octet_string(builder, OSSL_PKEY_PARAM_PUB_KEY, point, sizeof *point) &&
        (!secret || (number && OSSL_PARAM_BLD_push_BN(builder, OSSL_PKEY_PARAM_PRIV_KEY, number)));
    OSSL_PARAM *parameters = built ? OSSL_PARAM_BLD_to_param(builder) : NULL;
    EVP_PKEY_CTX *context = parameters ? EVP_PKEY_CTX_new_from_name(NULL, "EC", NULL) : NULL;
    EVP_PKEY *key = NULL;
    if (context && EVP_PKEY_fromdata_init(context) > 0) {
        EVP_PKEY_fromdata(context, &key, EVP_PKEY_KEYPAIR, parameters);
    }
    EVP_PKEY_CTX_free(context);
    OSSL_PARAM_free(parameters);
    BN_clear_free(number);
    OSSL_PARAM_BLD_free(builder);
    return key;
}

bool bg_push_make_key(BgPushKey *key) {
    EVP_PKEY *made = EVP_PKEY_Q_keygen(NULL, NULL, "EC", CURVE);
    BIGNUM *number = NULL;
    bool done = made && EVP_PKEY_get_bn_param(made, OSSL_PKEY_PARAM_PRIV_KEY, &number) &&
                BN_bn2binpad(number, key->secret, NUMBER_SIZE) > 0 &&
                EVP_PKEY_get_octet_string_param(made, OSSL_PKEY_PARAM_PUB_KEY, key->point.bytes,
                                                sizeof key->point, NULL);
    BN_clear_free(number);
    EVP_PKEY_free(made);
    return done;
}

bool bg_push_is_point(const BgPushPoint *point) {
    EVP_PKEY *key = point->bytes[0] == POINT_CONVERSION_UNCOMPRESSED ? open_key(point, NULL) : NULL;
    bool opened = key != NULL;
    EVP_PKEY_free(key);
    return opened;
}

static bool agree(const BgPushKey *key, const BgPushPoint *point, uint8_t shared[NUMBER_SIZE]) {
    EVP_PKEY *own = open_key(&key->point, key->secret);
    EVP_PKEY *peer = open_key(point, NULL);
    EVP_PKEY_CTX *context = own && peer ? EVP_PKEY_CTX_new(own, NULL) : NULL;
    bool done = context && EVP_PKEY_derive_init(context) > 0 &&
                EVP_PKEY_derive_set_peer(context, peer) > 0 &&
                EVP_PKEY_derive(context, shared, &(size_t){NUMBER_SIZE}) > 0;
    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(peer);
    EVP_PKEY_free(own);
    return done;
}

// Both of the RFC's salts have 16 bytes.
static bool hkdf(const uint8_t *salt, const uint8_t input[NUMBER_SIZE], const void *info,
                 int info_size, uint8_t *out, size_t size) {
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, NULL);
    bool done = context && EVP_PKEY_derive_init(context) > 0 &&
                EVP_PKEY_CTX_set_hkdf_md(context, EVP_sha256()) > 0 &&
                EVP_PKEY_CTX_set1_hkdf_salt(context, salt, BG_PUSH_SALT_SIZE) > 0 &&
                EVP_PKEY_CTX_set1_hkdf_key(context, input, NUMBER_SIZE) > 0 &&
                EVP_PKEY_CTX_add1_hkdf_info(context, info, info_size) > 0 &&
                EVP_PKEY_derive(context, out, &size) > 0;
    EVP_PKEY_CTX_free(context);
    return done;
}

// Adds the one record: the text, the byte 2 that marks the last record, and the tag.
static bool seal(BgBuffer *out, const char *text, const uint8_t *key, const uint8_t *nonce) {
    int size = (int)strlen(text);
    uint8_t *at = (uint8_t *)bg_buffer_room(out, (size_t)size + 1 + TAG_SIZE);
    EVP_CIPHER_CTX *context = at ? EVP_CIPHER_CTX_new() : NULL;
    int written = 0;
    bool done = context && EVP_EncryptInit_ex(context, EVP_aes_128_gcm(), NULL, key, nonce) &&
                EVP_EncryptUpdate(context, at, &written, (const uint8_t *)text, size) &&
                EVP_EncryptUpdate(context, at + size, &written, (const uint8_t[]){2}, 1) &&
                EVP_EncryptFinal_ex(context, at + size + 1, &written) &&
                EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, TAG_SIZE, at + size + 1) > 0;
    if (done) {
        bg_buffer_reach(out, (char *)at + size + 1 + TAG_SIZE);
    }
    EVP_CIPHER_CTX_free(context);
    return done;
}

bool bg_push_encrypt(BgBuffer *out, const char *text, const BgPushReader *reader,
                     const BgPushKey *key, const uint8_t salt[BG_PUSH_SALT_SIZE]) {
    // Each label counts with its NUL.
    static const char key_label[] = "Content-Encoding: aes128gcm";
    static const char nonce_label[] = "Content-Encoding: nonce";
    const struct {
        char label[sizeof "WebPush: info"];
        BgPushPoint reader;
        BgPushPoint writer;
    } info = {"WebPush: info", reader->point, key->point};
    // A record's size, 4096, and that of the key which follows.
    static const uint8_t sizes[] = {0, 0, 16, 0, sizeof(BgPushPoint)};
    bg_buffer_add(out, salt, BG_PUSH_SALT_SIZE);
    bg_buffer_add(out, sizes, sizeof sizes);
    bg_buffer_add(out, &key->point, sizeof key->point);
    uint8_t shared[NUMBER_SIZE];
    uint8_t material[NUMBER_SIZE];
    uint8_t content_key[16];
    uint8_t nonce[12];
    return agree(key, &reader->point, shared) &&
           hkdf(reader->auth, shared, &info, sizeof info, material, sizeof material) &&
           hkdf(salt, material, key_label, sizeof key_label, content_key, sizeof content_key) &&
           hkdf(salt, material, nonce_label, sizeof nonce_label, nonce, sizeof nonce) &&
           seal(out, text, content_key, nonce);
}

// OpenSSL signs in DER, and a token takes the bare R and S.
static bool sign(const BgPushKey *key, const char *text, uint8_t signature[2 * NUMBER_SIZE]) {
    EVP_PKEY *own = open_key(&key->point, key->secret);
    EVP_MD_CTX *context = own ? EVP_MD_CTX_new() : NULL;
    uint8_t der[80];
    size_t size = sizeof der;
    bool done = context && EVP_DigestSignInit(context, NULL, EVP_sha256(), NULL, own) > 0 &&
                EVP_DigestSign(context, der, &size, (const uint8_t *)text, strlen(text)) > 0;
    ECDSA_SIG *pair = done ? d2i_ECDSA_SIG(NULL, &(const uint8_t *){der}, (long)size) : NULL;
    done = pair && BN_bn2binpad(ECDSA_SIG_get0_r(pair), signature, NUMBER_SIZE) > 0 &&
           BN_bn2binpad(ECDSA_SIG_get0_s(pair), signature + NUMBER_SIZE, NUMBER_SIZE) > 0;
    ECDSA_SIG_free(pair);
    EVP_MD_CTX_free(context);
    EVP_PKEY_free(own);
    return done;
}

bool bg_push_authorize(BgBuffer *out, const BgPushKey *key, const char *service, const char *site,
                       int64_t expires) {
    static const char head[] = "{\"typ\":\"JWT\",\"alg\":\"ES256\"}";
    BgBuffer claims = {0};
    bg_json_open(&claims, '{');
    bg_json_key(&claims, "aud");
    bg_json_text(&claims, service);
    bg_json_key(&claims, "exp");
    bg_json_int(&claims, expires);
    bg_json_key(&claims, "sub");
    bg_json_text(&claims, site);
    bg_json_close(&claims, '}');
    bg_buffer_add_text(out, "vapid t=");
    size_t start = out->size;
    bg_add_base64url(out, head, strlen(head));
    bg_buffer_add_byte(out, '.');
    bg_add_base64url(out, claims.bytes, claims.size);
    uint8_t signature[2 * NUMBER_SIZE] = {0};
    bool done = !claims.failed && !out->failed && sign(key, bg_buffer_text(out) + start, signature);
    bg_buffer_add_byte(out, '.');
    bg_add_base64url(out, signature, sizeof signature);
    bg_buffer_add_text(out, ", k=");
    bg_add_base64url(out, &key->point, sizeof key->point);
    bg_buffer_free(&claims);
    return done && !out->failed;
}
