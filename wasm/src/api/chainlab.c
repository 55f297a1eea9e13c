/* The public interface: sessions, and the dispatch of calls. */
#include "chainlab.h"

#include <stdlib.h>
#include <string.h>

#include "api/calls/call.h"
#include "support/budget.h"

struct chainlab_session {
    Context *context;
    JsonWriter response;
};

/* The initial capacity holds any error, even one written all in escapes. */
static constexpr size_t INITIAL_RESPONSE_BYTES = 8 * sizeof(Error);
static constexpr size_t RETAINED_RESPONSE_BYTES = 4 << 20;

static const struct {
    const char *name;
    chainlab_status status;
} error_codes[] = {
    [ERROR_INVALID_ARGUMENT] = {"invalid_argument", CHAINLAB_INVALID},
    [ERROR_INVALID_OPTION] = {"invalid_option", CHAINLAB_INVALID},
    [ERROR_NOT_APPLICABLE] = {"not_applicable", CHAINLAB_INVALID},
    [ERROR_MISSING_PRICE] = {"missing_price", CHAINLAB_INVALID},
    [ERROR_LIMIT_EXCEEDED] = {"limit_exceeded", CHAINLAB_OVER_LIMIT},
    [ERROR_CANCELLED] = {"cancelled", CHAINLAB_CANCELLED},
    [ERROR_OUT_OF_MEMORY] = {"out_of_memory", CHAINLAB_NO_MEMORY},
};
static_assert(COUNT_OF(error_codes) == ERROR_CODE_COUNT);

chainlab_session *chainlab_open(void) {
    chainlab_session *session = malloc(sizeof *session);
    if (!session) return nullptr;
    session->context = context_create();
    session->response = (JsonWriter){session->context, calloc(INITIAL_RESPONSE_BYTES, 1), 0,
                                     INITIAL_RESPONSE_BYTES};
    if (session->context && session->response.bytes) return session;
    chainlab_close(session);
    return nullptr;
}

void chainlab_close(chainlab_session *session) {
    if (!session) return;
    context_destroy(session->context);
    free(session->response.bytes);
    free(session);
}

void chainlab_set_budget(chainlab_session *session, double seconds, double mebibytes) {
    budget_set_limits(session->context, seconds, mebibytes);
}

void chainlab_set_cancel_flag(chainlab_session *session, const atomic_int *flag) {
    budget_set_cancel_flag(session->context, flag);
}

void chainlab_set_progress_callback(chainlab_session *session, ProgressCallback *callback,
                                    void *data) {
    budget_set_progress_callback(session->context, callback, data);
}

int chainlab_limit_vectors(chainlab_session *session, int bytes) {
    context_limit_vector_bytes(session->context, bytes);
    return context_get_vector_bytes(session->context);
}

typedef struct {
    const char *name, *request;
    size_t request_length;
    JsonWriter *response;
} Invocation;

static void dispatch_call(Context *context, void *data) {
    static const struct {
        const char *name;
        Call *run;
    } calls[] = {
#define CALL(name) {#name, call_##name},
#include "calls.def"
#undef CALL
    };
    const Invocation *invocation = data;
    if (invocation->request_length > INT32_MAX)
        throw_limit_exceeded(context, "", "a request may not pass 2 GiB");
    for (int i = 0; i < COUNT_OF(calls); i++) {
        if (strcmp(calls[i].name, invocation->name) != 0) continue;
        const Json *request = json_parse(context, invocation->request, invocation->request_length);
        json_begin_object(invocation->response, nullptr);
        calls[i].run(context, invocation->response, json_object(context, request));
        json_end_object(invocation->response);
        return;
    }
    throw_invalid_argument(context, "", "there is no call named `%.40s`", invocation->name);
}

static void clear_response(JsonWriter *response) {
    response->length = 0;
    if (response->capacity <= RETAINED_RESPONSE_BYTES) return;
    char *bytes = realloc(response->bytes, INITIAL_RESPONSE_BYTES);
    if (bytes) *response = (JsonWriter){response->context, bytes, 0, INITIAL_RESPONSE_BYTES};
}

static void encode_error(JsonWriter *out, const Error *error) {
    json_begin_object(out, nullptr);
    json_write_string(out, "code", error_codes[error->code].name);
    json_write_string(out, "field", error->field);
    json_write_string(out, "message", error->message);
    json_end_object(out);
}

chainlab_status chainlab_call(chainlab_session *session, const char *name, const char *request,
                              size_t request_length) {
    JsonWriter *response = &session->response;
    Error error;
    clear_response(response);
    bool succeeded = try_call(session->context, &error, dispatch_call,
                              &(Invocation){name, request, request_length, response});
    if (!succeeded) {
        clear_response(response);
        encode_error(response, &error);
    }
    response->bytes[response->length] = 0;
    context_reset(session->context);
    return succeeded ? CHAINLAB_OK : error_codes[error.code].status;
}

const char *chainlab_get_response(const chainlab_session *session) {
    return session->response.bytes;
}
size_t chainlab_get_response_length(const chainlab_session *session) {
    return session->response.length;
}
void chainlab_release_response(chainlab_session *session) { clear_response(&session->response); }
